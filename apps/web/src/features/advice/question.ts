import type { VariablesOf } from '@rollbook/client';
import { text } from '@rollbook/messages';
import {
  diceGameOf,
  diceOf,
  findPreset,
  resolveRules,
  ruleSetIn,
  SUN,
  type HouseRules,
  type Rules,
} from '@rollbook/rules';
import { mayEnterWithNothing } from '@rollbook/strategy';
import { numberIn, t } from '../../ui/words.js';
import type { ADVICE } from './documents.js';

export type AdviceInput = VariablesOf<typeof ADVICE>['input'];

/** The form's fields, under their names in the address. */
export const LABELS = {
  preset: text('Game'),
  rules: text('House rules'),
  piggyback: text('A piggyback'),
  points: text('Points this turn'),
  dice: text('Dice in hand'),
  sun: text('The Sun die is in hand'),
  flash: text('Flash to clear'),
  faces: text('Faces thrown'),
  score: text('Your score'),
  others: text('Other scores'),
  strikes: text('Farkles in a row'),
  entered: text('On the board'),
} as const;

export type Field = keyof typeof LABELS;
export type TypedQuestion = Readonly<Record<Field, string>>;

const FIELDS = Object.keys(LABELS) as Field[];
const BLANK = Object.fromEntries(FIELDS.map((field) => [field, ''])) as TypedQuestion;

/** A question to start from. */
export function exampleFor(preset: string): TypedQuestion {
  const wimpout = findPreset(preset)?.rules.game === 'wimpout';
  return { ...BLANK, preset, points: wimpout ? '35' : '350', dice: '3' };
}

export function questionIn(search: URLSearchParams): TypedQuestion {
  const preset = search.get('preset') ?? 'farkle-classic';
  const given = FIELDS.filter((field) => field !== 'preset' && search.has(field));
  if (given.every((field) => field === 'rules'))
    return { ...exampleFor(preset), rules: search.get('rules') ?? '' };
  return { ...BLANK, preset, ...Object.fromEntries(given.map((field) => [field, search.get(field)])) };
}

/** It always holds the points, since a preset by itself stands for its example. */
export function searchFor(question: TypedQuestion): URLSearchParams {
  const dice = facesIn(question) ? '' : question.dice;
  const fields = Object.entries({ ...question, dice, points: question.points.trim() || '0' });
  return new URLSearchParams(fields.filter(([, typed]) => typed.trim() !== ''));
}

export const hasSun = (rules: Rules): boolean => diceOf(rules).flat().includes(SUN);

function ruleSetAsked({ preset, rules }: TypedQuestion): ReturnType<typeof ruleSetIn> {
  return ruleSetIn(new URLSearchParams({ preset, rules: rules || '{}' }));
}

/** None where they cannot be played. */
export function houseRulesAsked(question: TypedQuestion): HouseRules {
  const set = ruleSetAsked(question);
  return 'problem' in set ? {} : set.houseRules;
}

/** Null for a preset that does not exist. */
export function rulesAsked(question: TypedQuestion): Rules | null {
  const resolved = resolveRules(question.preset, houseRulesAsked(question));
  return 'rules' in resolved ? resolved.rules : null;
}

export const hasPiggyback = (rules: Rules): boolean =>
  diceGameOf(rules).mayPiggyback(rules, { score: 0, entered: true }, 0);

