import type { ResultOf } from '@rollbook/client';
import type { ReactElement } from 'react';
import useSWRInfinite from 'swr/infinite';
import { spectator } from '../api/client.js';
import { GameCards } from '../lobby/game-card.js';
import { Problem } from '../shell/problem.js';
import { CLUB_GAMES, type Span } from './documents.js';

type Asked = Span & { readonly id: string };
type Page = NonNullable<ResultOf<typeof CLUB_GAMES>['club']>['games'];

/** `latest` is the id of the club's last game, and a new one means a new list. */
export function PastGames({
  asked,
  latest,
}: {
  readonly asked: Asked;
  readonly latest: string | undefined;
}): ReactElement {
  const { data, error, mutate, setSize } = useSWRInfinite<Page, unknown>(
    (_, before: Page | null) => [{ ...asked, after: before?.endCursor }, latest] as const,
    async ([page]: readonly [Asked, unknown]) => (await spectator.request(CLUB_GAMES, page)).club!.games,
  );
  return (
    <section className="stack" aria-label="Past games">
      <h2>Past games</h2>
      <GameCards games={data?.flatMap(({ nodes }) => nodes) ?? []} />
      <Problem error={error} onRetry={mutate} />
      {data?.at(-1)?.hasNextPage && (
        <div className="actions">
          <button className="button" onClick={() => void setSize(data.length + 1)}>
            Older games
          </button>
        </div>
      )}
    </section>
  );
}
