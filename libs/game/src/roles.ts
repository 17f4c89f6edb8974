import { text } from '@rollbook/messages';
import type { Command, LobbyCommand, Move, MoveCommand } from './commands.js';
import { diceSourceOf, seatsAfter, type Game } from './state.js';

/** A person who acts on a game. The clock, the computer and the operator have commands of their own. */
export interface Actor {
  /** Null for someone with no token. */
  readonly playerId: string | null;
  /** They run the game: its creator or, in a club's game, whoever organises the club now. */
  readonly host: boolean;
  /** A host has handed them its score sheet, by a code. */
  readonly scorer?: boolean;
}

export interface Forbidden {
  readonly forbidden: string;
}

export const HOST_ONLY: Forbidden = {
  forbidden: text("Only the game's creator can do this or, in a club's game, the club's organisers."),
};

const NOT_FOR_A_SCORER: Forbidden = {
  forbidden: text('A scorer cannot do this. Ask whoever runs the game.'),
};

/** The actor in a game of no club. */
export const actorIn = ({ setup }: Game, playerId: string | null): Actor => ({
  playerId,
  host: setup.creator === playerId,
});

/** A LOCAL seat is the host's, and an OPEN one belongs to whoever took it. */
export function heldSeats({ seats }: Game, actor: Actor): number[] {
  return seats.flatMap(({ kind, playerId }, seat) =>
    (kind === 'LOCAL' ? actor.host : playerId !== null && playerId === actor.playerId) ? seat : [],
  );
}

/** With table dice, the host and any scorer may enter any seat's moves. */
export const keepsScore = ({ setup }: Game, { host, scorer = false }: Actor): boolean =>
  (host || scorer) && diceSourceOf(setup) === 'TABLE';

/** Whether someone may say who plays and when to stop. In a pairing, that is not for its scorer. */
export const runsTable = (game: Game, actor: Actor): boolean =>
  actor.host || (keepsScore(game, actor) && !game.terms.fixedSeats);

/** A pairing's scorer can take back an ending that came of a turn, but not a forfeit or an organiser's stop. */
export function mayReopen(game: Game, actor: Actor): boolean {
  const ruled = game.phase === 'FINISHED' && ['RESIGNED', 'STOPPED', 'ABANDONED'].includes(game.reason);
  return ruled ? runsTable(game, actor) : actor.host || keepsScore(game, actor);
}

/** What to tell someone who asks for more than their role allows. */
export const beyondRole = ({ scorer }: Actor): Forbidden => (scorer ? NOT_FOR_A_SCORER : HOST_ONLY);

/** Of someone's seats, the one on turn, else the next to play, else the first. */
export function actingSeat(game: Game, actor: Actor): number | undefined {
  const held = heldSeats(game, actor);
  if (game.phase !== 'PLAYING' || held.length < 2) return held[0];
  const order = [game.turn.seat, ...seatsAfter(game, game.turn.seat)];
  return order.find((seat) => held.includes(seat)) ?? held[0];
}

/** The seat that someone's undo is for: the one that made the move, if it is theirs. */
export function undoingSeat(game: Game, actor: Actor): number | undefined {
  const seat = game.undo?.turn.seat;
  return seat !== undefined && heldSeats(game, actor).includes(seat) ? seat : actingSeat(game, actor);
}

/** Whether the move that an undo would take back was a stated turn or a correction. */
function undoesSheet({ sheet, undo }: Game): boolean {
  const latest = sheet === undo?.sheet ? undefined : sheet?.turn;
  return latest !== undefined && (latest.stated || latest.was !== null);
}

function seatOfMove(game: Game, actor: Actor, { type }: Move, named?: number): number | Forbidden {
  const onTurn = game.phase === 'PLAYING' ? game.turn.seat : 0;
  const keeper = keepsScore(game, actor);
  if (type === 'endGame') return runsTable(game, actor) ? onTurn : beyondRole(actor);
  if (type === 'correctTurn') return actor.host || keeper ? onTurn : HOST_ONLY;
  if ((type === 'resign' || type === 'returnSeat') && keeper && !runsTable(game, actor))
    return NOT_FOR_A_SCORER;
  if (named !== undefined)
    return keeper || heldSeats(game, actor).includes(named)
      ? named
      : { forbidden: `Seat ${named} is not yours.` };
  const own = (type === 'undo' ? undoingSeat : actingSeat)(game, actor);
  // A host who also plays must name another's seat to throw for it, or a program's early roll would be taken for theirs.
  if (keeper && type === 'undo' && (own === undefined || undoesSheet(game)))
    return game.undo?.turn.seat ?? onTurn;
  if (keeper && type !== 'resign' && (own === undefined || type === 'scoreTurn')) return onTurn;
  return own ?? { forbidden: text('You have no seat in this game.') };
}

/** The command that someone's move stands for, if they may make it. `named` is the seat that they asked for, if any. */
export function moveBy(game: Game, actor: Actor, move: Move, named?: number): MoveCommand | Forbidden {
  const seat = seatOfMove(game, actor, move, named);
  return typeof seat === 'number' ? { ...move, seat } : seat;
}

/** The command that someone's step in the lobby stands for, if they may take it. */
export function lobbyStepBy(game: Game, actor: Actor, command: LobbyCommand): Command | Forbidden {
  if (command.type === 'join' || command.type === 'decline') return command;
  if (command.type === 'start' && keepsScore(game, actor)) return command;
  const { creator } = game.setup;
  const guest = actor.playerId !== creator && heldSeats(game, { ...actor, host: false }).length > 0;
  if (!guest && !actor.host)
    return {
      forbidden:
        command.type === 'start'
          ? text('Only its host or a seated player can start this game.')
          : text('Only its host or a seated player can leave this game.'),
    };
  // The rules know the host as the creator, whose leaving calls the game off.
  return command.type === 'leave' && !guest ? { type: 'leave', playerId: creator } : command;
}
