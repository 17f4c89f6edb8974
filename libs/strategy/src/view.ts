import { turnOf, type GameInPlay, type SeatState, type Turn } from '@rollbook/game';
import type { Choice, Rules } from '@rollbook/rules';

export type SeatView = Pick<SeatState, 'score' | 'entered' | 'strikes' | 'out'>;

/** All that a bot may know. It holds nothing from which a throw could be foreseen. */
export interface View {
  readonly rules: Rules;
  readonly seats: readonly SeatView[];
  readonly turn: Turn;
  readonly closer: number | null;
  /** The first turn of a play-off sets the mark, and has none to chase. */
  readonly opensPlayOff?: boolean;
}

/** A bot neither resigns nor sends entropy. */
export type BotChoice =
  | { readonly type: 'roll'; readonly piggyback?: true }
  | { readonly type: 'bank' }
  | ({ readonly type: 'setAside' } & Choice);

export function viewOf(game: GameInPlay): View {
  return {
    rules: game.playOff === null ? game.setup.rules : { ...game.setup.rules, ending: 'LAST_TURN' },
    seats: game.seats.map(({ score, entered, strikes, out }) => ({ score, entered, strikes, out })),
    turn: turnOf(game),
    closer: game.closer,
    ...(game.playOff !== null && { opensPlayOff: game.closer === game.turn.seat }),
  };
}
