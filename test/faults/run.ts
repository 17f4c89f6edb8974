import { setTimeout } from 'node:timers/promises';
import { seededRandom } from '../support/play-game.js';
import { compare, readStored, type Findings, type Stored, type Witnessed } from './checks.js';
import type { Node } from './cluster.js';
import { Havoc, type Fault } from './havoc.js';
import { Table } from './table.js';
import { Traffic } from './traffic.js';

/** For the last games to end. A game that is still going after this is stuck. */
const WIND_UP_MS = 100_000;
const PROGRESS_MS = 30_000;
const LAST_FRAMES_MS = 15_000;

/** `npm run faults` sets these. */
export const SEED = Number(process.env.ROLLBOOK_TEST_SEED ?? 1);
export const KILLS = Number(process.env.ROLLBOOK_TEST_KILLS ?? 3);
const isLongRun = process.env.ROLLBOOK_TEST_KILLS !== undefined;
/** Twelve are two of each kind of table. */
const TABLES = isLongRun ? 32 : 12;
export const TIME_LIMIT_MS = 240_000 + KILLS * 30_000;

export interface Run {
  readonly games: readonly Witnessed[];
  readonly stored: Stored;
  readonly findings: Findings;
}

const sum = (counts: readonly number[]): number => counts.reduce((a, b) => a + b, 0);
const after = (ms: number): Promise<void> => setTimeout(ms, undefined, { ref: false });

async function play(traffic: Traffic, tables: readonly Table[], havoc: Havoc): Promise<void> {
  const playing = Promise.all(tables.map((table) => table.play()));
  const wreaking = (async (): Promise<void> => {
    while (!traffic.halted.signal.aborted && tables.some(({ games }) => games.length === 0))
      await setTimeout(50);
    await havoc.wreak(KILLS);
  })();
  try {
    await Promise.race([playing, wreaking]);
    traffic.windingUp = true;
    traffic.emit('rush');
    await Promise.race([
      playing,
      after(WIND_UP_MS).then(() => Promise.reject(new Error('A game is stuck.'))),
    ]);
    // A subscription that has stalled is reported for the frames that it lacks.
    await Promise.race([Promise.all(tables.flatMap(({ watching }) => watching)), after(LAST_FRAMES_MS)]);
  } finally {
    traffic.halted.abort();
    // Or a node that is being restarted would outlive the test.
    await wreaking.catch(() => {});
  }
}

/** Plays through the faults, then compares what the clients were told with what is stored. */
export async function runFaults(
  nodes: readonly Node[],
  storeFaults: Record<string, Fault> = {},
): Promise<Run> {
  const began = Date.now();
  const traffic = new Traffic(nodes);
  const tables = Array.from({ length: TABLES }, (_, number) => new Table(traffic, number, SEED));
  const havoc = new Havoc(traffic, seededRandom(SEED), storeFaults);
  const report = (text: string): void => void (isLongRun && process.stdout.write(`${text}\n`));
  const progress = setInterval(() => report(`${havoc.kills.length} of ${KILLS} kills`), PROGRESS_MS);
  await play(traffic, tables, havoc).finally(() => clearInterval(progress));
  const games = tables.flatMap((table) => table.games);
  const stored = await readStored(nodes[0]!.server, games);
  const findings = compare(games, stored);
  for (const node of nodes) if (!(await node.kill())) findings.answers.push('A node had ended by itself.');
  const cutOff = havoc.kills.map((moves) => moves.filter(({ failed }) => failed).length);
  const figures = {
    seed: SEED,
    seconds: Math.round((Date.now() - began) / 1000),
    kills: havoc.kills.length,
    'kills that cut off a move': cutOff.filter(Boolean).length,
    'moves cut off by kills': sum(cutOff),
    ...havoc.others,
    games: games.length,
    events: stored.audit.log.events,
    'acknowledged moves': sum(games.map(({ moves }) => moves.length)),
    'retried requests': traffic.retries,
    'retried moves found already stored': sum(tables.map(({ repeats }) => repeats)),
    resubscriptions: sum(tables.map(({ resubscriptions }) => resubscriptions)),
    findings: sum(Object.values(findings).map(({ length }) => length)),
  };
  report(JSON.stringify(figures, null, 2));
  return { games, stored, findings };
}
