import { graphql, type VariablesOf } from '@rollbook/client';
import { diceGameOf, findPreset, SUN, type Rules } from '@rollbook/rules';

export const ADVICE = graphql(`
  query Advice($input: AdviceInput!) {
    advice(input: $input) {
      measure
      exact
      bustChance
      bankObjection {
        message
      }
      alternatives {
        text
        value
      }
    }
  }
`);

export type AdviceInput = VariablesOf<typeof ADVICE>['input'];

/** The form's fields, under their names in the address. */
export const LABELS = {
  preset: 'Game',
  points: 'Points this turn',
  dice: 'Dice in hand',
  sun: 'The Sun die is in hand',
  flash: 'Flash to clear',
  faces: 'Faces thrown',
  score: 'Your score',
  others: 'Other scores',
  strikes: 'Farkles in a row',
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
  if (given.length === 0) return exampleFor(preset);
  return { ...BLANK, preset, ...Object.fromEntries(given.map((field) => [field, search.get(field)])) };
}

/** It always holds the points, since a preset by itself stands for its example. */
export function searchFor(question: TypedQuestion): URLSearchParams {
  const fields = Object.entries({ ...question, points: question.points.trim() || '0' });
  return new URLSearchParams(fields.filter(([, text]) => text.trim() !== ''));
}

export const hasSun = (rules: Rules): boolean => diceGameOf(rules).dice.flat().includes(SUN);

const wordsIn = (text: string): string[] => text.split(/[\s,]+/).filter((word) => word !== '');

function numbersIn(question: TypedQuestion, field: Field, most = Infinity): number[] {
  const text = question[field].normalize('NFKC').replace(/[−–]/g, '-');
  // 2,500 is one number, and "2500, 300" two. In a race to 300, so is "50,120".
  const thousands = (findPreset(question.preset)?.rules.target ?? Infinity) >= 1000;
  const words = wordsIn(thousands ? text.replace(/(?<=(?<!\d)\d{1,2}),(?=\d{3}\b)/g, '') : text);
  if (words.length > most || !words.every((word) => /^-?\d{1,9}$/.test(word)))
    throw new RangeError(`${LABELS[field]} must be ${most === 1 ? 'a whole number' : 'whole numbers'}.`);
  return words.map(Number);
}

/** Only one die shows the Sun, so wherever that is typed, it goes last. */
function facesIn({ faces }: TypedQuestion): string[] | null {
  const typed = faces
    .normalize('NFKC')
    .toUpperCase()
    .match(/10|SUN|[^\s,]/g);
  const named = typed?.map((face) => (face === 'S' || face === '*' ? SUN : face));
  return named?.toSorted((a, b) => Number(a === SUN) - Number(b === SUN)) ?? null;
}

/** Text that is no number is a RangeError. Whether the position can arise is for the server to say. */
export function inputOf(question: TypedQuestion): AdviceInput {
  const [score] = numbersIn(question, 'score', 1);
  const others = numbersIn(question, 'others');
  const strikes = numbersIn(question, 'strikes');
  const scores = score === undefined && others.length + strikes.length === 0 ? [] : [score ?? 0, ...others];
  const faces = facesIn(question);
  return {
    preset: question.preset,
    points: numbersIn(question, 'points', 1)[0] ?? 0,
    dice: faces ? null : (numbersIn(question, 'dice', 1)[0] ?? null),
    sunInHand: question.sun !== 'no',
    flash: question.flash || null,
    faces,
    seats: scores.map((total, seat) => ({ score: total, strikes: strikes[seat] ?? 0 })),
  };
}

/** The server's complaint, with the field that it names called as the form calls it. */
export function inFormWords(message: string): string {
  return message.replace(
    /^(?:input\.)?(?:seats(?:\[(\d+)\]\.(\w+))?|(\w+))/,
    (whole, seat, part, name?: string) => {
      if (name !== undefined) return Object.hasOwn(LABELS, name) ? LABELS[name as Field] : whole;
      return LABELS[part === 'strikes' ? 'strikes' : seat === '0' ? 'score' : 'others'];
    },
  );
}
