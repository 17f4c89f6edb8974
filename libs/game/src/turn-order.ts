import { endingOf } from '@rollbook/rules';
import type { Draft } from './draft.js';
import type { OutReason } from './events.js';
import { hasThirdRules, isTakenOff, seatsAfter, type Game, type TurnState } from './state.js';

/** Whether play, going from one seat to the next, reaches or passes `mark`. */
function passes(game: Game, from: number, to: number, mark: number): boolean {
  const count = game.seats.length;
  const steps = (seat: number): number => (seat - from - 1 + count) % count;
  return steps(mark) <= steps(to);
}

/** The seat still in with the highest total; of equals, the one that has held it longest. */
export function leader(game: Game): number {
  const { seats } = game;
  const inPlayOrder = seatsAfter(game, (game.starter ?? 0) + seats.length - 1);
  return inPlayOrder.sort(
    (a, b) => seats[b]!.score - seats[a]!.score || seats[a]!.scoredAt - seats[b]!.scoredAt,
  )[0]!;
}

function startTurn(draft: Draft, ended: TurnState, seat: number): void {
  const { game } = draft;
  const newRound = passes(game, ended.seat, seat, game.starter ?? 0);
  // Time ends no game in which nobody has scored, or a whole table could be knocked out.
  if (newRound && game.timeCalled && game.seats[leader(game)]!.entered)
    draft.end(leader(game), 'HIGHEST_TOTAL');
  else draft.add('TurnStarted', { seat, number: ended.number + 1, round: ended.round + Number(newRound) });
}

/** A seat that ends its turn without the lead is out, and the leader is passed over. */
function challengeLeader(draft: Draft, ended: TurnState): void {
  const { game } = draft;
  const ahead = leader(game);
  if (ahead !== ended.seat && !game.seats[ended.seat]!.out) return putOut(draft, ended, ended.seat, 'BEATEN');
  startTurn(
    draft,
    ended,
    seatsAfter(game, ended.seat).find((seat) => seat !== ahead)!,
  );
}

/** Begins the turn after `ended`, or ends the game if that was the last. */
export function passTurn(draft: Draft, ended: TurnState): void {
  const { game } = draft;
  const seat = seatsAfter(game, ended.seat)[0]!;
  if (game.closer === null) startTurn(draft, ended, seat);
  else if (endingOf(game.setup.rules).knockOut) challengeLeader(draft, ended);
  else if (passes(game, ended.seat, seat, game.closer)) draft.end(leader(game), 'HIGHEST_TOTAL');
  else startTurn(draft, ended, seat);
}

export function putOut(draft: Draft, turn: TurnState, seat: number, reason: OutReason): void {
  draft.add('SeatWentOut', { seat, reason });
  const left = seatsAfter(draft.game, seat);
  const takenOff = hasThirdRules(draft.game) && isTakenOff(draft.game, seat) && draft.game.closer === null;
  if (left.length <= (takenOff ? 0 : 1)) draft.end(left[0] ?? null, reason);
  else if (seat === turn.seat) passTurn(draft, turn);
}
