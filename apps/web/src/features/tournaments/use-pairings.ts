import type { SWRResponse } from 'swr';
import { spectator } from '../../api/client.js';
import { useChanges } from '../../api/use-changes.js';
import { useRead } from '../../api/use-read.js';
import { PAIRINGS, type Pairing, type Tournament } from './documents.js';

/** One round's pairings or, with none named, every round's. */
export function usePairings(id: string, round: number | null): SWRResponse<readonly Pairing[], unknown> {
  const read = useRead(
    ['pairings', id, round],
    async (): Promise<readonly Pairing[]> =>
      (await spectator.request(PAIRINGS, { id, round })).tournament?.pairings ?? [],
    { keepPreviousData: true },
  );
  useChanges(id, () => void read.mutate());
  return read;
}

/** Who sits where now. In a knockout, a game of an earlier round may still be in play. */
export function useTables({ id, format, round }: Tournament): Pairing[] {
  const { data = [] } = usePairings(id, format === 'KNOCKOUT' || round === 0 ? null : round);
  return data.filter((pairing) => pairing.round === round || !pairing.decided);
}
