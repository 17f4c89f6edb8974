import { Injectable } from '@nestjs/common';
import { sheetOf, tallyOf } from '@rollbook/game';
import Papa from 'papaparse';
import { Games, recordedOf, undamaged, Views, type StoredGame } from '../games/index.js';
import type { Club } from './club-stream.js';
import type { MemberStanding } from './history.js';
import type { SeatResults } from './results.queries.js';

type CsvRow = readonly (string | number | null)[];

/** Counts the reading of a game's events against the caller's limits. */
export type Charge = (events: number) => Promise<void>;

/** A spreadsheet takes the byte order mark to mean UTF-8, and a leading apostrophe to mean that `=1+1` is text. */
const csvOf = (fields: string[], rows: readonly CsvRow[]): string =>
  `\ufeff${Papa.unparse([fields, ...rows], { escapeFormulae: true })}\r\n`;

/** In the form that a spreadsheet reads as a date. */
const timeOf = (iso: string): string => iso.slice(0, 19).replace('T', ' ');

export function standingsCsv(standings: readonly MemberStanding[]): string {
  const rows = standings.map(({ member, games, wins, points }) => [member.name, games, wins, points]);
  return csvOf(['Member', 'Games', 'Wins', 'Points'], rows);
}

const GAME_FIELDS = ['Game', 'Finished (UTC)', 'Game id'];

@Injectable()
export class Downloads {
  constructor(
    private readonly games: Games,
    private readonly views: Views,
  ) {}

  /** A row for each credited seat of each game. */
  async gamesCsv(club: Club, results: readonly SeatResults[], charge: Charge): Promise<string> {
    const rows = await this.rowsOf(club, results, charge, ({ game }, names, seats) =>
      seats.map(({ seat, member_id, score, won, turns, busts, best_turn }) => [
        ...[game.setup.preset, seat + 1, names[seat]!],
        ...[score, won, ...(game.terms.stated ? [null, null, null] : [turns, busts, best_turn])],
        ...[Number(member_id === null), game.terms.stated ? 'stated' : 'played'],
      ]),
    );
    return csvOf(
      [
        ...GAME_FIELDS,
        'Preset',
        'Seat',
        'Player',
        'Total',
        'Won',
        'Turns',
        'Busts',
        'Best turn',
        'Guest',
        'Entered',
      ],
      rows,
    );
  }

  /** A row for each turn that ended in a bank or a bust, as it finally stood. */
  async turnsCsv(club: Club, results: readonly SeatResults[], charge: Charge): Promise<string> {
    const rows = await this.rowsOf(club, results, charge, async ({ id, game }, names) => {
      const turns = sheetOf(undamaged((await this.games.read(id)).map(recordedOf)));
      const penalties = game.seats.map((_, seat) =>
        tallyOf(
          game.setup.rules,
          turns.filter((turn) => turn.seat === seat),
        ).penalties.values(),
      );
      return turns.map(({ number, round, seat, points, was, stated }) => [
        ...[number, round, names[seat]!, points],
        ...[penalties[seat]!.next().value!, was, stated ? 'stated' : 'thrown'],
      ]);
    });
    return csvOf(
      [...GAME_FIELDS, 'Turn', 'Round', 'Player', 'Points', 'Penalty', 'Corrected from', 'Entered'],
      rows,
    );
  }

  private async rowsOf(
    { members }: Club,
    results: readonly SeatResults[],
    charge: Charge,
    rowsOfGame: (
      stored: StoredGame,
      names: readonly (string | null)[],
      seats: SeatResults,
    ) => CsvRow[] | Promise<CsvRow[]>,
  ): Promise<CsvRow[]> {
    const memberNames = new Map<string | null, string>(members.map(({ id, name }) => [id, name]));
    const rows: CsvRow[] = [];
    for (const [index, seats] of results.entries()) {
      const stored = await this.games.get(seats[0]!.game_id);
      await charge(stored.game.version);
      const given = await this.views.game(stored).names.all(stored.game);
      const memberIn = (seat: number): string | null =>
        seats.find((row) => row.seat === seat)?.member_id ?? null;
      const names = given.map((name, seat) => memberNames.get(memberIn(seat)) ?? name);
      for (const row of await rowsOfGame(stored, names, seats))
        rows.push([index + 1, timeOf(seats[0]!.finished_at), stored.id, ...row]);
    }
    return rows;
  }
}
