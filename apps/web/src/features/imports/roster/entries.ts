import { MAX_NAME, nameFault, nameKey, tidyName } from '@rollbook/game';
import { t } from '../../../ui/words.js';
import { isData, isTotalRow, repeatsHeading } from '../headings.js';
import { filled, type Row } from '../reader/sheet.js';
import { nameIn, type RosterLayout } from './guess.js';

/** What the organiser has said of an entry. */
export interface Choice {
  readonly wanted?: boolean;
  readonly name?: string;
}

/** A row, or a cell of a list, and what becomes of it. */
export interface Entry {
  readonly id: string;
  readonly row: Row;
  readonly name: string;
  readonly wanted: boolean;
  /** Why it is left out, or what else the organiser should know. */
  readonly note: string | null;
  /** Its name is taken or unfit, so the organiser may type another. */
  readonly editable: boolean;
  readonly problem: string | null;
}

const MOMENT = /\d:\d\d|\d[/.-]\d+[/.-]\d/;

const withoutAccents = (name: string): string => nameKey(name).normalize('NFD').replace(/\p{M}/gu, '');

function whyNobody(rows: readonly Row[], index: number, heading: number, name: string): string | null {
  const row = rows[index]!;
  if (index === heading || repeatsHeading(row, rows[heading])) return t('Left out as the headings.');
  const alone = filled(row).length === 1 && rows.length > 1;
  if (index < heading || (index === 0 && alone && /\b\d{4}\b|:$/.test(name)))
    return t('Left out as a title.');
  if (isTotalRow(row)) return t('Left out as a total.');
  if (name === '') return t('Left out, as it has no name.');
  return isData(name) || /^[`=_*]+$/.test(name) ? t('Left out, as it does not look like a name.') : null;
}

/** One spelling with other details, such as two addresses, is two people. A form sent twice differs only in its time. */
const isAnother = (row: Row, name: string, first: Entry): boolean =>
  name === first.name &&
  row.cells.some((cell, column) => {
    const other = first.row.cells[column]!;
    return cell !== '' && other !== '' && !MOMENT.test(cell) && nameKey(cell) !== nameKey(other);
  });

/** An entry for every row, so that none is dropped or merged unseen. */
export function entriesOf(
  rows: readonly Row[],
  { heading, columns, apart }: RosterLayout,
  members: readonly string[],
  choices: Readonly<Record<string, Choice>> = {},
): Entry[] {
  const people = rows.flatMap((row, index) =>
    (apart ? columns.filter((column) => row.cells[column] !== '').map((column) => [column]) : [columns]).map(
      (parts, nth) => {
        const cells = parts.map((column) => nameIn(row.cells[column]!));
        return { id: `${row.line}.${nth}`, row, index, given: cells.filter(Boolean).join(' ') };
      },
    ),
  );
  const inClub = new Map(members.map((name) => [nameKey(name), name]));
  const inFile = new Set(people.map(({ given }) => nameKey(given)));
  const listed = new Map<string, Entry>();
  const alike = new Map(members.map((name) => [withoutAccents(name), name]));

  function numbered(name: string, besideClub: boolean): string {
    for (let number = 2; ; number++) {
      const next = `${[...name].slice(0, MAX_NAME - 6).join('')} (${number})`;
      const key = nameKey(next);
      if (!listed.has(key) && !inFile.has(key) && !(besideClub && inClub.has(key))) return next;
    }
  }

  return people.map(({ id, row, index, given }) => {
    const choice = choices[id] ?? {};
    const nobody = whyNobody(rows, index, heading, given);
    const out = { id, row, name: given, wanted: false, editable: false, problem: null };
    if (nobody !== null && !choice.wanted) return { ...out, note: nobody };

    const first = listed.get(nameKey(given));
    const namesake = first !== undefined && isAnother(row, given, first);
    // The same file gives a namesake the same number again, so a second import adds nobody.
    const usual = namesake ? numbered(given, false) : given;
    const member = inClub.get(nameKey(usual));
    const same = first !== undefined && !namesake;
    if (!(choice.wanted ?? (!same && member === undefined))) {
      if (first && (same || member === undefined))
        return {
          ...out,
          note: t('Taken as the same person as on line {line}. Tick it if this is another.', {
            line: first.row.line,
          }),
        };
      if (member === undefined) return { ...out, note: t('Left out by you.') };
      const entry = {
        ...out,
        name: usual,
        note: t('The club has {name} already. Tick it if this is another.', { name: member }),
      };
      listed.set(nameKey(usual), entry);
      return entry;
    }

    const name = choice.name ?? (same || member !== undefined ? numbered(given, true) : usual);
    const [key, unfit, like] = [nameKey(name), nameFault(name), alike.get(withoutAccents(name))];
    const taken = listed.has(key) || inClub.has(key) ? t('Someone else has this name.') : null;
    const notes = [
      first &&
        t('Line {line} has this name too. Untick it if they are one person.', { line: first.row.line }),
      member !== undefined &&
        t('The club has {name} already, so this one needs another name.', { name: member }),
      like !== undefined && t('This is much like {name}. Untick it if they are one person.', { name: like }),
    ];
    const entry = {
      ...out,
      name,
      wanted: true,
      note: notes.find((note) => typeof note === 'string') ?? null,
      editable: name !== given || choice.name !== undefined || unfit !== null,
      problem: unfit === null ? taken : t(unfit),
    };
    if (taken === null) listed.set(key, entry);
    alike.set(withoutAccents(name), name);
    return entry;
  });
}

export const namesToAdd = (entries: readonly Entry[]): string[] =>
  entries.filter(({ wanted }) => wanted).map(({ name }) => tidyName(name));
