import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { spectator } from '../../api/client.js';
import { useRead } from '../../api/use-read.js';
import { useReread } from '../../api/use-reread.js';
import { Problem } from '../../ui/problem.js';
import { t } from '../../ui/words.js';
import { ColumnHeads } from './column-heads.js';
import { HEAD_TO_HEAD, HISTORY, type History, type Span } from './documents.js';
import { SeasonChart } from './season-chart.js';

interface Props {
  readonly asked: Span & { readonly id: string };
  readonly changes: number;
  /** Of those who have played. */
  readonly standings: readonly { readonly member: { readonly id: string; readonly name: string } }[];
  /** Whose head-to-head is shown at first. */
  readonly usual: string;
}

function recordRow(
  what: string,
  record: History['bestTurn'],
  amountOf: (count: number) => string,
): ReactElement | null {
  return (
    record && (
      <tr>
        <th scope="row">{what}</th>
        <td>
          <Link href={`/games/${record.gameId}/replay`}>
            <bdi>{record.member.name}</bdi>, {amountOf(record.value)}
          </Link>
        </td>
      </tr>
    )
  );
}

const READING = { keepPreviousData: true, revalidateOnFocus: false };

/** Read apart from the chart and the records, which are the same on every member's page. */
function HeadToHead({ asked, changes, standings, usual }: Props): ReactElement {
  const [chosen, setChosen] = useState<string>();
  const question = { ...asked, memberId: chosen ?? usual };
  const { data, error, mutate } = useRead(
    ['head-to-head', question],
    () => spectator.request(HEAD_TO_HEAD, question),
    READING,
  );
  useReread(changes, { error, mutate });
  return (
    <section className="panel card stack" aria-label={t('Head-to-head')}>
      <h2>{t('Head-to-head')}</h2>
      <select
        aria-label={t('Whose head-to-head')}
        value={question.memberId}
        onChange={({ target }) => setChosen(target.value)}
      >
        {standings.map(({ member: { id, name } }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <table className="ledger figures">
        <ColumnHeads words={[t('Against'), t('Games'), t('Won'), t('They won')]} />
        <tbody>
          {data?.club?.history.headToHead.map(({ opponent, games, wins, losses }) => (
            <tr key={opponent.id}>
              <th scope="row">
                <bdi>{opponent.name}</bdi>
              </th>
              <td>{games}</td>
              <td>{wins}</td>
              <td>{losses}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Problem error={error} onRetry={mutate} />
    </section>
  );
}

export function ClubHistory(props: Props): ReactElement {
  const { asked, changes } = props;
  const { data, error, mutate } = useRead(
    ['history', asked],
    () => spectator.request(HISTORY, asked),
    READING,
  );
  useReread(changes, { error, mutate });
  const history = data?.club?.history;
  if (!history) return <Problem error={error} onRetry={mutate} />;
  return (
    <div className="columns">
      <section className="panel card stack" aria-label={t('Wins over time')}>
        <h2>{t('Wins over time')}</h2>
        <SeasonChart {...history} />
        <h2>{t('Records')}</h2>
        <table className="ledger" aria-label={t('Records')}>
          <tbody>
            {recordRow(t('Best turn'), history.bestTurn, (count) =>
              t('{count, plural, one {# point} other {# points}}', { count }),
            )}
            {recordRow(t('Longest streak'), history.longestStreak, (count) =>
              t('{count, plural, one {# win} other {# wins}}', { count }),
            )}
          </tbody>
        </table>
      </section>
      <HeadToHead {...props} />
    </div>
  );
}
