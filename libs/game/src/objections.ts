import { list, msg, type Message } from '@rollbook/messages';
import { diceGameOf, isExact, type Objection } from '@rollbook/rules';
import type { Move, MoveCommand } from './commands.js';
import { objectOnSheet } from './sheet-objections.js';
import { diceSourceOf, type Game, type GameInPlay } from './state.js';
import { chooseKeepIn, turnForRoll } from './throw.js';

type Roll = Extract<Move, { type: 'roll' }>;

const SET_ASIDE_FIRST: Objection = {
  rule: 'turn.set-aside-first',
  message: msg('Set aside some scoring dice from your throw first.'),
};

export const THROW_PENDING: Objection = { rule: 'dice.request', message: msg('The dice are being thrown.') };

function impossibleThrow({ setup, turn }: GameInPlay, roll: Roll): Message | null {
  const { faces } = roll;
  if (diceSourceOf(setup) === 'SERVER')
    return faces ? msg('The server rolls the dice in this game. Roll without naming faces.') : null;
  const { hand } = turnForRoll(turn, roll);
  const { length } = hand;
  if (faces?.length !== length)
    return msg('Enter {length, plural, one {one face} other {# faces}}, one for each die in hand.', {
      length,
    });
  const { dice } = diceGameOf(setup.rules);
  const id = hand.find((die, index) => !dice[die]!.includes(faces[index]!));
  return id === undefined
    ? null
    : msg('Die {id} has no such face. It shows {faces}.', { id, faces: list('comma', dice[id]!) });
}

function objectToRoll(game: GameInPlay, roll: Roll): Objection[] {
  const objections = game.turn.step === 'KEEP' ? [SET_ASIDE_FIRST] : [];
  if (roll.piggyback && game.turn.piggyback === null)
    objections.push({
      rule: 'roll.no-piggyback',
      message: msg('No piggyback is on offer. Roll the dice in your own hand.'),
    });
  const message = impossibleThrow(game, roll);
  return message === null ? objections : [...objections, { rule: 'dice.impossible-throw', message }];
}

/** Every rule that stops the seat on turn from banking now. */
export function objectToBank({ setup: { rules }, turn, seats }: GameInPlay): Objection[] {
  const objections: Objection[] = [];
  if (turn.step === 'KEEP') objections.push(SET_ASIDE_FIRST);
  else if (turn.step !== 'CHOOSE')
    objections.push({
      rule: 'turn.roll-first',
      message: msg('Roll and set aside some scoring dice before you bank.'),
    });
  else if (isExact(rules) && seats[turn.seat]!.score + turn.points === rules.target) return objections;
  objections.push(...diceGameOf(rules).objectToBank(turn, rules));
  if (!seats[turn.seat]!.entered && turn.points < rules.opening) {
    objections.push({
      rule: 'bank.below-opening',
      message: msg('Your first bank needs {least} points and you have {points}. Roll again.', {
        least: rules.opening,
        points: turn.points,
      }),
    });
  }
  if (turn.points < rules.minimumBank) {
    objections.push({
      rule: 'bank.below-minimum',
      message: msg('A bank needs {least} points and you have {points}. Roll again.', {
        least: rules.minimumBank,
        points: turn.points,
      }),
    });
  }
  return objections;
}

function objectToUndo({ setup, undo, resigned }: GameInPlay, seat: number): Objection[] {
  if (diceSourceOf(setup) === 'SERVER')
    return [{ rule: 'undo.table-only', message: msg('Only a game with table dice has an undo.') }];
  if (undo === null || resigned.includes(undo.turn.seat))
    return [{ rule: 'undo.latest-move', message: msg('There is no move to undo.') }];
  if (undo.turn.seat === seat) return [];
  return [
    { rule: 'undo.latest-move', message: msg('Only the player who made the latest move can undo it.') },
  ];
}

export function notInPlay({ phase }: Game): Objection {
  const message =
    phase === 'FINISHED'
      ? msg('This game is over. Start a new one to play again.')
      : msg('This game has not started. Start it once every seat is filled.');
  return { rule: 'game.not-in-play', message };
}

/** Every rule that a move breaks, the most helpful first. None means that it is legal. */
export function objectTo(game: Game, command: MoveCommand): readonly Objection[] {
  if (game.phase !== 'PLAYING') return [notInPlay(game)];
  const { type } = command;
  if (type === 'scoreTurn' || type === 'correctTurn' || type === 'returnSeat' || type === 'endGame')
    return objectOnSheet(game, command);
  // A mistyped Supernova can be undone by the seat that it put out.
  if (command.type === 'undo') return objectToUndo(game, command.seat);
  const { turn } = game;
  if (game.seats[command.seat]?.out !== false)
    return [{ rule: 'turn.not-yours', message: msg('You are out of this game, so you can only watch.') }];
  if (command.type === 'resign') return [];
  if (command.seat !== turn.seat)
    return [{ rule: 'turn.not-yours', message: msg('It is not your turn. Wait for it to come round.') }];
  if (command.type === 'roll') return objectToRoll(game, command);
  if (command.type === 'bank') return objectToBank(game);
  if (turn.step !== 'KEEP')
    return [{ rule: 'turn.roll-first', message: msg('There is no throw to keep from. Roll first.') }];
  const ruling = chooseKeepIn(game, command);
  return 'objections' in ruling ? ruling.objections : [];
}

/** The rules by which the hot dice that a keep has just brought back must be rolled. */
export function hotDiceObjections(game: GameInPlay): Objection[] {
  return objectToBank(game).filter(({ rule }) => rule === 'wimpout.must-roll-on' || rule === 'bank.hot-dice');
}
