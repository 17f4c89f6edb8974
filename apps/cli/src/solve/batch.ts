import { deriveSeed, throwDice } from '@rollbook/fair-dice';
import {
  apiObjection,
  apiPosition,
  objectTo,
  type BotLevel,
  type Cup,
  type GameInPlay,
} from '@rollbook/game';
import {
  analyse,
  forecast,
  luckTakenOut,
  outcomesWithoutLuck,
  playing,
  slipsIn,
  type Analysis,
  type GameToSimulate,
  type PlayedGame,
} from '@rollbook/strategy';
import { shippedTable } from '@rollbook/tables';
import { BotModule, nameOfModule } from '../bot/bot-module.js';
import { ReportedError } from '../terminal/reported-error.js';
import { noteSlip, type NotedSlip } from './habits.js';
import type { Forecast } from './tally.js';

/** A built-in level, or someone's module. */
export type Entrant = BotLevel | { readonly file: string };

export const levelOf = (entrant: Entrant): BotLevel | null => (typeof entrant === 'string' ? entrant : null);

/** The seats that modules play. */
export const moduleSeats = (bots: readonly Entrant[]): number[] =>
  bots.flatMap((bot, seat) => (levelOf(bot) === null ? seat : []));

export interface Simulation extends Omit<GameToSimulate, 'levels'> {
  readonly bots: readonly Entrant[];
  readonly seed: string;
  readonly withoutLuck: boolean;
  readonly calibration: boolean;
}

/** Some games of a simulation, by number. It crosses to another thread, as its result does. */
export interface Batch extends Simulation {
  readonly first: number;
  readonly last: number;
}

export interface Outcome {
  readonly winner: number | null;
  readonly starter: number | null;
  readonly turns: number;
  readonly withoutLuck: number | null;
  readonly forecasts: readonly Forecast[];
  readonly slips: readonly NotedSlip[];
}

export type BatchResult =
  { readonly outcomes: readonly Outcome[] } | { readonly fault: string; readonly details: readonly string[] };

export function cupFor(secret: string, gameId: string): Cup {
  const seed = deriveSeed(secret, gameId);
  return {
    throw: (roll, entropy, dice) => throwDice({ seed, gameId, roll, entropy }, dice),
    reveal: () => seed,
  };
}

async function play(
  { preset, rules, houseRules, bots, seed }: Simulation,
  modules: readonly (BotModule | null)[],
  number: number,
  watch: (game: GameInPlay) => void,
): Promise<PlayedGame> {
  const match = { preset, rules, houseRules, levels: bots.map(levelOf) };
  const names = bots.map((bot) => (typeof bot === 'string' ? 'Computer' : nameOfModule(bot.file)));
  const context = { preset, rules: structuredClone(rules) };
  const where = `game ${number} of seed ${seed}`;
  const turns = playing(match, cupFor(seed, String(number)), shippedTable, watch);
  let step = turns.next();
  while (!step.done) {
    const game = step.value;
    const { seat } = game.turn;
    const question = { where, context, position: () => apiPosition(game, names) };
    const move = await modules[seat]!.choose(question);
    const [objection] = objectTo(game, { ...move, seat });
    if (objection) throw modules[seat]!.illegal(question, move, apiObjection(objection));
    step = turns.next(move);
  }
  return step.value;
}

/** Every seat's chance at each of these versions, against its result less the luck that came later. */
function forecastsWithoutLuck(analysis: Analysis, versions: ReadonlySet<number>): Forecast[] {
  const outcomes = outcomesWithoutLuck(analysis);
  return analysis.steps.flatMap(({ version, values }, index) =>
    versions.has(version)
      ? values.map((forecast, seat) => ({ forecast, outcome: outcomes[index]![seat]! }))
      : [],
  );
}

async function outcomeOf(batch: Batch, modules: (BotModule | null)[], number: number): Promise<Outcome> {
  const starts = new Map<number, { seat: number; value: number }>();
  const { game, events } = await play(batch, modules, number, (now) => {
    if (batch.calibration)
      starts.set(now.version, { seat: now.turn.seat, value: forecast(now, shippedTable) });
  });
  const winner = game.phase === 'FINISHED' ? game.winner : null;
  const plain = [...starts.values()].map(({ seat, value }, turn) => ({
    forecast: value,
    outcome: game.seats.length === 1 ? starts.size - turn : Number(seat === winner),
  }));
  const judged = moduleSeats(batch.bots);
  const analysis = batch.withoutLuck || judged.length > 0 ? analyse(events, shippedTable) : null;
  return {
    winner,
    starter: game.starter,
    turns: game.seats.reduce((sum, seat) => sum + seat.turns, 0),
    withoutLuck: analysis && batch.withoutLuck ? luckTakenOut(analysis) : null,
    forecasts: analysis && batch.withoutLuck ? forecastsWithoutLuck(analysis, new Set(starts.keys())) : plain,
    slips: analysis && judged.length > 0 ? slipsIn(events, analysis, judged).map(noteSlip) : [],
  };
}

/** A fault is returned, since a thrown one would lose its details between threads. */
export default async function playBatch(batch: Batch): Promise<BatchResult> {
  try {
    const modules: (BotModule | null)[] = [];
    for (const bot of batch.bots)
      modules.push(typeof bot === 'string' ? null : await BotModule.load(bot.file));
    const outcomes: Outcome[] = [];
    for (let number = batch.first; number <= batch.last; number++)
      outcomes.push(await outcomeOf(batch, modules, number));
    return { outcomes };
  } catch (error) {
    return { fault: (error as Error).message, details: error instanceof ReportedError ? error.details : [] };
  }
}
