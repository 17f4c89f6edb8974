import { msg, type Message } from '@rollbook/messages';

export const MAX_NAME = 40;

/** Controls, line breaks, marks that reorder the text around them, and halves of a character. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;

/** Unicode classes these as letters or symbols, yet they are drawn as blanks: in Braille, music, hieroglyphs and so on. */
const BLANK = /[\p{Default_Ignorable_Code_Point}\u2800\u303f\ufffc\u{1d159}\u{13441}\u{13442}]/gu;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;

const APOSTROPHES = /[`´ʹʻʼ‘’‛′＇｀]/g;

export const tidyName = (given: string): string => given.trim().normalize();

/** What stays the same when one name is typed on two keyboards. Accents stay, since José and Jose may be two people. */
export const nameKey = (name: string): string =>
  name
    .replace(BLANK, '')
    .replace(APOSTROPHES, "'")
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .replace(/[“”„]/g, '"')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s+/g, ' ')
    .trim();

export const sameName = (a: string, b: string): boolean => nameKey(a) === nameKey(b);

/** A stored club may hold two spellings of one name, so the closest spelling comes first. */
export function findNamed<Person extends { readonly name: string }>(
  people: readonly Person[],
  name: string,
): Person | undefined {
  const [lower, key] = [name.toLowerCase(), nameKey(name)];
  return (
    people.find((each) => each.name === name) ??
    people.find((each) => each.name.toLowerCase() === lower) ??
    people.find((each) => nameKey(each.name) === key)
  );
}

const FAULTS = {
  length: [
    `must have 1 to ${MAX_NAME} characters`,
    msg('A name must have 1 to {most} characters.', { most: MAX_NAME }),
  ],
  control: [
    'must not hold control characters or line breaks',
    msg('A name must not hold control characters or line breaks.'),
  ],
  blank: [
    'must have a letter, digit or symbol that can be seen',
    msg('A name must have a letter, digit or symbol that can be seen.'),
  ],
} as const;

function faultIn(given: string): readonly [problem: string, words: Message] | null {
  const name = tidyName(given);
  if (name === '' || name.length > 2 * MAX_NAME || [...name].length > MAX_NAME) return FAULTS.length;
  if (UNPRINTABLE.test(name)) return FAULTS.control;
  return VISIBLE.test(name.replace(BLANK, '')) ? null : FAULTS.blank;
}

/** What is wrong with a name, as the API says it after the field. Null if nothing is. */
export const nameProblem = (given: string): string | null => faultIn(given)?.[0] ?? null;

/** The same, as a sentence for a player. */
export const nameFault = (given: string): Message | null => faultIn(given)?.[1] ?? null;
