import { useEffect, type ReactElement, type ReactNode } from 'react';
import useSWRInfinite from 'swr/infinite';
import { readToken } from '../../api/token.js';
import { useMe } from '../../api/use-me.js';
import { useReread } from '../../api/use-reread.js';
import { Problem } from '../../ui/problem.js';
import { t } from '../../ui/words.js';
import { GameCards } from './game-card.js';
import { fetchListings, type Filter, type Listings } from './listings.js';
import { useGamesNews } from './use-news.js';

interface Props {
  readonly title: string;
  readonly filter: Filter;
  /** The list is read again whenever this grows. */
  readonly changes: number;
  /** Told a count that grows when a game in the list changes. */
  readonly onNews?: (count: number) => void;
  /** Stands under the title. */
  readonly controls?: ReactNode;
  /** What to say when there is no game. */
  readonly children: ReactNode;
}

/** For the totals of games in play, whose changes the lobby does not announce. */
const REFRESH_MS = 15_000;

export function GameList({ title, filter, changes, onNews, controls, children }: Props): ReactElement {
  // A list holds its reader's own unlisted games, so another player means another list.
  useMe();
  const token = readToken();
  const { data, error, mutate, setSize } = useSWRInfinite<Listings, unknown>(
    (_, before: Listings | null) => [{ ...filter, after: before?.endCursor }, token] as const,
    ([page]: readonly [Filter, unknown]) => fetchListings(page),
    { refreshInterval: filter.status === 'PLAYING' ? REFRESH_MS : 0, revalidateAll: true },
  );
  const games = data?.flatMap((page) => page.nodes) ?? [];
  const news = useGamesNews(games);
  useReread(changes + news, { error, mutate });
  useEffect(() => onNews?.(news), [news, onNews]);
  const more = data?.at(-1)?.hasNextPage;
  return (
    <section className="stack" aria-label={title}>
      <h2>{title}</h2>
      {controls}
      {!data && !error && <p className="vacant">{t('Loading…')}</p>}
      {data && games.length === 0 && !more && <p className="vacant">{children}</p>}
      {games.length > 0 && <GameCards games={games} />}
      <Problem error={error} onRetry={mutate} />
      {more && (
        <div className="actions">
          <button className="button" onClick={() => void setSize(data.length + 1)}>
            {t('Older games')}
          </button>
        </div>
      )}
    </section>
  );
}
