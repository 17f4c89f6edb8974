import { graphql, untilAnswered, type VariablesOf } from '@rollbook/client';
import { strToU8, zipSync } from 'fflate';
import { client } from '../../api/client.js';
import { download } from '../../ui/download.js';
import { t } from '../../ui/words.js';

const GAME_IDS = graphql(`
  query GameIds($playerId: ID, $creatorId: ID, $after: String) {
    games(playerId: $playerId, creatorId: $creatorId, first: 100, after: $after) {
      nodes {
        id
      }
      endCursor
      hasNextPage
    }
  }
`);

const RECORD = graphql(`
  query DownloadRecord($id: ID!) {
    game(id: $id) {
      createdAt
      record
    }
  }
`);

/** A long history is more than the rate limit allows at once. */
const withinRateLimit = <Answer>(ask: () => Promise<Answer>): Promise<Answer> =>
  untilAnswered(ask, (error) => {
    if (error.code !== 'RATE_LIMITED') throw error;
  });

/** Saves a zip file with the record of each game that a player made or sat in. */
export async function downloadGames(playerId: string, report: (text: string) => void): Promise<void> {
  const ids = new Set<string>();
  for (const whose of [{ playerId }, { creatorId: playerId }]) {
    for (let after: string | null = null, more = true; more;) {
      const variables: VariablesOf<typeof GAME_IDS> = { ...whose, after };
      const { games } = await withinRateLimit(() => client.request(GAME_IDS, variables));
      for (const { id } of games.nodes) ids.add(id);
      ({ endCursor: after, hasNextPage: more } = games);
    }
  }
  if (ids.size === 0) return report(t('You have no games yet.'));
  const files: Record<string, Uint8Array> = {};
  for (const [index, id] of [...ids].entries()) {
    report(t('Fetching game {number} of {count}…', { number: index + 1, count: ids.size }));
    const { createdAt, record } = (await withinRateLimit(() => client.request(RECORD, { id }))).game!;
    files[`${createdAt.slice(0, 10)}-${id}.json`] = strToU8(record);
  }
  download('rollbook-games.zip', zipSync(files), 'application/zip');
  report(t('Saved {count, plural, one {{count} game} other {{count} games}}.', { count: ids.size }));
}
