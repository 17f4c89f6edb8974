import { graphql, type ResultOf } from '@rollbook/client';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { client } from '../../api/client.js';
import { useRead } from '../../api/use-read.js';
import { useReread } from '../../api/use-reread.js';
import { t } from '../../ui/words.js';
import { GameCards, LISTING, useGamesNews, type Listing } from '../lobby/index.js';
import { forgetScan, scanned, scorePath, type Scanned } from './scanned.js';

const SCORED = graphql(
  `
    query Scored($code: String!) {
      scorerTable(code: $code) {
        status
        game {
          ...Listing
        }
      }
    }
  `,
  [LISTING],
);

type Scored = Scanned & NonNullable<ResultOf<typeof SCORED>['scorerTable']>;

async function lookUp(scan: Scanned): Promise<Scored[]> {
  const { scorerTable: table } = await client.request(SCORED, { code: scan.code });
  if (table && table.status !== 'OVER') return [{ ...scan, ...table }];
  // While its last game is still theirs, it may be reopened or played again.
  if (!table?.game?.keptByMe) forgetScan(scan.code);
  return [];
}

interface Props {
  readonly playerId: string;
  /** The games that the page shows already. */
  readonly listed: readonly Listing[];
}

/** The sheets that were handed to this device, and its tables that wait for a game. */
export function ScoredHere({ playerId, listed }: Props): ReactElement | null {
  const read = useRead(['scored here', playerId], async () =>
    (await Promise.all(scanned().map(lookUp))).flat(),
  );
  const tables = read.data ?? [];
  const sheets = tables.flatMap(({ status, game }) => (status === 'PLAYING' && game?.keptByMe ? game : []));
  const games = [...new Map(sheets.map((game) => [game.id, game])).values()].filter(
    ({ id }) => !listed.some((game) => game.id === id),
  );
  useReread(useGamesNews(games), read);
  const idle = tables.filter(({ status }) => status !== 'PLAYING');
  if (games.length + idle.length === 0) return null;
  return (
    <section className="stack" aria-label={t('Scores that you keep')}>
      <h2>{t('Scores that you keep')}</h2>
      {games.length > 0 && <GameCards games={games} />}
      {idle.map(({ code, number }) => (
        <Link key={code} href={scorePath(code)} className="button">
          {t('Back to table {table}', { table: number ?? '' })}
        </Link>
      ))}
    </section>
  );
}
