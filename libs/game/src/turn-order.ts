import type { Draft } from './draft.js';
import type { OutReason } from './events.js';
import { endingIn, hasThirdRules, isTakenOff, seatsAfter, type Game, type TurnState } from './state.js';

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

function nextTurn(draft: Draft, ended: TurnState, seat: number): void {
  const newRound = passes(draft.game, ended.seat, seat, draft.game.starter ?? 0);
  draft.add('TurnStarted', { seat, number: ended.number + 1, round: ended.round + Number(newRound) });
}

/** Whether a seat has the leader's total, where that earns a play-off. */
function isLevel(game: Game, seat: number): boolean {
  return game.setup.rules.playOff && game.seats[seat]!.score === game.seats[leader(game)]!.score;
}

/** Ends the game on its totals, or begins a play-off. After a correction, `turn` may be one that has yet to be played. */
export function settle(draft: Draft, turn: TurnState, unplayed = false): void {
  const { game } = draft;
  const order = seatsAfter(game, unplayed ? turn.seat + game.seats.length - 1 : turn.seat);
  const seats = order.filter((seat) => isLevel(game, seat));
  if (seats.length < 2) return draft.end(leader(game), 'HIGHEST_TOTAL');
  const goesOn = unplayed && seats[0] === turn.seat;
  draft.add('PlayOffBegan', { seats, turn: turn.number + Number(!goesOn) });
  for (const seat of order) if (!seats.includes(seat)) draft.add('SeatWentOut', { seat, reason: 'BEATEN' });
  if (!goesOn) nextTurn(draft, turn, seats[0]!);
}

function startTurn(draft: Draft, ended: TurnState, seat: number): void {
  const { game } = draft;
  const timeIsUp =
    game.timeCalled && game.playOff === null && passes(game, ended.seat, seat, game.starter ?? 0);
  // Time ends no game in which nobody has scored, or a whole table could be knocked out.
  if (timeIsUp && game.seats[leader(game)]!.entered) settle(draft, ended);
  else nextTurn(draft, ended, seat);
}

/** A seat that ends its turn without the lead is out, and the leader is passed over. */
function challengeLeader(draft: Draft, ended: TurnState): void {
  const { game } = draft;
  const leads = (seat: number): boolean => seat === leader(game) || isLevel(game, seat);
  if (!leads(ended.seat) && !game.seats[ended.seat]!.out) return putOut(draft, ended, ended.seat, 'BEATEN');
  const challenger = seatsAfter(game, ended.seat).find((seat) => !leads(seat));
  if (challenger === undefined) settle(draft, ended);
  else startTurn(draft, ended, challenger);
}

/** Begins the turn after `ended`, or ends the game if that was the last. */
export function passTurn(draft: Draft, ended: TurnState): void {
  const { game } = draft;
  const seat = seatsAfter(game, ended.seat)[0]!;
  if (game.closer === null) startTurn(draft, ended, seat);
  else if (endingIn(game).knockOut) challengeLeader(draft, ended);
  else if (passes(game, ended.seat, seat, game.closer)) settle(draft, ended);
  else startTurn(draft, ended, seat);
}

export function putOut(draft: Draft, turn: TurnState, seat: number, reason: OutReason): void {
  draft.add('SeatWentOut', { seat, reason });
  const left = seatsAfter(draft.game, seat);
  const takenOff = hasThirdRules(draft.game) && isTakenOff(draft.game, seat) && draft.game.closer === null;
  if (left.length <= (takenOff ? 0 : 1)) draft.end(left[0] ?? null, reason);
  else if (seat === turn.seat) passTurn(draft, turn);
}
