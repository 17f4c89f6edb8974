import { expect } from '@jest/globals';
import fc from 'fast-check';
import { runs } from '../fuzz/runs.js';
import { CLUB_ACTIONS } from './actions/club.js';
import { ROUND_ACTIONS } from './actions/rounds.js';
import { PAST_ACTIONS } from './actions/past.js';
import { SCORER_ACTIONS } from './actions/scorers.js';
import { SHEET_ACTIONS } from './actions/sheets.js';
import { TOURNAMENT_ACTIONS } from './actions/tournaments.js';
import { WORLD_ACTIONS } from './actions/world.js';
import { Evening } from './evening.js';
import { Pad } from './pad/pad.js';
import { DELIVERIES, stepsOf } from './step.js';

const ACTIONS = {
  ...SHEET_ACTIONS,
  ...CLUB_ACTIONS,
  ...PAST_ACTIONS,
  ...TOURNAMENT_ACTIONS,
  ...ROUND_ACTIONS,
  ...SCORER_ACTIONS,
  ...WORLD_ACTIONS,
};
const DUE = [
  ...Object.entries(ACTIONS).flatMap(([name, { covers = [] }]) => [name, ...covers]),
  ...DELIVERIES,
];
const EVENINGS = fc.commands([stepsOf(ACTIONS)], { maxCommands: 500, size: 'max' });
/** A run that must see all that is due goes on for at most this many more evenings. */
const EXTRA = 30;
const SHRINKING_MS = 300_000;
/** The one evening to replay and shrink. Every try that fails waits for the server, so only a replay shrinks. */
const path = process.env.ROLLBOOK_TEST_PATH;
/** Only a step that fails waits this long for the server's reactions. */
const PATIENCE_MS = path ? 3000 : 60_000;

async function play(steps: Iterable<fc.AsyncCommand<Pad, Evening>>, pad: Pad) {
  const evening = await Evening.begin(pad, PATIENCE_MS);
  try {
    await fc.asyncModelRun(() => ({ model: pad, real: evening }), steps);
  } catch (cause) {
    throw new Error(`The server and the pad disagree after:\n${pad.story.join('\n')}`, { cause });
  } finally {
    await evening.end();
  }
}

export const timeLimit = (evenings: number) => (runs(evenings).numRuns + EXTRA) * 120_000;

/** Plays so many evenings, and with `untilAllSeen` goes on until every action and outcome has come up. */
export async function playEvenings(evenings: number, { untilAllSeen = false } = {}) {
  const { seed, numRuns: fewest } = runs(evenings);
  const seen = new Set<string>();
  const neverSeen = () => DUE.filter((each) => !seen.has(each));
  let played = 0;
  const agrees = fc.asyncProperty(EVENINGS, async (steps) => {
    if (path || played++ < fewest || neverSeen().length > 0) await play(steps, new Pad(seen));
  });
  const length = path
    ? { path, numRuns: 1, interruptAfterTimeLimit: SHRINKING_MS, markInterruptAsFailure: true }
    : { numRuns: fewest + (untilAllSeen ? EXTRA : 0), endOnFailure: true };
  await fc.assert(agrees, { seed, unbiased: true, ...length });
  if (path) return;
  if (untilAllSeen) expect({ neverSeen: neverSeen() }).toEqual({ neverSeen: [] });
  else expect(neverSeen().length).toBeLessThan(DUE.length / 2);
}
