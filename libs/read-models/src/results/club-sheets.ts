import { isUnreadable } from '@rollbook/event-store';
import { fold, sheetOf, tallyOf, type GameEvent, type SeatSetup, type Setup } from '@rollbook/game';
import { gamesIn, type GameFact } from '../projection.js';
import { seatingIn } from '../seating.js';
import type { Db } from '../tables.js';
import { ROWS_AT_ONCE } from './running-totals.js';

/** What a download needs of a club's finished game, besides its results and its names. */
export interface SheetHeading {
  readonly setup: Pick<Setup, 'preset' | 'creator' | 'commitment'>;
  readonly seats: readonly Pick<SeatSetup, 'kind' | 'playerId'>[];
  readonly stated: boolean;
  /** The version of the event that has the seats' given names beside it. */
  readonly namedAt: number;
}

/** A turn as it finally stood. It is a list because a club has very many. */
export type SheetLine = readonly [
  number: number,
  round: number,
  seat: number,
  points: number,
  penalty: number,
  was: number | null,
  stated: boolean,
];

export interface ClubSheetRow {
  game_id: string;
  /** JSON: SheetHeading. */
  heading: string;
  /** JSON: SheetLine[]. */
  turns: string;
}

/** An event of a club's game that is not over. An undo can reach back to any of them, so all are kept until the end. */
interface ClubEventRow {
  game_id: string;
  version: number;
  /** JSON: GameEvent, without the metadata, which is where names are. */
  event: string;
}

declare module '../tables.js' {
  interface ReadTables {
    club_sheets: ClubSheetRow;
    club_events: ClubEventRow;
  }
}

function sheetRowOf(game_id: string, events: readonly GameEvent[]): ClubSheetRow {
  const { setup, seats, terms } = fold(events);
  const turns = sheetOf(events);
  const penalties = seats.map((_, seat) =>
    tallyOf(
      setup.rules,
      turns.filter((turn) => turn.seat === seat),
    ).penalties.values(),
  );
  const heading: SheetHeading = {
    setup: { preset: setup.preset, creator: setup.creator, commitment: setup.commitment },
    seats: seats.map(({ kind, playerId }) => ({ kind, playerId })),
    stated: terms.stated ?? false,
    namedAt: 1 + events.findLastIndex(({ type }) => type === 'GameCreated' || type === 'SeatAdded'),
  };
  const lines = turns.map(({ number, round, seat, points, was, stated }): SheetLine => {
    return [number, round, seat, points, penalties[seat]!.next().value!, was, stated];
  });
  return { game_id, heading: JSON.stringify(heading), turns: JSON.stringify(lines) };
}

/** A damaged game gets no sheet. That fails its own club's downloads, where halting would fail every club's standings. */
function sheetIfSound(id: string, rows: readonly ClubEventRow[]): ClubSheetRow[] {
  const events = rows.map(({ event }) => JSON.parse(event) as GameEvent);
  if (rows.at(-1)!.version !== rows.length || events.some(({ data }) => isUnreadable(data))) return [];
  try {
    return [sheetRowOf(id, events)];
  } catch {
    return [];
  }
}

/** Keeps the events of clubs' games, and turns them into a sheet when a game ends. */
export async function writeSheets(db: Db, facts: readonly GameFact[]): Promise<void> {
  if (facts.length === 0) return;
  const begun = await db
    .selectFrom('club_events')
    .select('game_id')
    .where('game_id', 'in', gamesIn(facts))
    .where('version', '=', 1)
    .execute();
  const earlier = new Set(begun.map(({ game_id }) => game_id));
  const playing = new Map([...earlier].map((id): [string, ClubEventRow[]] => [id, []]));
  const sheets: ClubSheetRow[] = [];
  for (const { gameId, version, type, at, data, meta } of facts) {
    if (version === 1 && seatingIn(meta).clubId !== null) playing.set(gameId, []);
    const rows = playing.get(gameId);
    rows?.push({ game_id: gameId, version, event: JSON.stringify({ type, at, data }) });
    if (!rows || type !== 'GameEnded') continue;
    playing.delete(gameId);
    const kept = earlier.has(gameId)
      ? await db.deleteFrom('club_events').where('game_id', '=', gameId).returningAll().execute()
      : [];
    sheets.push(...sheetIfSound(gameId, [...kept.sort((a, b) => a.version - b.version), ...rows]));
  }
  if (sheets.length > 0) await db.insertInto('club_sheets').values(sheets).execute();
  const rows = [...playing.values()].flat();
  for (let from = 0; from < rows.length; from += ROWS_AT_ONCE)
    await db
      .insertInto('club_events')
      .values(rows.slice(from, from + ROWS_AT_ONCE))
      .execute();
}

export interface ClubSheet extends SheetHeading {
  /** Empty unless they were asked for. */
  readonly turns: () => SheetLine[];
}

/** The sheets of these finished games, by id. A damaged game has none. */
export async function sheetsOf(
  db: Db,
  ids: readonly string[],
  withTurns: boolean,
): Promise<Map<string, ClubSheet>> {
  const rows = await db
    .selectFrom('club_sheets')
    .select(['game_id', 'heading'])
    .$if(withTurns, (query) => query.select('turns'))
    .where('game_id', 'in', ids)
    .execute();
  return new Map(
    rows.map(({ game_id, heading, turns = '[]' }) => [
      game_id,
      { ...(JSON.parse(heading) as SheetHeading), turns: () => JSON.parse(turns) as SheetLine[] },
    ]),
  );
}
