import { diceGameOf, endingOf, type Choice } from '@rollbook/rules';
import type { MoveCommand } from './commands.js';
import type { Draft } from './draft.js';
import type { GameInPlay } from './state.js';
import { chooseKeepIn, isLastThrow, judgeIn, turnForRoll } from './throw.js';
import { passTurn, putOut } from './turn-order.js';

type Roll = Extract<MoveCommand, { type: 'roll' }>;

function strategyOf({ strategy }: MoveCommand): { strategy?: string } {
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

function roll(draft: Draft, before: GameInPlay, command: Roll): void {
  const turn = turnForRoll(before.turn, command);
  const { seat, faces, entropy, piggyback } = command;
  const thrown = faces
    ? { seat, dice: turn.hand.map((id, index) => ({ id, face: faces[index]! })) }
    : draft.throwFromCup(seat, turn.hand, entropy);
  draft.add('DiceRolled', { ...thrown, ...(piggyback && { piggyback }), ...strategyOf(command) });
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

function bank(
  draft: Draft,
  { setup: { rules }, turn, seats, closer }: GameInPlay,
  by: { strategy?: string },
): void {
  const { seat, points } = turn;
  const { entered, score } = seats[seat]!;
  draft.add('PointsBanked', { seat, points, ...by });
  if (!entered) draft.add('SeatEntered', { seat });
  if (rules.bump)
    for (const [other, { out, score: total }] of seats.entries())
      if (!out && total === score + points) draft.add('SeatBumped', { seat: other, to: score });
  if (closer === null && score + points >= rules.target) {
    if (!endingOf(rules, seats.length).lastTurns) return draft.end(seat, 'TARGET_REACHED');
    draft.add('LastTurnsBegan', { seat });
  }
  passTurn(draft, turn);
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
      return draft.add('MoveUndone', { seat: command.seat, toVersion: game.undo!.version });
    case 'resign':
      return putOut(draft, game.turn, command.seat, 'RESIGNED');
  }
}
