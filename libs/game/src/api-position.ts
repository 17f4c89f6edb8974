import { english } from '@rollbook/messages';
import type { Die, Face, Keep, Objection, RuleId } from '@rollbook/rules';
import { positionOf, type Position, type Turn } from './position.js';
import type { Game, SeatState } from './state.js';

export interface ApiDie {
  /** Which die it is. A keep names its dice by this. */
  readonly index: number;
  readonly face: Face;
}

export interface ApiSeat extends Pick<
  SeatState,
  'kind' | 'playerId' | 'level' | 'score' | 'entered' | 'strikes' | 'out' | 'turns'
> {
  /** Null while the seat is open. */
  readonly name: string | null;
}

export interface ApiObjection {
  readonly rule: RuleId;
  readonly message: string;
}

export const apiObjection = ({ rule, message }: Objection): ApiObjection => ({
  rule,
  message: english(message),
});

export interface ApiTurn extends Omit<Turn, 'step' | 'thrown' | 'lastThrow' | 'aside' | 'bankObjection'> {
  /** The throw that waits for a keep, else empty. */
  readonly thrown: readonly ApiDie[];
  /** The turn's latest throw, whatever became of it. */
  readonly lastThrow: readonly ApiDie[];
  readonly aside: readonly ApiDie[];
  readonly bankObjection: ApiObjection | null;
}

/** The API's `Position`, with every field selected. */
export interface ApiPosition extends Omit<Position, 'seats' | 'turn'> {
  readonly seats: readonly ApiSeat[];
  readonly turn: ApiTurn | null;
}

const apiDice = (dice: readonly Die[]): ApiDie[] => dice.map(({ id, face }) => ({ index: id, face }));

export const copyKeep = ({ dice, sunAs, flash, points }: Keep): Keep => ({
  dice: [...dice],
  sunAs,
  flash,
  points,
});

function apiTurn({ step, ...turn }: Turn): ApiTurn {
  const { piggyback, bankObjection } = turn;
  return {
    ...turn,
    hand: [...turn.hand],
    thrown: apiDice(turn.thrown),
    lastThrow: apiDice(turn.lastThrow),
    aside: apiDice(turn.aside),
    keeps: turn.keeps.map(copyKeep),
    piggyback: piggyback && { points: piggyback.points, hand: [...piggyback.hand] },
    bankObjection: bankObjection && apiObjection(bankObjection),
  };
}

/** What the service answers from `positionOf`. It shares nothing with the game, so a bot may sort or change it. */
export function apiPosition(game: Game, names: readonly (string | null)[]): ApiPosition {
  const { seats, turn, ...position } = positionOf(game);
  return {
    ...position,
    seats: seats.map(({ kind, playerId, level, score, entered, strikes, out, turns }, seat) => {
      return { kind, playerId, name: names[seat] ?? null, level, score, entered, strikes, out, turns };
    }),
    turn: turn && apiTurn(turn),
  };
}
