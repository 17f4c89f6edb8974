import {
  changeToProceedings,
  firstProceedings,
  type EventOf,
  type GameEvent,
  type Proceedings,
  type SeatSetup,
} from '@rollbook/game';
import { reseat } from './projection.js';

/** What a projection keeps of a game, so that `resultOf` can be asked when it ends, and the players be credited. */
export interface PendingResult extends Proceedings {
  readonly creator: string;
  readonly seats: readonly SeatSetup[];
}

/** The events that bear on it. */
export const RESULT_TYPES: ReadonlySet<string> = new Set([
  ...['GameCreated', 'SeatAdded', 'SeatTaken', 'SeatLeft', 'SeatWentOut', 'SeatReturned'],
  ...['GameReopened', 'ResultStated', 'GameEnded'],
]);

export function pendingFrom(created: EventOf<'GameCreated'>): PendingResult {
  return { ...firstProceedings(created), creator: created.data.creator, seats: created.data.seats };
}

export function pendingAfter<Pending extends PendingResult>(was: Pending, event: GameEvent): Pending {
  const { type, data } = event;
  if (type === 'SeatAdded')
    return { ...was, seats: [...was.seats, { kind: 'LOCAL', playerId: was.creator, level: null }] };
  if (type === 'SeatTaken' || type === 'SeatLeft')
    return { ...was, seats: reseat(was.seats, data.seat, type === 'SeatTaken' ? data.playerId : null) };
  return { ...was, ...changeToProceedings(was, event) };
}
