import { followEach, type Client, type TadaDocumentNode, type WithEvents } from '@rollbook/client';
import { useEffect, useRef, useState } from 'react';

interface Options<Result, Variables> {
  /** Read when it subscribes, so `key` must change with them. */
  readonly variables?: Variables;
  /** It subscribes afresh when this changes, and not at all while it is null. */
  readonly key: string | null;
  readonly next: (result: WithEvents<Result>) => void;
  readonly onConnect?: () => void;
}

/** Follows a subscription through dropped connections and passing errors. False while the connection is lost. */
export function useSubscription<Result, Variables extends Record<string, unknown>>(
  source: Client,
  document: TadaDocumentNode<Result, Variables>,
  options: Options<Result, Variables>,
): boolean {
  const [connected, setConnected] = useState(true);
  const latest = useRef(options);
  useEffect(() => void (latest.current = options));
  useEffect(() => {
    if (options.key === null) return;
    return followEach(source, document, [latest.current.variables ?? ({} as Variables)], {
      next: (result) => latest.current.next(result),
      connected(now) {
        setConnected(now);
        if (now) latest.current.onConnect?.();
      },
    });
  }, [source, document, options.key]);
  return connected;
}
