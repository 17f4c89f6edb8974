import type { SWRResponse } from 'swr';
import { spectator } from '../../api/client.js';
import { useChanges } from '../../api/use-changes.js';
import { useRead } from '../../api/use-read.js';
import { PAIRINGS, type Pairing } from './documents.js';

/** One round's pairings or, with none named, every round's. It reads nothing unless they are `wanted`. */
export function usePairings(
  id: string,
  round: number | null,
  wanted: boolean,
): SWRResponse<readonly Pairing[], unknown> {
  const read = useRead(
    wanted && ['pairings', id, round],
    async (): Promise<readonly Pairing[]> =>
      (await spectator.request(PAIRINGS, { id, round })).tournament?.pairings ?? [],
  );
  useChanges(wanted ? id : null, () => void read.mutate());
  return read;
}