/** 2,500 is one number, since no score is 2. In 50,350 and 0,500 the comma parts two scores. */
function withoutThousandsMarks(typed: string, rules: Rules): string {
  const { pointStep } = diceGameOf(rules);
  return typed.replace(
    /(?<!\d)(\d{1,2}|\d{3}(?!,))([,.'’])(\d{3})\b/g,
    (whole, head: string, mark: string, tail: string) => {
      const twoScores =
        mark === ',' && !tail.startsWith('0') && (rules.target < 1000 || Number(head) % pointStep === 0);
      return twoScores ? whole : head + tail;
    },
  );
}

function numbersIn(question: TypedQuestion, rules: Rules, field: Field, most = Infinity): number[] {
  const lone = numberIn(question[field]);
  if (most === 1 && Math.abs(lone) < 1e9) return [lone];
  const typed = withoutThousandsMarks(question[field].normalize('NFKC').replace(/[−–]/g, '-'), rules);
  const words = typed.split(/[\s,;]+/).filter((word) => word !== '');
  if (words.length > most || !words.every((word) => /^-?\d{1,9}$/.test(word)))
    throw new RangeError(
      t('{label} must be {one, select, true {a whole number} other {whole numbers}}.', {
        label: t(LABELS[field]),
        one: most === 1,
      }),
    );
  return words.map(Number);
}

export function facesIn({ faces }: TypedQuestion): string[] | null {
  const typed = faces
    .normalize('NFKC')
    .toUpperCase()
    .match(/10|SUN|SOL|SONNE|[^\s,;]/g);
  return typed?.map((face) => (/^[S*]/.test(face) ? SUN : face)) ?? null;
}

/** The API takes the Sun die last. It is the die that shows the Sun, or else the last that was typed with one of its faces. */
function throwIn(question: TypedQuestion, rules: Rules): Pick<AdviceInput, 'faces' | 'sunInHand'> {
  const faces = facesIn(question);
  const sunInHand = question.sun !== 'no';
  if (!faces || !hasSun(rules)) return { faces, sunInHand };
  const dice = diceOf(rules);
  const sun = faces.indexOf(SUN);
  if (sun < 0 && !sunInHand) return { faces, sunInHand };
  const black = sun < 0 ? faces.findLastIndex((face) => dice.at(-1)!.includes(face)) : sun;
  if (black < 0) return { faces, sunInHand: faces.length >= dice.length };
  return { faces: [...faces.toSpliced(black, 1), faces[black]!], sunInHand: true };
}

/** The typed scores, from the asker's. */
function scoresIn(question: TypedQuestion, rules: Rules): number[] {
  const [score] = numbersIn(question, rules, 'score', 1);
  const others = numbersIn(question, rules, 'others');
  const none = score === undefined && others.length + numbersIn(question, rules, 'strikes').length === 0;
  return none ? [] : [score ?? 0, ...others];
}

/** For each seat, whether it is on the board. Null where its score settles that, and none while a score cannot be read. */
export function enteredIn(question: TypedQuestion, rules: Rules): (boolean | null)[] {
  const said = question.entered.split(',');
  const open = rules.opening > 0 && mayEnterWithNothing(rules);
  try {
    return scoresIn(question, rules).map((score, seat) =>
      open && score <= 0 ? (said[seat] ? said[seat] === 'yes' : score < 0) : null,
    );
  } catch (error) {
    if (error instanceof RangeError) return [];
    throw error;
  }
}

/** What cannot be read is a RangeError. Whether the position can arise is checked later. */
export function inputOf(question: TypedQuestion): AdviceInput {
  const rules = rulesAsked(question);
  if (!rules)
    throw new RangeError(
      t('There is no game called “{preset}”. Choose one from the list.', { preset: question.preset }),
    );
  const set = ruleSetAsked(question);
  if ('problem' in set) throw new RangeError(t(set.problem));
  const scores = scoresIn(question, rules);
  const entered = enteredIn(question, rules);
  const strikes = numbersIn(question, rules, 'strikes');
  const thrown = throwIn(question, rules);
  return {
    preset: question.preset,
    houseRules: set.houseRules,
    piggyback: question.piggyback === 'yes' && hasPiggyback(rules),
    points: numbersIn(question, rules, 'points', 1)[0] ?? 0,
    dice: thrown.faces ? null : (numbersIn(question, rules, 'dice', 1)[0] ?? null),
    flash: question.flash || null,
    ...thrown,
    seats: scores.map((total, seat) => ({
      score: total,
      strikes: strikes[seat] ?? 0,
      // A 0 that is not ticked is left to the server, which knows that an opening throw enters.
      entered: total === 0 && !entered[seat] ? null : entered[seat],
    })),
  };
}
