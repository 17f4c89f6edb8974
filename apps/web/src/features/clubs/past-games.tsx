import type { ResultOf } from '@rollbook/client';
import type { ReactElement } from 'react';
import useSWRInfinite from 'swr/infinite';
import { spectator } from '../../api/client.js';
import { useReread } from '../../api/use-reread.js';
import { Problem } from '../../ui/problem.js';
import { t } from '../../ui/words.js';
import { GameCards } from '../lobby/index.js';
import { Corrections } from './corrections.js';
import { CLUB_GAMES, type Club, type Span } from './documents.js';

type ClubSpan = Span & { readonly id: string };
type Page = NonNullable<ResultOf<typeof CLUB_GAMES>['club']>['games'];

interface Props {
  readonly asked: ClubSpan;
  readonly changes: number;
  readonly club: Club;
}

const correctionsIn = (club: Club): ((game: Page['nodes'][number]) => ReactElement) | undefined =>
  club.organisedByMe ? (game) => <Corrections club={club} game={game} /> : undefined;

export function PastGames({ asked, changes, club }: Props): ReactElement {
  const { data, error, mutate, setSize } = useSWRInfinite<Page, unknown>(
    (_, before: Page | null) => ['past-games', { ...asked, after: before?.endCursor }] as const,
    async ([, page]: readonly [string, ClubSpan]) => (await spectator.request(CLUB_GAMES, page)).club!.games,
  );
  useReread(changes, { error, mutate });
  const games = data?.flatMap(({ nodes }) => nodes) ?? [];
  if (games.length === 0) return <Problem error={error} onRetry={mutate} />;
  return (
    <section className="stack" aria-label={t('Past games')}>
      <h2>{t('Past games')}</h2>
      <GameCards games={games} actions={correctionsIn(club)} />
      <Problem error={error} onRetry={mutate} />
      {data?.at(-1)?.hasNextPage && (
        <div className="actions">
          <button className="button" onClick={() => void setSize(data.length + 1)}>
            {t('Older games')}
          </button>
        </div>
      )}
    </section>
  );
}

/** The latest games that count for nothing, where an organiser can put them right. */
export function UncountedGames({ club }: { readonly club: Club }): ReactElement | null {
  if (club.uncountedGames.length === 0) return null;
  return (
    <section className="stack" aria-label={t('Not counted')}>
      <h2>{t('Not counted')}</h2>
      <GameCards games={club.uncountedGames} actions={correctionsIn(club)} />
    </section>
  );
}
