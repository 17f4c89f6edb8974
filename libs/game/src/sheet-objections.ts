import { msg, type Message } from '@rollbook/messages';
import { diceGameOf, isExact, keepsOf, throwsOf, type Objection, type Rules } from '@rollbook/rules';
import type { SheetMove } from './commands.js';
import { corrected, MAX_CORRECTIONS, turnsOn, type SheetTurn } from './sheet.js';
import { diceSourceOf, fullHand, hasThirdRules, type GameInPlay } from './state.js';
import { isLastThrow } from './throw.js';

/** How far a stated turn may go, and may take a total past the target, in steps. It bounds the work of an analysis. */
const MAX_STEPS = 2000;

export const REAL_DICE_ONLY: Objection = {
  rule: 'table.real-dice-only',
  message: msg('The server rolls the dice in this game, so its scores and seats cannot be set by hand.'),
};

const TURN_BEGUN: Objection = {
  rule: 'table.turn-begun',
  message: msg('This turn is being entered throw by throw. Finish it or undo it first.'),
};

const impossible = (message: Message): Objection[] => [{ rule: 'table.impossible-total', message }];

function oneThrowMakes(rules: Rules, points: number): boolean {
  return throwsOf(rules, { dice: fullHand(rules), flash: null }).some(({ thrown }) =>
    keepsOf(rules, thrown, null).some((keep) => keep.points === points),
  );
}

/** Why a turn cannot have made `points`, which would leave its seat at `total`. */
function objectToPoints(
  game: GameInPlay,
  points: number,
  total: number,
  entered: boolean,
  lastThrow = isLastThrow(game),
): Objection[] {
  const { rules } = game.setup;
  const { pointStep, name } = diceGameOf(rules);
  if (points < 0) return impossible(msg('No turn makes less than 0. A penalty is taken off by itself.'));
  if (points % pointStep !== 0)
    return impossible(
      msg('No turn of {name} makes {points}: every score is a multiple of {pointStep}.', {
        name,
        points,
        pointStep,
      }),
    );
  if (Math.max(points, total - rules.target) > MAX_STEPS * pointStep)
    return impossible(
      msg('{points} is too many. A turn may make, or pass the target by, at most {most}.', {
        points,
        most: MAX_STEPS * pointStep,
      }),
    );
  if (isExact(rules) && total > rules.target)
    return [
      {
        rule: 'keep.past-target',
        message: msg('{points} makes {total}, which is past the exact target of {target}.', {
          points,
          total,
          target: rules.target,
        }),
      },
    ];
  if (points === 0) return [];
  const anyBank = lastThrow || (isExact(rules) && total === rules.target);
  const objections: Objection[] = [];
  if (!entered && points < rules.opening && (rules.openingThrow || !anyBank))
    objections.push({
      rule: 'bank.below-opening',
      message: msg('A first bank needs {least} points, not {points}.', { least: rules.opening, points }),
    });
  if (points < rules.minimumBank && !anyBank)
    objections.push({
      rule: 'bank.below-minimum',
      message: msg('A bank needs {least} points, not {points}.', { least: rules.minimumBank, points }),
    });
  return objections;
}

function objectToScore(game: GameInPlay, seat: number, points: number): readonly Objection[] {
  const {
    setup: { rules },
    seats,
    turn,
  } = game;
  if (seat !== turn.seat)
    return [{ rule: 'turn.not-yours', message: msg('It is not your turn. Wait for it to come round.') }];
  if (turn.lastThrow.length > 0) return [TURN_BEGUN];
  const { score, entered } = seats[seat]!;
  const objections = objectToPoints(game, points, score + points, entered);
  // A piggyback adds another turn's points to the throw.
  const alone = isLastThrow(game) && !diceGameOf(rules).mayPiggyback(rules, seats[seat]!, 0);
  if (objections.length > 0 || points === 0 || !alone || oneThrowMakes(rules, points)) return objections;
  return impossible(msg('A last turn is one throw, and no throw makes {points}.', { points }));
}

/** Why a seat's turns, one of which is being corrected, would begin with a bank that is too small. */
function objectToOpening(rules: Rules, turns: readonly SheetTurn[]): Objection[] {
  const first = turns.find(({ points, opened }) => points > 0 || opened);
  if (!first || first.opened || first.points >= rules.opening) return [];
  const anyBank = first.lastThrow || (isExact(rules) && first.points === rules.target);
  if (anyBank && !rules.openingThrow) return [];
  const message = msg(
    'A first bank needs {least} points, and that would make it the {points} of round {round}.',
    { least: rules.opening, points: first.points, round: first.round },
  );
  return [{ rule: 'bank.below-opening', message }];
}

function objectToCorrection(game: GameInPlay, number: number, points: number): readonly Objection[] {
  const refused = (message: Message): Objection[] => [{ rule: 'table.correction', message }];
  if (game.turn.lastThrow.length > 0) return [TURN_BEGUN];
  if (game.corrections >= MAX_CORRECTIONS)
    return refused(msg('A game takes at most {most} corrections.', { most: MAX_CORRECTIONS }));
  const turns = turnsOn(game.sheet);
  const old = turns.find((turn) => turn.number === number);
  if (!old) return refused(msg('Turn {number} has no score to correct.', { number }));
  if (old.points === points)
    return refused(msg('Turn {number} stands at {points} already.', { number, points }));
  if (number < (game.playOff ?? 0))
    return refused(
      msg('The play-off rests on that turn. Undo back to before the play-off, and correct it then.'),
    );
  const { seat } = old;
  const entered = turns.some((turn) => turn.seat === seat && turn.number < number && turn.points > 0);
  const total = corrected(game, { seat, turn: number, to: points }).seats[seat]!.score;
  if (game.seats[seat]!.out && total >= game.setup.rules.target && total > game.seats[seat]!.score)
    return refused(msg('That would take a seat that has left to the target. Bring the seat back first.'));
  if (!hasThirdRules(game))
    return objectToPoints(game, points, total, entered || game.setup.rules.openingThrow);
  const column = turns.flatMap((turn) =>
    turn.seat !== seat ? [] : turn === old ? { ...old, points } : turn,
  );
  return [
    ...objectToPoints(game, points, total, true, old.lastThrow ?? false),
    ...objectToOpening(game.setup.rules, column),
  ];
}

/** Every rule that a move on the score sheet breaks. */
export function objectOnSheet(
  game: GameInPlay,
  move: SheetMove & { readonly seat: number },
): readonly Objection[] {
  if (diceSourceOf(game.setup) === 'SERVER') {
    const botsAlone = game.seats.every(({ kind, out }) => out || kind === 'BOT');
    return move.type === 'endGame' && botsAlone ? [] : [REAL_DICE_ONLY];
  }
  switch (move.type) {
    case 'scoreTurn':
      return objectToScore(game, move.seat, move.points);
    case 'correctTurn':
      return objectToCorrection(game, move.turn, move.points);
    case 'returnSeat':
      return game.resigned.includes(move.seat) && game.closer === null
        ? []
        : [
            {
              rule: 'table.return',
              message: msg('Only a seat that resigned can return, and not in the last turns.'),
            },
          ];
    case 'endGame':
      return [];
  }
}
