import {
  createContext,
  use,
  useEffect,
  useEffectEvent,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { Link } from 'wouter';
import { useMe } from '../../api/use-me.js';
import { useRead } from '../../api/use-read.js';
import { useReread } from '../../api/use-reread.js';
import { Problem } from '../../ui/problem.js';
import { nameText, t } from '../../ui/words.js';

export interface BoardRow {
  readonly rank: number | null;
  readonly player: { readonly id: string; readonly name: string; readonly program: boolean };
  readonly cell: ReactNode;
}

export interface BoardFilter {
  readonly first: number;
  readonly skip: number;
  readonly playerId: string;
  readonly known: boolean;
}

/** Whether the reader is on a board, or only others are, or nobody. One that cannot be read has `others`. */
export type Entries = 'own' | 'others' | 'none';

export interface BoardProps {
  readonly title: string;
  readonly onRead: (entries: Entries) => void;
}

interface Props extends BoardProps {
  readonly column: string;
  readonly note?: string;
  /** With the title, it tells this board from every other. */
  readonly of: string;
  readonly read: (asked: BoardFilter) => Promise<{ lines: BoardRow[]; own: BoardRow | null }>;
}

const PAGE = 10;

/** Grows when a game ends that may have changed the boards. */
export const BoardNews = createContext(0);

/** Ten lines at a time, and the reader's own wherever it is. An empty board is not shown. */
export function Board({ title, column, note, of, read, onRead }: Props): ReactElement | null {
  const me = useMe();
  const [skip, setSkip] = useState(0);
  const { data, error, mutate } = useRead(
    ['board', title, of, skip, me?.id],
    () => read({ first: PAGE + 1, skip, playerId: me?.id ?? '', known: Boolean(me) }),
    { keepPreviousData: true },
  );
  useReread(use(BoardNews), { error, mutate });
  const page = data?.lines.slice(0, PAGE) ?? [];
  const own = data?.own?.rank && !page.some(({ player }) => player.id === me?.id) ? [data.own] : [];
  const lines = [...page, ...own].toSorted((a, b) => a.rank! - b.rank!);
  const more = (data?.lines.length ?? 0) > PAGE;
  const vacant = lines.length === 0 && skip === 0 && !error;
  const entries = data?.own?.rank ? 'own' : vacant ? data && 'none' : 'others';
  const report = useEffectEvent(onRead);
  useEffect(() => entries && report(entries), [entries]);
  if (vacant) return null;
  return (
    <section className="panel card stack" aria-label={title}>
      <h2>{title}</h2>
      <Problem error={error} onRetry={mutate} />
      {lines.length > 0 && (
        <table className="ledger">
          <thead className="muted">
            <tr>
              <th>{t('Rank')}</th>
              <th>{t('Player')}</th>
              <th>{column}</th>
            </tr>
          </thead>
          <tbody>
            {lines.map(({ rank, player, cell }) => (
              <tr key={player.id}>
                <td>
                  <span className="rank" data-rank={rank}>
                    {rank}
                  </span>
                </td>
                <th scope="row">
                  <Link href={`/players/${player.id}`}>
                    <bdi>{nameText(player.name)}</bdi>
                  </Link>{' '}
                  {player.program && <small className="muted">{t('program')}</small>}
                  {player.id === me?.id && <span className="badge">{t('You')}</span>}
                </th>
                <td>{cell}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {note && lines.length > 0 && <small className="muted">{note}</small>}
      {(more || skip > 0) && (
        <div className="actions">
          <button
            className="button"
            aria-disabled={skip === 0}
            onClick={() => setSkip(Math.max(0, skip - PAGE))}
          >
            {t('Higher')}
          </button>
          <button className="button" aria-disabled={!more} onClick={() => more && setSkip(skip + PAGE)}>
            {t('Lower')}
          </button>
        </div>
      )}
    </section>
  );
}
