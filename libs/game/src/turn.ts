import { diceGameOf, endingOf, type Choice } from '@rollbook/rules';
import { mixFor, seatsThatCount } from './chains/shares.js';
import type { MoveCommand } from './commands.js';
import type { Draft } from './draft.js';
import type { Mixed } from './events.js';
import { turnsOn } from './sheet.js';
import { hasThirdRules, seatsAfter, type GameInPlay } from './state.js';
import { chooseKeepIn, isLastThrow, judgeIn, turnForRoll } from './throw.js';
import { leader, passTurn, putOut, settle } from './turn-order.js';
import { resignedSinceMove } from './undo.js';

type Roll = Extract<MoveCommand, { type: 'roll' }>;

function strategyOf({ strategy }: Pick<MoveCommand, 'strategy'>): { strategy?: string } {
  return strategy === undefined ? {} : { strategy };
}

function bust(draft: Draft, { setup: { rules }, turn, seats }: GameInPlay): void {
  const { seat } = turn;
  const penalty = diceGameOf(rules).penalty(rules);
  const strikes = penalty ? seats[seat]!.strikes + 1 : 0;
  draft.add('TurnBusted', { seat, lost: turn.points, strikes });
  if (strikes === penalty?.after) draft.add('PenaltyCharged', { seat, points: penalty.points });
  passTurn(draft, turn);
}

function roll(draft: Draft, game: GameInPlay, command: Roll): void {
  if (!game.terms.sharedDice) return throwHand(draft, game, command, {});
  const { seat, entropy, piggyback, present = [] } = command;
  const request = {
    seat,
    ...(entropy !== undefined && { entropy }),
    ...(piggyback && { piggyback }),
    ...strategyOf(command),
  };
  const asked = seatsThatCount(game, seat, present);
  if (asked.length > 0) draft.add('ThrowRequested', { ...request, asked });
  else throwHand(draft, game, request, mixFor(game, request, []));
}

/** Drafts the throw of the seat on turn, and all that follows from it. */
export function throwHand(
  draft: Draft,
  before: GameInPlay,
  command: Pick<Roll, 'faces' | 'entropy' | 'piggyback' | 'strategy'>,
  mixed: Mixed,
): void {
  const turn = turnForRoll(before.turn, command);
  const { seat } = turn;
  const { faces, entropy, piggyback } = command;
  const thrown = faces
    ? { seat, dice: turn.hand.map((id, index) => ({ id, face: faces[index]! })) }
    : draft.throwFromCup(seat, turn.hand, entropy, mixed.mix);
  draft.add('DiceRolled', { ...thrown, ...mixed, ...(piggyback && { piggyback }), ...strategyOf(command) });
  const game = draft.game as GameInPlay;
  switch (judgeIn(game).outcome) {
    case 'KEEP':
      return;
    case 'VOID':
      return draft.add('ThrowVoided', { seat, flash: turn.flash! });
    case 'BUST':
      return bust(draft, game);
    case 'INSTANT_WIN':
      return draft.end(seat, 'INSTANT_WIN');
    case 'SUPERNOVA':
      return putOut(draft, turn, seat, 'SUPERNOVA');
  }
}

function setAside(draft: Draft, game: GameInPlay, command: MoveCommand & Choice): void {
  const { seat } = game.turn;
  const ruling = chooseKeepIn(game, command);
  if ('objections' in ruling) throw new Error('An illegal keep drew no objection');
  const { dice, points, sunAs, flash } = ruling.keep;
  draft.add('DiceSetAside', {
    seat,
    dice,
    points,
    ...(sunAs === null ? {} : { sunAs }),
    ...(flash === null ? {} : { flash }),
    ...strategyOf(command),
  });
  if (game.setup.rules.openingThrow && !game.seats[seat]!.entered) draft.add('SeatEntered', { seat });
  if (isLastThrow(game)) bank(draft, draft.game as GameInPlay, {});
}

