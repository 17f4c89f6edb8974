import { Injectable } from '@nestjs/common';
import { sameName } from '@rollbook/game';
import { GAMES, playedInClub, RESULTS, resultsAt, secondOf } from '@rollbook/read-models';
import { Projections, Repository } from '../../platform/index.js';
import type { Club } from '../club-stream.js';
import { idOfImported, importStream } from './import-stream.js';
import type { PastGame, PastSeat } from './inputs.js';
import { Lookalikes } from './lookalikes.js';

/** Lets others go first, and counts so many games' worth of work against the caller's limits. */
export type Pace = (games: number) => Promise<void>;

const GAMES_IN_A_STEP = 100;

/** A list in pieces, each of which is little enough work to keep nobody waiting. */
export async function* inSteps<Item>(
  items: readonly Item[],
  pace: Pace,
  size = GAMES_IN_A_STEP,
): AsyncGenerator<[items: readonly Item[], start: number]> {
  for (let start = 0; start < items.length; start += size) {
    const step = items.slice(start, start + size);
    await pace(step.length);
    yield [step, start];
  }
}

interface KnownGame extends Pick<PastGame, 'playedAt' | 'from'> {
  readonly seats: readonly PastSeat[];
}

/** A game of an import, with its place in the list that was sent. */
export interface GivenGame {
  readonly index: number;
  readonly game: PastGame;
  /** The organiser says that it is no mended copy of a known game. */
  readonly another: boolean;
}

export interface Lookalike {
  readonly index: number;
  readonly gameId: string;
}

const outlineOf = ({ playedAt, seats }: KnownGame): string =>
  `${secondOf(playedAt)} ${seats
    .map(({ score }) => score)
    .sort()
    .join()}`;

const byTime = ({ game: a }: GivenGame, { game: b }: GivenGame): number =>
  a.playedAt < b.playedAt ? -1 : Number(a.playedAt > b.playedAt);

/** Whether two games with the same outline have the same people. One who was erased may be anyone. */
function matcher(
  { members }: Club,
  names: ReadonlyMap<string, string>,
): (known: KnownGame, given: PastGame) => boolean {
  const byId = new Map(members.map((member) => [member.id, member]));
  const isSame = ({ memberId = '', guest }: PastSeat, { memberId: givenId = '' }: PastSeat): boolean =>
    memberId === givenId ||
    // Whoever was imported as a guest is a plain name in the file.
    (!!guest && sameName(guest, names.get(givenId) ?? '')) ||
    (byId.get(memberId)?.formerNames.some((name) => sameName(name, names.get(givenId) ?? '')) ?? false);
  return (known, given) => {
    const left = [...given.seats];
    return known.seats.every((seat) => {
      if (byId.get(seat.memberId ?? '')?.erased) return true;
      const index = left.findIndex((other) => other.score === seat.score && isSame(seat, other));
      return index >= 0 && left.splice(index, 1).length > 0;
    });
  };
}

/** Games are listed by their times, so each one that is entered for the same second is put a millisecond later. */
function after(latest: string | undefined, playedAt: string): string {
  if (latest === undefined || !playedAt.endsWith('.000Z')) return playedAt;
  return latest.endsWith('.999Z') ? latest : new Date(Date.parse(latest) + 1).toISOString();
}

/** What a club has already: the games that count now, and its imports as they were first made. */
@Injectable()
export class KnownGames {
  constructor(
    private readonly repository: Repository,
    private readonly projections: Projections,
  ) {}

  /** The time for one more game, so that it comes after those that have this time. */
  async nextTime(clubId: string, playedAt: string): Promise<string> {
    const seats = await this.projections.query(RESULTS, (db) => resultsAt(db, clubId, [secondOf(playedAt)]));
    return after(
      seats
        .map(({ finished_at }) => finished_at)
        .sort()
        .at(-1),
      playedAt,
    );
  }

