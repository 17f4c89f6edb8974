import { Query, QueryHandler } from '@nestjs/cqrs';
import {
  nextResults,
  RESULTS,
  seatingIn,
  sheetsOf,
  type ClubSheet,
  type ResultMark,
  type SeatResults,
  type Span,
} from '@rollbook/read-models';
import { Games, SeatNames } from '../games/index.js';
import { badInput, DomainError, isId, Projections, Repository, type Pacer } from '../platform/index.js';
import type { Club } from './club-stream.js';
import { GAME_TABLES, linesOf, timeOf } from './csv.js';

/** A page ends with the game that brings it to this many seats and turns. */
const PAGE_SIZE = 5000;

export interface CsvPage {
  readonly text: string;
  /** Null on the last page. */
  readonly next: string | null;
  /** The seats and turns that were read for it. */
  readonly size: number;
}

/** The last game that has been written, and its number in the file. */
type Cursor = ResultMark & { readonly number: number };

const textOf = ({ number, finished_at, game_id }: Cursor): string => `${number}_${finished_at}_${game_id}`;

function cursorIn(text: string): Cursor {
  const [, number, finished_at = '', game_id = ''] = /^(\d{1,9})_([\d:.TZ-]{24})_(.+)$/.exec(text) ?? [];
  if (!isId(game_id)) throw badInput('after', 'must be the next of an earlier page');
  return { number: Number(number), finished_at, game_id };
}

const damaged = (gameId: string): DomainError =>
  new DomainError(
    'UNAVAILABLE',
    `The stored events of game ${gameId} are damaged. The operator must restore them from a backup, and rebuild.`,
  );

export class GetCsvPage extends Query<CsvPage> {
  constructor(
    readonly club: Club,
    readonly table: keyof typeof GAME_TABLES,
    readonly span: Span,
    readonly after: string | null,
    readonly pacer: Pacer,
  ) {
    super();
  }
}

@QueryHandler(GetCsvPage)
export class GetCsvPageHandler {
  constructor(
    private readonly projections: Projections,
    private readonly games: Games,
    private readonly repository: Repository,
  ) {}

  execute({ club, table, span, after, pacer }: GetCsvPage): Promise<CsvPage> {
    let last = after === null ? null : cursorIn(after);
    const parts = last ? [] : [GAME_TABLES[table].header];
    const members = new Map<string | null, string>(club.members.map(({ id, name }) => [id, name]));
    return this.projections.query(RESULTS, async (db) => {
      for (let size = 0; ;) {
        const games = await pacer.read('bulk', () => nextResults(db, club.id, span, last));
        if (games.length === 0) return { text: parts.join(''), next: null, size };
        const ids = games.map((seats) => seats[0]!.game_id);
        const sheets = await pacer.read('bulk', () => sheetsOf(db, ids, table === 'TURNS'));
        for (const seats of games) {
          if (last && size >= PAGE_SIZE) return { text: parts.join(''), next: textOf(last), size };
          const { game_id, finished_at } = seats[0]!;
          const sheet = sheets.get(game_id);
          if (!sheet) throw damaged(game_id);
          const names = await pacer.read('bulk', () => this.namesOf(sheet, seats, members));
          const rows = GAME_TABLES[table].rowsOf(sheet, names, seats);
          last = { number: (last?.number ?? 0) + 1, finished_at, game_id };
          const game = [last.number, timeOf(finished_at), game_id];
          parts.push(linesOf(rows.map((row) => [...game, ...row])));
          size += seats.length + (table === 'TURNS' ? rows.length : 0);
        }
      }
    });
  }

  /** No projection holds a name. A member's is the club's, and anyone else's is read from beside the game's events. */
  private async namesOf(
    sheet: ClubSheet,
    seats: SeatResults,
    members: ReadonlyMap<string | null, string>,
  ): Promise<(string | null)[]> {
    const names = sheet.seats.map(
      (_, seat) => members.get(seats.find((row) => row.seat === seat)?.member_id ?? null) ?? null,
    );
    if (!names.includes(null)) return names;
    const { game_id, listed } = seats[0]!;
    const [seating] = await this.games.read(game_id, sheet.namedAt - 1, 1);
    if (!seating) throw damaged(game_id);
    const given = new SeatNames(game_id, seatingIn(seating.meta).names, this.repository.read, listed === 1);
    return Promise.all(names.map(async (name, seat) => name ?? given.of(sheet, seat)));
  }
}
