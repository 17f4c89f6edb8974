import type { ClubSheet, SeatResults } from '@rollbook/read-models';
import Papa from 'papaparse';
import type { MemberStanding } from './history.js';

export type CsvRow = readonly (string | number | null)[];

/** A spreadsheet takes a leading apostrophe to mean that `=1+1` is text. */
export const linesOf = (rows: CsvRow[]): string =>
  rows.length === 0 ? '' : `${Papa.unparse(rows, { escapeFormulae: true })}\r\n`;

/** A spreadsheet takes the byte order mark to mean UTF-8. */
const headerOf = (fields: string[]): string => `\ufeff${linesOf([fields])}`;

/** In the form that a spreadsheet reads as a date. */
export const timeOf = (iso: string): string => iso.slice(0, 19).replace('T', ' ');

export function standingsCsv(standings: readonly MemberStanding[]): string {
  const rows = standings.map(({ member, games, wins, points }) => [member.name, games, wins, points]);
  return headerOf(['Member', 'Games', 'Wins', 'Points']) + linesOf(rows);
}

/** A download that has rows for each game. */
interface GameTable {
  readonly header: string;
  /** The cells that follow those of GAME_FIELDS. */
  rowsOf(sheet: ClubSheet, names: readonly (string | null)[], seats: SeatResults): CsvRow[];
}

const GAME_FIELDS = ['Game', 'Finished (UTC)', 'Game id'];

export const GAME_TABLES: Readonly<Record<'GAMES' | 'TURNS', GameTable>> = {
  /** A row for each credited seat. */
  GAMES: {
    header: headerOf([
      ...GAME_FIELDS,
      ...['Preset', 'Seat', 'Player', 'Total', 'Won', 'Turns', 'Busts', 'Best turn', 'Guest', 'Entered'],
    ]),
    rowsOf: ({ setup, stated }, names, seats) =>
      seats.map(({ seat, member_id, score, won, turns, busts, best_turn }) => [
        ...[setup.preset, seat + 1, names[seat]!],
        ...[score, won, ...(stated ? [null, null, null] : [turns, busts, best_turn])],
        ...[Number(member_id === null), stated ? 'stated' : 'played'],
      ]),
  },
  /** A row for each turn that ended in a bank or a bust, as it finally stood. */
  TURNS: {
    header: headerOf([
      ...GAME_FIELDS,
      'Turn',
      'Round',
      'Player',
      'Points',
      'Penalty',
      'Corrected from',
      'Entered',
    ]),
    rowsOf: ({ turns }, names) =>
      turns().map(([number, round, seat, points, penalty, was, stated]) => {
        return [number, round, names[seat]!, points, penalty, was, stated ? 'stated' : 'thrown'];
      }),
  },
};
