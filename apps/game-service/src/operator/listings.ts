import { diceSourceOf, statusOf, type DiceSource, type GameStatus, type SeatKind } from '@rollbook/game';
import {
  accuraciesOf,
  clubIds,
  listGames,
  OPERATOR,
  playerIds,
  streams,
  type Db,
  type GameFilter,
} from '@rollbook/read-models';
import { DICE_GAMES } from '@rollbook/rules';
import { clubStream, type Club } from '../clubs/offline.js';
import { finishedAt, gameStream, metaOf, SeatNames } from '../games/offline.js';
import { DomainError, foldStream, isId, readerOf, type Storage } from '../platform/offline.js';
import { playerStream, type Player } from '../players/offline.js';
import { accuracyOver, RECENT_GAMES, type Accuracy } from '../ratings/offline.js';

export type Selection = Pick<GameFilter, 'playerId' | 'status' | 'since' | 'until'>;

export interface GameLine {
  readonly id: string;
  /** DAMAGED if its events cannot all be read. The other fields are then as far as they can, or missing. */
  readonly status: GameStatus | 'DAMAGED';
  readonly preset?: string;
  readonly dice?: DiceSource | 'DEVICE';
  readonly listed?: boolean;
  readonly creatorId?: string;
  readonly createdAt?: string;
  readonly finishedAt?: string | null;
  readonly endReason?: string | null;
  /** The --reason of `rollbook end`. */
  readonly operatorReason?: string | null;
  readonly winner?: number | null;
  readonly seats: readonly { name: string | null; playerId: string | null; kind: SeatKind; score: number }[];
}

export interface PlayerLine extends Pick<
  Player,
  'id' | 'name' | 'signedUpAt' | 'program' | 'banned' | 'erased'
> {
  readonly devices: number;
}

export interface MemberLine {
  readonly id: string;
  readonly name: string;
  readonly playerId: string | null;
  readonly removed: boolean;
  readonly clubId: string;
  readonly club: string;
}

export interface ClubLine extends Pick<Club, 'id' | 'name' | 'closed'> {
  readonly members: number;
  readonly organiserIds: readonly string[];
}

const PAGE = 500;

export async function catchUp({ readModels }: Storage): Promise<void> {
  for (const projector of readModels.projectors) await projector.catchUp();
}

async function* paged(
  storage: Storage,
  page: (db: Db, last?: string) => Promise<string[] | null>,
): AsyncGenerator<string> {
  await catchUp(storage);
  for (let last: string | undefined; ;) {
    const ids = (await storage.readModels.query((db) => page(db, last))) ?? [];
    yield* ids;
    if (ids.length < PAGE) return;
    last = ids.at(-1);
  }
}

export async function requirePlayer({ store }: Storage, id: string): Promise<Player> {
  const player = isId(id) ? await readerOf(store)(playerStream(id)) : null;
  if (!player)
    throw new DomainError('NOT_FOUND', 'There is no player with this id. Find one with: rollbook players');
  return player;
}

/** Newest first, unlisted ones too. */
export function gameIds(storage: Storage, selection: Selection): AsyncGenerator<string> {
  return paged(storage, (db, before) =>
    listGames(db, { ...selection, viewer: OPERATOR, before, limit: PAGE }),
  );
}

export async function gameLine({ store }: Storage, id: string): Promise<GameLine> {
  const events = await store.read(streams.game(id));
  const { state, fault } = foldStream(gameStream(id), events);
  if (!state) return { id, status: 'DAMAGED', seats: [] };
  const { game, seating } = state;
  const names = await new SeatNames(id, seating.names, readerOf(store)).all(game);
  const ended = game.phase === 'FINISHED' ? game : null;
  return {
    id,
    status: fault ? 'DAMAGED' : statusOf(game),
    preset: game.setup.preset,
    dice: game.setup.deviceDice ? 'DEVICE' : diceSourceOf(game.setup),
    listed: state.listed,
    creatorId: game.setup.creator,
    createdAt: game.createdAt,
    finishedAt: finishedAt(state),
    endReason: ended && ended.reason,
    operatorReason: metaOf(events.at(-1)!).reason ?? null,
    winner: ended && ended.winner,
    seats: game.seats.map(({ playerId, kind, score }, seat) => ({
      name: names[seat]!,
      playerId,
      kind,
      score,
    })),
  };
}

/** Without case, accents or width. */
const plain = (text: string): string =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replace(/\s+/g, ' ').trim();

export async function* findPlayers(storage: Storage, part = ''): AsyncGenerator<PlayerLine> {
  for await (const id of paged(storage, (db, last = '') => playerIds(db, last, PAGE))) {
    const player = await readerOf(storage.store)(playerStream(id));
    if (!player || !plain(player.name).includes(plain(part))) continue;
    const { name, signedUpAt, program, banned, erased, devices } = player;
    yield { id, name, signedUpAt, program, banned, erased, devices: devices.length };
  }
}

export async function* findClubs(storage: Storage, part = ''): AsyncGenerator<ClubLine> {
  for await (const id of paged(storage, (db, last = '') => clubIds(db, last, PAGE))) {
    const club = await readerOf(storage.store)(clubStream(id));
    if (!club || !plain(club.name).includes(plain(part))) continue;
    const members = club.members.filter(({ removed }) => !removed).length;
    yield { id, name: club.name, closed: club.closed, members, organiserIds: club.organisers };
  }
}

export async function* findMembers(storage: Storage, part = ''): AsyncGenerator<MemberLine> {
  for await (const clubId of paged(storage, (db, last = '') => clubIds(db, last, PAGE))) {
    const club = await readerOf(storage.store)(clubStream(clubId));
    for (const { id, name, playerId, removed } of club?.members ?? [])
      if (plain(name).includes(plain(part))) yield { id, name, playerId, removed, clubId, club: club!.name };
  }
}

export interface SuspectLine extends Accuracy {
  readonly reason: 'ACCURACY';
  readonly id: string;
  readonly name: string;
  readonly game: string;
}

/** People whose cost for each choice is below `below`, even with its margin, over at least `choices`. */
export async function* findSuspects(
  storage: Storage,
  below: number,
  choices: number,
): AsyncGenerator<SuspectLine> {
  for await (const { id, name, program, erased } of findPlayers(storage)) {
    for (const game of program || erased ? [] : Object.keys(DICE_GAMES)) {
      const accuracy = accuracyOver(
        await storage.readModels.query((db) => accuraciesOf(db, { game, playerId: id }, RECENT_GAMES)),
      );
      if (accuracy && accuracy.choices >= choices && accuracy.cost + accuracy.margin < below)
        yield { reason: 'ACCURACY', id, name, game, ...accuracy };
    }
  }
}
