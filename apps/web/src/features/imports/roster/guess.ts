import { ASKS_NAME, headingOf, headingRowOf, isData, plain, type Heading } from '../headings.js';
import { columnsOf, filled, shareOf, type Row } from '../reader/sheet.js';

export interface RosterLayout {
  /** The index of the row of headings, or -1. */
  readonly heading: number;
  /** Those that make up a name, in the order in which they are joined. */
  readonly columns: readonly number[];
  /** Each cell is a person, as in a list on one line. */
  readonly apart: boolean;
}

/** A question may ask for the name of something else. */
const OF_ANOTHER = /\b(team|club|user|nick|contact|parent|guardian|partner|company|event|equipo)\b/;
const ANSWER = /^(yes|no|true|false|ja|nein|si|oui|non|n a|\p{Script=Latin})$/u;

/** A bullet or a number, as in a list from a message. */
const LIST_MARK = /^(?:[-*•–]|\d{1,3}[.)])\s+/;
/** An address or a phone number after a name. */
const CONTACT = /(?<=\p{L}\.?)[ ,:–-]+(?:\S+@\S+\.\S+|[(+]?\d[\d ()/-]{6,})$/u;

export const nameIn = (cell: string): string => cell.replace(LIST_MARK, '').replace(CONTACT, '');

const isName = (cell: string): boolean =>
  !isData(nameIn(cell)) && !ANSWER.test(plain(cell)) && !/^\S*\d{2}/.test(nameIn(cell));

const isWhole = (cell: string): boolean => /^[^\p{Ll}\d]\S* (.* )?[^\p{Ll}\d]\S*$/u.test(nameIn(cell));

function byHeadings(headings: readonly string[], named: readonly number[], body: readonly Row[]): number[] {
  const called = (kind: Heading): number[] => named.filter((column) => headingOf(headings[column]!) === kind);
  const asking = (words: RegExp): number[] =>
    named.filter(
      (column) => words.test(plain(headings[column]!)) && !OF_ANOTHER.test(plain(headings[column]!)),
    );
  const [first] = [...called('first'), ...asking(/\b(first|given) name\b/)];
  const last = called('last').length > 0 ? called('last') : asking(/\b(last name|family name|surname)\b/);
  const [whole] = [...called('name'), ...called('player'), ...asking(ASKS_NAME)].filter(
    (column) => column !== first && !last.includes(column),
  );
  if (first !== undefined && last.length > 0) return [first, ...last.filter((column) => column !== first)];
  if (whole === undefined) return first === undefined ? last : [first];
  // "Name" is the first name beside "Surname", and the last beside "Vorname", unless it holds both.
  const parts = first === undefined ? [whole, ...last] : [first, whole];
  const holdsAll = body.filter(({ cells }) => parts.every((part) => cells[whole]!.includes(cells[part]!)));
  return holdsAll.length > body.length / 2 ? [whole] : parts;
}

/** Names differ from row to row, and have two words or stand in two columns side by side. */
function byCells(named: readonly number[], body: readonly Row[]): number[] {
  const variety = (column: number): number =>
    new Set(body.map(({ cells }) => cells[column]).filter(Boolean)).size / body.length;
  const varied = named.filter((column) => variety(column) > 0.5);
  const whole = varied.find((column) => shareOf(body, column, isWhole) > 0.5);
  if (whole !== undefined) return [whole];
  const [first = named[0] ?? 0, second] = varied;
  const oneWord = (column: number): boolean =>
    shareOf(body, column, (cell) => /^\P{Ll}\S*$/u.test(cell)) > 0.5;
  return second === first + 1 && oneWord(first) && oneWord(second) ? [first, second] : [first];
}

export function guessRoster(rows: readonly Row[]): RosterLayout {
  const heading = headingRowOf(rows);
  const body = rows.slice(heading + 1);
  const all = columnsOf(rows);
  const named = all.filter((column) => shareOf(body, column, isName) > 0.5);
  if (heading < 0) {
    const widths = new Set(rows.map((row) => filled(row).length));
    const cells = rows.flatMap(filled);
    // A table's columns hold different things. A list's lines are all names, and none comes twice.
    const alike = cells.every(isWhole) || (all.length > 2 && !cells.some(isWhole));
    const even = alike && new Set(cells).size === cells.length;
    const list =
      rows.length === 1 || (named.length === all.length && (even || (all.length > 2 && widths.size > 1)));
    if (list && named.length > 1) return { heading, columns: named, apart: true };
    return { heading, columns: byCells(named, body), apart: false };
  }
  const headings = rows[heading]!.cells;
  const columns = byHeadings(headings, named, body);
  const unknown = named.filter((column) => headingOf(headings[column]!) === undefined);
  return { heading, columns: columns.length > 0 ? columns : byCells(unknown, body), apart: false };
}

/** The columns that are not read, though they have no known heading and may hold more people. */
export function passedOver(rows: readonly Row[], { heading, columns }: RosterLayout): number[] {
  const body = rows.slice(heading + 1);
  return columnsOf(rows).filter(
    (column) =>
      !columns.includes(column) &&
      headingOf(rows[heading]?.cells[column] ?? '') !== 'other' &&
      shareOf(body, column, isName) > 0.5,
  );
}
