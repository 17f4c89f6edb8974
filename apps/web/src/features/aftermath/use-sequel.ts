import { useEffect, useId, useState } from 'react';
import { useOnDevice } from '../../api/device.js';
import { useChanges } from '../../api/use-changes.js';
import { useRead } from '../../api/use-read.js';
import { aftermathOf, type Sequel } from '../../api/aftermath.js';

/** Nothing tells of the server's audit, so it is asked for this often in the moments after the end. */
const RECHECK_MS = 3000;
const AUDITED_MS = 15_000;

/** What has become of a finished game, kept up to date. `id` is null until the game is over. */
export function useSequel(id: string | null): Sequel | undefined {
  // An answer that an earlier visit left behind may show a result that has since been withdrawn.
  const visit = useId();
  const [audited, setAudited] = useState(false);
  const onDevice = useOnDevice(id);
  const { data, mutate } = useRead(id && ['aftermath', id, visit, onDevice], () => aftermathOf(id!), {
    refreshInterval: audited ? 0 : RECHECK_MS,
  });
  useChanges(onDevice ? null : id, () => void mutate());
  useEffect(() => {
    const timer = id === null ? undefined : setTimeout(() => setAudited(true), AUDITED_MS);
    return () => clearTimeout(timer);
  }, [id]);
  return data ?? undefined;
}
