import { graphql, isOver, type ResultOf } from '@rollbook/client';
import { fold, type GameEvent, type Setup } from '@rollbook/game';
import type { GameRecord } from '@rollbook/record';
import { addHabits, seatsToStudy, weightOf, type Habit } from '@rollbook/strategy';
import { client } from '../../api/client.js';
import { deviceGames, isOwn } from '../../api/device.js';
import { isUnreachable, worksOffline } from '../../api/reach.js';
import { findRecord, keptRecords } from '../../api/records.js';
import { t } from '../../ui/words.js';
import { askTutor, type Mistake } from '../tutor/index.js';

export interface Lesson extends Mistake {
  readonly id: string;
  readonly record: GameRecord;
}

export interface Studies {
  /** Those in which there was a choice. */
  readonly games: { readonly CHANCE: number; readonly TURNS: number };
  /** The costliest first, as are the habits. */
  readonly lessons: readonly Lesson[];
  readonly habits: readonly Habit[];
}

/** How many games Practice goes through. */
const GAMES = 30;

const HISTORY = graphql(`
  query History($playerId: ID!, $after: String) {
    games(playerId: $playerId, status: FINISHED, first: 50, after: $after) {
      nodes {
        id
        mySeats
        origin {
          version
        }
      }
      endCursor
      hasNextPage
    }
  }
`);

async function* servedHistory(playerId: string): AsyncGenerator<string> {
  let after: string | null = null;
  do {
    const { games }: ResultOf<typeof HISTORY> = await client.request(HISTORY, { playerId, after });
    for (const { id, mySeats, origin } of games.nodes) if (mySeats.length === 1 && !origin) yield id;
    after = games.hasNextPage ? games.endCursor : null;
  } while (after !== null);
}

function isOwnPlay(events: readonly GameEvent[]): boolean {
  const { seats, practice } = events[0]!.data as Setup;
  return !practice && seats.filter(({ kind }) => kind === 'LOCAL').length <= 1;
}

/** The player's own games, the latest first: not practice, and not those of a shared screen or a score sheet. */
export async function* historyOf(playerId: string | null): AsyncGenerator<string> {
  for (const [id, game] of deviceGames()) if (isOver(game) && isOwn(game) && isOwnPlay(game.events)) yield id;
  try {
    if (playerId !== null) yield* servedHistory(playerId);
  } catch (error) {
    if (!isUnreachable(error) || !worksOffline()) throw error;
    for (const { gameId, events } of await keptRecords()) if (isOwnPlay(events)) yield gameId;
  }
}

/** Studies games until it has had enough with a choice in them. */
export async function study(
  gameIds: readonly string[] | AsyncIterable<string>,
  playerId: string | null,
  onProgress: (done: number) => void,
): Promise<Studies> {
  const [lessons, habits, games]: [Lesson[], Habit[], Record<Habit['measure'], number>] = [
    [],
    [],
    { CHANCE: 0, TURNS: 0 },
  ];
  const met = new Set<string>();
  for await (const gameId of gameIds) {
    // A game may go to the server meanwhile, and so come twice.
    if (met.has(gameId) || !met.add(gameId)) continue;
    const record = (await findRecord(gameId))?.record;
    if (!record) throw new Error(t('This server has no game with that id. Check that the link is whole.'));
    const game = fold(record.events);
    if (game.phase !== 'FINISHED') throw new Error(t('This game is not over. Come back once it is.'));
    if (game.starter === null) continue;
    const { rules } = game.setup;
    const found = await askTutor((tutor) =>
      tutor.study(record.events, rules, game.seats.length, seatsToStudy(game, playerId)),
    );
    if (!found.chose) continue;
    lessons.push(
      ...found.mistakes.map((mistake) => ({ ...mistake, id: `${gameId} ${mistake.version}`, record })),
    );
    habits.push(...found.habits);
    games[game.seats.length === 1 ? 'TURNS' : 'CHANCE'] += 1;
    const done = (games.CHANCE + games.TURNS) / GAMES;
    onProgress(done);
    if (done === 1) break;
  }
  const weight = ({ decision, measure }: Lesson): number => weightOf(decision.cost, measure);
  return { games, lessons: lessons.sort((a, b) => weight(b) - weight(a)), habits: addHabits(habits) };
}
