import { availableParallelism } from 'node:os';
import { ReportedError } from '../terminal/reported-error.js';
import playBatch, {
  moduleSeats,
  type Batch,
  type BatchResult,
  type Outcome,
  type Simulation,
} from './batch.js';

const BATCH_GAMES = 10;
/** A thread takes about as long to warm up as to play this many games. */
const GAMES_A_THREAD = 50;
/** Enough to keep each thread busy, and few enough that ten million games never wait in memory. */
const BATCHES_AHEAD = 4;

interface Runner {
  run(batch: Batch): Promise<BatchResult>;
  destroy(): Promise<void>;
}

async function openRunner(threads: number, { bots }: Simulation): Promise<Runner> {
  // A module always gets a thread, so that no timer of its own keeps the command from ending.
  if (threads === 1 && moduleSeats(bots).length === 0)
    return { run: playBatch, destroy: () => Promise.resolve() };
  const { Piscina } = await import('piscina');
  const filename = new URL('./batch.js', import.meta.url).href;
  // With atomics an idle thread sleeps, and what a bot has printed stays in it.
  const pool = new Piscina({ filename, minThreads: threads, maxThreads: threads, atomics: 'disabled' });
  let stray: BatchResult | undefined;
  const stopped = (error: unknown): BatchResult => ({
    fault: `A bot stopped its thread: ${error instanceof Error ? error.message : String(error)}`,
    details: [],
  });
  pool.on('error', (error) => (stray ??= stopped(error)));
  return {
    run: (batch) => pool.run(batch).then((result: BatchResult) => stray ?? result, stopped),
    destroy: () => pool.destroy(),
  };
}

/** Plays on every core, and gives the games in order, so that no result or fault depends on the cores. */
export async function* outcomesOf(simulation: Simulation, games: number): AsyncGenerator<Outcome> {
  const threads = Math.min(availableParallelism(), Math.ceil(games / GAMES_A_THREAD));
  const runner = await openRunner(threads, simulation);
  const ahead = threads === 1 ? 1 : threads * BATCHES_AHEAD;
  const running: Promise<BatchResult>[] = [];
  try {
    for (let first = 1; first <= games || running.length > 0;) {
      for (; first <= games && running.length < ahead; first += BATCH_GAMES)
        running.push(runner.run({ ...simulation, first, last: Math.min(first + BATCH_GAMES - 1, games) }));
      const result = await running.shift()!;
      if ('fault' in result) throw new ReportedError(result.fault, result.details);
      yield* result.outcomes;
    }
  } finally {
    await runner.destroy();
  }
}
