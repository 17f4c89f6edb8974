import { msg, type Message } from '@rollbook/messages';
import { isQuiet } from './clock.js';
import type { Decision, TableCommand } from './commands.js';
import type { Draft } from './draft.js';
import { hasLeft, MAX_TABLE_SEATS, type GameEvent } from './events.js';
import { advance } from './evolve.js';
import { notInPlay } from './objections.js';
import { REAL_DICE_ONLY } from './sheet-objections.js';
import { diceSourceOf, type Game } from './state.js';
import { isMove } from './undo.js';

const noSeat = (message: Message): Decision => ({
  kind: 'refused',
  objections: [{ rule: 'table.latecomer', message }],
});

export function decideAtTable(draft: Draft, command: TableCommand): Decision {
  const { game } = draft;
  if (diceSourceOf(game.setup) === 'SERVER') return { kind: 'refused', objections: [REAL_DICE_ONLY] };
  if (game.phase === 'FINISHED' || (command.type === 'reopen' && game.phase !== 'PLAYING'))
    return { kind: 'refused', objections: [notInPlay(game)] };
  if (command.type === 'reopen') {
    const { type, ...reopening } = command;
    draft.add('GameReopened', reopening);
  } else if (game.terms.fixedSeats)
    return noSeat(msg('This game is a pairing, and is between its own players.'));
  else if (game.seats.length >= MAX_TABLE_SEATS)
    return noSeat(msg('All {count} seats are taken.', { count: MAX_TABLE_SEATS }));
  else draft.add('SeatAdded', { seat: game.seats.length });
  return draft.accepted();
}

/** The events of a game that has been played to its end, without the move that ended it. */
export function beforeLastMove<Event extends GameEvent>(events: readonly Event[]): Event[] {
  let [game, kept, idle] = [null as Game | null, 0, false];
  for (const [index, event] of events.entries()) {
    const { type, data } = event;
    const leaving = type === 'SeatWentOut' && hasLeft(data.reason);
    const stopping = type === 'GameEnded' && (data.reason === 'STOPPED' || data.reason === 'ABANDONED');
    if (game?.phase === 'PLAYING' && (isMove(game, event) || leaving || stopping)) {
      // Before rules version 3, a sheet that was left put its seats out one by one. All of that is taken back.
      const left =
        game.terms.idleness === 'ABANDON' &&
        (leaving || stopping) &&
        ['TIMED_OUT', 'ABANDONED'].includes(data.reason);
      if (!(idle && left)) kept = index;
      idle = left;
    }
    game = advance(game, event);
  }
  return events.slice(0, kept);
}

/** The date that a finished game keeps when it is reopened. One that was left counts from its last move. */
export function dateToKeep(game: Game, events: readonly GameEvent[]): string {
  const left = game.phase === 'FINISHED' && (game.reason === 'ABANDONED' || game.reason === 'TIMED_OUT');
  const played = left
    ? beforeLastMove(events).filter(({ type }) => type !== 'ClockExtended' && !isQuiet(type))
    : events;
  return game.playedAt ?? played.at(-1)!.at;
}
