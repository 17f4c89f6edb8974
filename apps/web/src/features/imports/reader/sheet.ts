import { msg, WordedError } from '@rollbook/messages';

export interface Row {
  /** As an editor or a spreadsheet numbers it. */
  readonly line: number;
  readonly cells: readonly string[];
}

/** Rows of equal width, with no blank row or column. */
export interface Sheet {
  readonly name: string;
  readonly rows: readonly Row[];
}

export const MAX_MEGABYTES = 10;
const MAX_ROWS = 50_000;
/** A date, and a column for each member of the largest club, with some to spare. */
const MAX_COLUMNS = 600;

export const filled = ({ cells }: Row): string[] => cells.filter((cell) => cell !== '');

export const columnsOf = (rows: readonly Row[]): number[] => [...(rows[0]?.cells.keys() ?? [])];

/** How many of a column's filled cells pass a test, from 0 to 1. */
export function shareOf(rows: readonly Row[], column: number, test: (cell: string) => boolean): number {
  const cells = rows.map((row) => row.cells[column]!).filter((cell) => cell !== '');
  return cells.filter(test).length / (cells.length || 1);
}

/** A CSV download puts an apostrophe before whatever looks like a formula. */
const tidy = (cell: string): string =>
  cell
    .replace(/\s+/g, ' ')
    .replace(/^[ \u200b\u200e\u202a-\u202e]+|[ \u200b\u200e\u202a-\u202e]+$/g, '')
    .replace(/^'(?=[=+\-@])/, '')
    .normalize();

export function sheetOf(name: string, given: readonly Row[]): Sheet {
  const rows = given
    .map(({ line, cells }) => ({ line, cells: cells.map(tidy) }))
    .filter(({ cells }) => cells.some((cell) => cell !== ''));
  if (rows.length > MAX_ROWS)
    throw new WordedError(
      msg('This has more than {most, number} rows. Import it in parts.', { most: MAX_ROWS }),
    );
  const used = new Set<number>();
  for (const { cells } of rows) cells.forEach((cell, column) => cell !== '' && used.add(column));
  if (used.size > MAX_COLUMNS)
    throw new WordedError(msg('This has more than {most} columns.', { most: MAX_COLUMNS }));
  const columns = [...used].sort((a, b) => a - b);
  return {
    name,
    rows: rows.map(({ line, cells }) => ({ line, cells: columns.map((column) => cells[column] ?? '') })),
  };
}
