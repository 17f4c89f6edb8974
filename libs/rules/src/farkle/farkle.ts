import { msg } from '@rollbook/messages';
import type { Objection } from '../catalogue.js';
import type { AfterKeep, DiceGame, Judgement, ScorePart } from '../dice-game.js';
import { diceWithIds, facesOf, holdsAll, idsOf, type Choice, type Die, type Keep } from '../dice.js';
import { FARKLE_OPTIONS } from './options.js';
import { FARKLE_PRESETS } from './presets.js';
import type { FarkleRules } from './rules.js';
import { farkleScoringTable } from './scoring-table.js';
import { bestSplit, countFaces } from './scoring.js';

const FACES = ['1', '2', '3', '4', '5', '6'];

const TOXIC_TWOS = { rule: 'farkle.toxic-twos', words: msg('four or more 2s are toxic') } as const;

/** As bits, the dice that can score only in a combination of five or six. Knowing them spares most of the search. */
function idleDice(thrown: readonly Die[]): number {
  const isIdle = ({ face }: Die): boolean =>
    face !== '1' && face !== '5' && thrown.filter((die) => die.face === face).length < 3;
  return thrown.reduce((bits, die, index) => (isIdle(die) ? bits | (1 << index) : bits), 0);
}

const sizeOf = (subset: number): number => (subset === 0 ? 0 : (subset & 1) + sizeOf(subset >> 1));

function judge(rules: FarkleRules, thrown: readonly Die[]): Judgement {
  if (rules.sixAlikeWins && countFaces(thrown).includes(6)) return { outcome: 'INSTANT_WIN' };
  if (rules.toxicTwos && countFaces(thrown)[1]! >= 4) return { outcome: 'BUST', cause: TOXIC_TWOS };
  const keeps: Keep[] = [];
  const add = (dice: readonly Die[], points: number): void => {
    keeps.push({ dice: idsOf(dice), sunAs: null, flash: null, points });
  };
  const idle = idleDice(thrown);
  for (let subset = 1; subset < 1 << thrown.length; subset++) {
    if (subset & idle && sizeOf(subset) < 5) continue;
    const dice = thrown.filter((_, index) => subset & (1 << index));
    const split = bestSplit(rules, dice);
    if (split) add(dice, split.points);
  }
  if (keeps.length === 0 && thrown.length === 6 && rules.nothing > 0) add(thrown, rules.nothing);
  if (keeps.length === 0) return { outcome: 'BUST' };
  return {
    outcome: 'KEEP',
    keeps: keeps.sort((a, b) => b.points - a.points || a.dice.length - b.dice.length),
  };
}

function objectToKeep(thrown: readonly Die[], keeps: readonly Keep[], choice: Choice): Objection[] {
  const objections: Objection[] = [];
  const scoringPart = keeps.filter((keep) => holdsAll(choice.dice, keep.dice));
  if (!scoringPart.some((keep) => keep.dice.length === choice.dice.length)) {
    const idle = diceWithIds(thrown, choice.dice).filter((die) => !scoringPart[0]?.dice.includes(die.id));
    const example = diceWithIds(thrown, (scoringPart[0] ?? keeps[0]!).dice);
    objections.push({
      rule: 'keep.not-scoring',
      message: msg(
        '{idle} would score nothing in this keep. Keep only dice that score, such as the {example}.',
        { idle: facesOf(idle), example: facesOf(example) },
      ),
    });
  }
  if (choice.sunAs != null || choice.flash != null) {
    objections.push({
      rule: 'wimpout.sun',
      message: msg('Farkle has no Sun and no flash. Name only the dice.'),
    });
  }
  return objections;
}

function objectToBank({ hotDice }: AfterKeep, { mustRollHotDice, diceCount }: FarkleRules): Objection[] {
  return hotDice && mustRollHotDice
    ? [
        {
          rule: 'bank.hot-dice',
          message: msg(
            'You scored with all {diceCount, plural, =5 {five} other {six}} dice, so you must roll them again.',
            { diceCount },
          ),
        },
      ]
    : [];
}

function scoreParts(rules: FarkleRules, thrown: readonly Die[], keep: Keep): ScorePart[] {
  const split = bestSplit(rules, diceWithIds(thrown, keep.dice));
  return split
    ? [...split.parts]
    : [{ rule: 'farkle.nothing', label: msg('six dice of nothing'), points: rules.nothing }];
}

export const FARKLE: DiceGame<FarkleRules> = {
  name: 'Farkle',
  pointStep: 50,
  dice: Array.from({ length: 6 }, () => FACES),
  presets: FARKLE_PRESETS,
  options: FARKLE_OPTIONS,
  judge,
  objectToKeep,
  objectToBank,
  // No piggyback on points that already reach an exact target, since any keep would overshoot it.
  mayPiggyback: ({ piggyback, opening, exactTarget, target }, { score, entered }, points) =>
    piggyback && (entered || opening === 0) && !(exactTarget && score + points >= target),
  scoreParts,
  scoringTable: farkleScoringTable,
  penalty: (rules) => rules.penalty,
};