  /** Those of these games that are new, oldest first. Each known game answers for one of them. `names` are by member id. */
  async newAmong(
    club: Club,
    given: readonly GivenGame[],
    names: ReadonlyMap<string, string>,
    pace: Pace,
  ): Promise<{ fresh: GivenGame[]; lookalikes: Lookalike[] }> {
    const games = given.map(({ game }) => game);
    const known = await this.atTimesOf(club, games, pace);
    const ids = new Set(games.flatMap(({ from }) => from ?? []));
    const knownIds = await this.idsAmong(club, [...ids], pace);
    const outlines = new Map<string, string[]>();
    const latest = new Map<string, string>();
    for await (const [step] of inSteps([...known], pace))
      for (const [id, game] of step) {
        const [second, outline] = [secondOf(game.playedAt), outlineOf(game)];
        if (game.playedAt > (latest.get(second) ?? '')) latest.set(second, game.playedAt);
        if (game.from !== undefined && ids.has(game.from)) knownIds.add(game.from);
        else if (!ids.has(id)) (outlines.get(outline) ?? outlines.set(outline, []).get(outline)!).push(id);
      }

    const matches = matcher(club, names);
    const unmatched: GivenGame[] = [];
    for await (const [step] of inSteps(given.toSorted(byTime), pace))
      for (const each of step) {
        const { game } = each;
        if (game.from !== undefined && knownIds.has(game.from)) continue;
        const alike = outlines.get(outlineOf(game)) ?? [];
        const index = alike.findIndex((id) => matches(known.get(id)!, game));
        const compared = index < 0 ? alike.length : index;
        if (compared > GAMES_IN_A_STEP) await pace(Math.ceil(compared / GAMES_IN_A_STEP));
        if (index >= 0) alike.splice(index, 1);
        else unmatched.push(each);
      }

    const missing = new Lookalikes(new Set(club.members.map(({ id }) => id)));
    for await (const [step] of inSteps([...outlines.values()].flat(), pace))
      for (const id of step) missing.add(id, known.get(id)!);
    const [fresh, lookalikes]: [GivenGame[], Lookalike[]] = [[], []];
    for await (const [step] of inSteps(unmatched, () => pace(0)))
      for (const { index, game, another } of step) {
        const gameId = another ? undefined : missing.take(game);
        if (gameId !== undefined) lookalikes.push({ index, gameId });
        else {
          const playedAt = after(latest.get(secondOf(game.playedAt)), game.playedAt);
          latest.set(secondOf(playedAt), playedAt);
          fresh.push({ index, another, game: { ...game, playedAt } });
        }
      }
    return { fresh, lookalikes };
  }

  /** By id, those that were imported, and the others that count in the same seconds as these. */
  private async atTimesOf(
    club: Club,
    games: readonly PastGame[],
    pace: Pace,
  ): Promise<Map<string, KnownGame>> {
    const seconds = new Set(games.map(({ playedAt }) => secondOf(playedAt)));
    const known = new Map<string, KnownGame>();
    for (const { id, status } of club.imports) {
      if (status !== 'ADDED') continue;
      for await (const [step, start] of inSteps(await this.repository.read(importStream(id)), pace))
        for (const [index, game] of step.entries())
          if (game.from !== undefined || seconds.has(secondOf(game.playedAt)))
            known.set(idOfImported(club, id, start + index), game);
    }
    const others = new Map<string, { playedAt: string; seats: PastSeat[] }>();
    for await (const [step] of inSteps([...seconds], pace, 25))
      for (const row of await this.projections.query(RESULTS, (db) => resultsAt(db, club.id, step))) {
        const { game_id: id, member_id: memberId, finished_at: playedAt, score } = row;
        if (known.has(id)) continue;
        const { seats } = others.get(id) ?? others.set(id, { playedAt, seats: [] }).get(id)!;
        seats.push(memberId === null ? { guest: '', score } : { memberId, score });
      }
    return new Map([...known, ...others]);
  }

  private async idsAmong({ id }: Club, ids: readonly string[], pace: Pace): Promise<Set<string>> {
    const found: string[] = [];
    for await (const [step] of inSteps(ids, pace))
      found.push(...(await this.projections.query([RESULTS, GAMES], (db) => playedInClub(db, id, step))));
    return new Set(found);
  }
}
