import { deriveSeed, throwDice } from '@rollbook/fair-dice';
import { advance, turnOf, type Cup, type Game, type GameEvent, type GameInPlay } from '@rollbook/game';
import { findPreset } from '@rollbook/rules';
import { choiceIn, judgeDecision, type GradedDecision, type MoveEvent } from '../analysis/decisions.js';
import { prospectsOf } from '../outlook/turn-prospects.js';
import { playOut } from '../simulate.js';
import type { Tables } from '../tables.js';
import { viewOf } from '../view.js';

export interface DailyPosition {
  /** A game up to the position. */
  readonly events: readonly GameEvent[];
  /** The move that was played in it is the obvious one. */
  readonly decision: GradedDecision;
}

/** Which obvious moves are looked at, given a coin that follows from the date. */
type Sought = (obvious: MoveEvent, coin: boolean) => boolean;

const keeps =
  (least: number): Sought =>
  ({ type, data }) =>
    type === 'DiceSetAside' && data.dice.length >= least;
/** Or the answer would nearly always be to roll, since that is what people do too seldom. */
const eitherWay: Sought = ({ type }, coin) => (type === 'PointsBanked') === coin;

/** Each day has both games, and both kinds of choice: what to keep, and whether to stop. All are solved exactly. */
export const DAILY_PLAN: readonly { preset: string; step: 'KEEP' | 'CHOOSE'; sought: Sought }[] = [
  { preset: 'farkle-classic', step: 'KEEP', sought: keeps(2) },
  { preset: 'wimpout-300', step: 'CHOOSE', sought: eitherWay },
  { preset: 'farkle-classic', step: 'CHOOSE', sought: eitherWay },
  { preset: 'wimpout-300', step: 'KEEP', sought: keeps(2) },
  { preset: 'farkle-classic', step: 'KEEP', sought: keeps(3) },
];

/** The best move beats every other by at least this much in the chance of winning. */
export const DAILY_MARGIN = 0.01;
const MOST_MOVES = 6;
/** After so many games, any mistake will do, so that a phone is not kept waiting. */
const PATIENCE = 12;

/** The player always has the first seat. */
function isCandidate(game: Game, step: string): game is GameInPlay {
  if (game.phase !== 'PLAYING' || game.turn.seat !== 0 || game.turn.step !== step) return false;
  const { keeps, canBank, canRoll } = turnOf(game);
  // With a full hand, rolling is too plain to ask about.
  return step === 'KEEP' ? keeps.length > 1 : canBank && canRoll && !game.turn.hotDice;
}

/** The decision, if one move is clearly best, and is neither the one that was made nor the dearest keep. */
function trapIn(game: GameInPlay, made: MoveEvent, tables: Tables): GradedDecision | null {
  const decision = judgeDecision(prospectsOf(viewOf(game), tables), game, choiceIn(made), 'CHANCE');
  if (!decision || decision.played === 0 || decision.alternatives.length > MOST_MOVES) return null;
  const [best, second] = decision.alternatives;
  const dearest = best!.keep?.points === (turnOf(game).keeps[0]?.points ?? NaN);
  return !dearest && best!.worth - second!.worth >= DAILY_MARGIN ? decision : null;
}

/**
 * One of a day's five positions, the same on every device. The casual computer plays itself, with dice that follow
 * from the date, until it makes a clear mistake.
 */
export function dailyPosition(date: string, index: number, tables: Tables): DailyPosition {
  const { preset, step, sought } = DAILY_PLAN[index]!;
  const match = {
    preset,
    houseRules: null,
    rules: findPreset(preset)!.rules,
    levels: ['CASUAL', 'CASUAL'],
  } as const;
  const seed = deriveSeed('rollbook/3 daily', date);
  const coin = parseInt(seed[index]!, 16) % 2 === 0;
  for (let attempt = 0; ; attempt++) {
    const cup: Cup = {
      throw: (roll, entropy, dice) => throwDice({ seed, gameId: `${index}.${attempt}`, roll, entropy }, dice),
      reveal: () => seed,
    };
    const { events } = playOut(match, cup, tables);
    let reached: Game | null = null;
    // The last first, since early positions are much alike.
    for (const game of events.map((event) => (reached = advance(reached, event))).reverse()) {
      const made = events[game.version];
      if (made?.type !== 'DiceSetAside' && made?.type !== 'DiceRolled' && made?.type !== 'PointsBanked')
        continue;
      const decision =
        (attempt >= PATIENCE || sought(made, coin)) && isCandidate(game, step) && trapIn(game, made, tables);
      if (decision) return { events: events.slice(0, game.version), decision };
    }
  }
}