function bank(draft: Draft, { setup: { rules }, turn, seats }: GameInPlay, by: { strategy?: string }): void {
  const { seat, points } = turn;
  const { entered, score } = seats[seat]!;
  draft.add('PointsBanked', { seat, points, ...by });
  if (!entered) draft.add('SeatEntered', { seat });
  if (rules.bump)
    for (const [other, { out, score: total }] of seats.entries())
      if (!out && total === score + points) draft.add('SeatBumped', { seat: other, to: score });
  checkTarget(draft, seat);
  if (draft.game.phase === 'PLAYING') passTurn(draft, turn);
}

/** Ends the game, or begins the last turns, if this seat is the first to reach the target. */
function checkTarget(draft: Draft, seat: number): void {
  const {
    setup: { rules },
    seats,
    closer,
  } = draft.game;
  const { score, out } = seats[seat]!;
  if (closer !== null || out || score < rules.target) return;
  if (endingOf(rules, seatsAfter(draft.game, seat).length).lastTurns) draft.add('LastTurnsBegan', { seat });
  else draft.end(seat, 'TARGET_REACHED');
}

function scoreTurn(draft: Draft, seat: number, points: number): void {
  draft.add('TurnStated', { seat, points });
  const game = draft.game as GameInPlay;
  if (points > 0) bank(draft, game, {});
  else bust(draft, game);
}

function correctTurn(draft: Draft, turn: number, to: number): void {
  const { seat, points: from } = turnsOn(draft.game.sheet).find(({ number }) => number === turn)!;
  draft.add('TurnCorrected', { seat, turn, from, to });
  checkTarget(draft, seat);
  const { game } = draft;
  if (game.phase === 'PLAYING' && game.closer !== null && game.playOff === null && hasThirdRules(game))
    recountLastTurns(draft, game);
}

/** After a correction, the last turns run as if it had been written down right: nobody plays on from the target. */
function recountLastTurns(draft: Draft, game: GameInPlay): void {
  const { setup, seats, turn, closer } = game;
  if (endingOf(setup.rules).knockOut) return void (leader(game) === turn.seat && passTurn(draft, turn));
  const latestTurn = new Map(turnsOn(game.sheet).map(({ seat, number }) => [seat, number]));
  const [first = closer!] = [...latestTurn.keys()]
    .filter((seat) => seats[seat]!.score >= setup.rules.target && (!seats[seat]!.out || seat === closer))
    .sort((a, b) => latestTurn.get(a)! - latestTurn.get(b)!);
  if (first !== closer) draft.add('LastTurnsBegan', { seat: first });
  // Everyone else has had a turn since.
  if (first === turn.seat) settle(draft, turn, true);
}

/** The highest total wins, unless it was never scored or had nobody to beat. */
function endGame(draft: Draft, game: GameInPlay): void {
  const ahead = leader(game);
  draft.end(game.seats.length > 1 && game.seats[ahead]!.entered ? ahead : null, 'STOPPED');
}

function undo(draft: Draft, game: GameInPlay, seat: number): void {
  const out = resignedSinceMove(game);
  draft.add('MoveUndone', { seat, toVersion: game.undo!.version, ...(out.length > 0 && { out }) });
}

/** Drafts a legal move and all that follows from it. */
export function play(draft: Draft, game: GameInPlay, command: MoveCommand): void {
  switch (command.type) {
    case 'roll':
      return roll(draft, game, command);
    case 'setAside':
      return setAside(draft, game, command);
    case 'bank':
      return bank(draft, game, strategyOf(command));
    case 'undo':
      return undo(draft, game, command.seat);
    case 'resign':
      return putOut(draft, game.turn, command.seat, 'RESIGNED');
    case 'scoreTurn':
      return scoreTurn(draft, command.seat, command.points);
    case 'correctTurn':
      return correctTurn(draft, command.turn, command.points);
    case 'returnSeat':
      return draft.add('SeatReturned', { seat: command.seat });
    case 'endGame':
      return endGame(draft, game);
  }
}
