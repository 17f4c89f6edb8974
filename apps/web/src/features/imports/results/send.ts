import { ApiError, playerMessage } from '@rollbook/client';
import { nameKey } from '@rollbook/game';
import { client } from '../../../api/client.js';
import { t } from '../../../ui/words.js';
import { IMPORT_RESULTS, IMPORT_TIMEOUT_MS, type Report } from './documents.js';
import type { PastGame } from './games.js';

/** The server names a bad game by its place in the list, and the organiser needs its line. */
function byLine(error: unknown, games: readonly PastGame[]): unknown {
  if (!(error instanceof ApiError)) return error;
  const [, game, seat] = /games\[(\d+)\](?:\.scores\[(\d+)\])?/.exec(error.field ?? '') ?? [];
  if (game === undefined) return error;
  const { line, scores } = games[Number(game)]!;
  const [score, problem] = [scores[Number(seat)], playerMessage(error)];
  return new Error(
    score
      ? t('Line {line}, “{name}”: {problem}', { line: score.line, name: score.name, problem })
      : t('Line {line}: {problem}', { line, problem }),
  );
}

/** What the organiser has said of a file. */
export interface Said {
  /** The names that are not to become members. */
  readonly guests: readonly string[];
  /** The places of the lookalikes that are games of their own. */
  readonly others: readonly number[];
}

/** With no `commandId` it is a dry run. */
export async function send(
  clubId: string,
  games: readonly PastGame[],
  { guests, others }: Said,
  commandId?: string,
): Promise<Report> {
  const keys = new Set(guests.map(nameKey));
  const input = {
    ...{ clubId, commandId, dryRun: commandId === undefined },
    games: games.map(({ gameId, playedAt, scores }, index) => ({
      ...{ gameId, playedAt, another: others.includes(index) || undefined },
      scores: scores.map(({ name, guest, score, won }) => ({
        ...(guest || keys.has(nameKey(name)) ? { guest: name } : { name }),
        score,
        won,
      })),
    })),
  };
  try {
    return (await client.request(IMPORT_RESULTS, { input }, IMPORT_TIMEOUT_MS)).importResults;
  } catch (error) {
    throw byLine(error, games);
  }
}
