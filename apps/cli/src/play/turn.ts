import {
  describeChase,
  diceSourceOf,
  lastTurnName,
  limitsOf,
  turnOf,
  type GameInPlay,
  type Move,
} from '@rollbook/game';
import { english, timeSpan } from '@rollbook/messages';
import type { Keep } from '@rollbook/rules';
import { isSunDie } from '../terminal/dice-art.js';
import type { Prompter } from '../terminal/prompter.js';
import { choose, type Parsed } from '../terminal/questions.js';
import { columns, fill, paragraph } from '../terminal/text.js';
import { distinction, distinctKeeps, objectAfter, onTarget, readMove, spell } from './read-move.js';

const MAX_HINTS = 8;

export function adviceLines(game: GameInPlay, labels: readonly string[]): string[] {
  const chase = describeChase(game, game.turn.points, labels);
  const { least = 0, most } = limitsOf(game) ?? {};
  const warnings = [
    chase !== null && `${english(lastTurnName(game))}. ${english(chase)}`,
    least > 0 && `To enter, this throw must make ${least}.`,
    most === 0 && 'You are exactly on the target. A bank wins, and any throw is a bust.',
  ];
  return [...warnings.flatMap((text) => (text ? paragraph(text, 'yellow') : [])), ...moveLines(game)];
}

/** What the seat on turn may keep, or why it must roll. */
function moveLines(game: GameInPlay): string[] {
  const { step, bankObjection } = turnOf(game);
  if (step === 'CHOOSE' && bankObjection) return paragraph(english(bankObjection.message), 'magenta');
  if (step !== 'KEEP') return [];
  const hints = [...new Set(distinctKeeps(game).map((keep) => `${spell(game, keep)} for ${keep.points}`))];
  const shown = hints.length > MAX_HINTS ? [...hints.slice(0, MAX_HINTS - 2), '…', hints.at(-1)!] : hints;
  const opening = `You ${hints.length > 1 ? 'may' : 'must'} keep ${shown[0]}`;
  return fill([opening, ...shown.slice(1)], ' · ', columns() - 2).map((line) => `  ${line}`);
}

/** Under a clock, the question opens with the time left as it is asked. */
export function questionFor(game: GameInPlay, left: number | null): string {
  return left === null ? moveQuestion(game) : `(${english(timeSpan(left))} left) ${moveQuestion(game)}`;
}

const countDice = (hand: readonly number[]): string => (hand.length === 1 ? '1 die' : `${hand.length} dice`);

function moveQuestion(game: GameInPlay): string {
  const { step, hand, canBank, points, piggyback } = turnOf(game);
  if (step === 'KEEP') return `Keep which dice? [${spell(game, distinctKeeps(game)[0]!)}]`;
  const dice = countDice(hand);
  const offer = piggyback && `piggyback on ${piggyback.points} with ${countDice(piggyback.hand)}`;
  if (diceSourceOf(game.setup) === 'TABLE') {
    const order = hand.some((id) => isSunDie(game.setup.rules, id)) ? ', the Sun die last' : '';
    const other = offer ? `, or p and the faces to ${offer}` : canBank ? `, or b to bank ${points}` : '';
    return `Faces of the ${dice} thrown${order}${other}:`;
  }
  if (offer) return `Roll ${dice} or ${offer}? (r/p) [roll]`;
  return canBank
    ? `Roll ${dice} or bank ${points}? (r/b) [${onTarget(game) ? 'bank' : 'roll'}]`
    : `Roll ${dice}? [roll]`;
}

function whichKeep(io: Prompter, game: GameInPlay, keeps: readonly Keep[]): Promise<Keep> | Keep | undefined {
  if (keeps.length < 2) return keeps[0];
  const options = keeps.map((keep) => {
    const face = keep.sunAs ?? keep.flash;
    const aliases =
      keeps.filter((other) => (other.sunAs ?? other.flash) === face).length > 1
        ? []
        : [`${face}`, `${face}s`];
    return { label: distinction(game, keep), note: `${keep.points} points`, value: keep, aliases };
  });
  return choose(io, 'Which do you mean?', options);
}

/** The moves that a line asks for, after a question if it can mean several. */
export async function movesFor(io: Prompter, game: GameInPlay, line: string): Promise<Parsed<Move[]>> {
  const wish = readMove(game, line);
  if ('problem' in wish) return wish;
  const { keeps, then } = wish.value;
  const keep = await whichKeep(io, game, keeps);
  const problem = keep && then && objectAfter(game, keep, then);
  if (problem) return { problem: `${problem} Nothing has been kept yet.` };
  const setAside: Move[] = keep
    ? [{ type: 'setAside', dice: keep.dice, sunAs: keep.sunAs, flash: keep.flash }]
    : [];
  return { value: then ? [...setAside, then] : setAside };
}
