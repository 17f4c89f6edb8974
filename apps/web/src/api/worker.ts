import { msg, WordedError } from '@rollbook/messages';
import { wrap, type Remote } from 'comlink';

export interface LazyWorker<Api> {
  /** Starts the worker, unless it runs already. */
  readonly start: () => void;
  readonly ask: <Answer>(question: (api: Remote<Api>) => Promise<Answer>) => Promise<Answer>;
  readonly stop: () => void;
}

/**
 * A worker that starts with its first question. If its script fails to load, the next question tries again.
 * Mark its name with `text`.
 */
export function lazyWorker<Api>(url: string, name: string): LazyWorker<Api> {
  const unloaded = msg(
    '{name} could not be loaded. The server is out of reach, or has been upgraded since this page was opened.',
    { name: msg(name) },
  );
  let running: { worker: Worker; api: Remote<Api>; broken: Promise<unknown> } | null = null;

  function stop(): void {
    running?.worker.terminate();
    running = null;
  }

  function start(): NonNullable<typeof running> {
    if (running) return running;
    const worker = new Worker(url, { type: 'module' });
    const broken = new Promise((resolve) => worker.addEventListener('error', resolve));
    void broken.then(() => running?.worker === worker && stop());
    return (running = { worker, api: wrap<Api>(worker), broken });
  }

  return {
    start,
    stop,
    ask(question) {
      const { api, broken } = start();
      return Promise.race([question(api), broken.then(() => Promise.reject(new WordedError(unloaded)))]);
    },
  };
}
