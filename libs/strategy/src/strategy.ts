import { turnOf, type BotLevel, type GameInPlay, type SeatState, type Turn } from '@rollbook/game';
import type { Choice, Rules } from '@rollbook/rules';

import type { Tables } from './tables.js';

export type SeatView = Pick<SeatState, 'score' | 'entered' | 'strikes' | 'out'>;

/** All that a bot may know. It holds nothing from which a throw could be foreseen. */
export interface View {
  readonly rules: Rules;
  readonly seats: readonly SeatView[];
  readonly turn: Turn;
  readonly closer: number | null;
}

/** A bot neither resigns nor sends entropy. */
export type BotChoice =
  | { readonly type: 'roll'; readonly piggyback?: true }
  | { readonly type: 'bank' }
  | ({ readonly type: 'setAside' } & Choice);

export interface Strategy {
  /** Recorded with each move, so a released strategy never changes: a better one takes a new id. */
  readonly id: string;
  /** The level of the seats that play by it. */
  readonly level: BotLevel;
  choose(view: View, tables: Tables): BotChoice;
}

export function viewOf(game: GameInPlay): View {
  return {
    rules: game.setup.rules,
    seats: game.seats.map(({ score, entered, strikes, out }) => ({ score, entered, strikes, out })),
    turn: turnOf(game),
    closer: game.closer,
  };
}
