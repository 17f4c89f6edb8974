import { graphql, isLoopback } from '@rollbook/client';
import { useId, useState, type CSSProperties, type ReactElement } from 'react';
import { Link } from 'wouter';
import { client } from '../../api/client.js';
import { useLinkTo } from '../../api/links.js';
import { useToken } from '../../api/token.js';
import { useAction } from '../../api/use-action.js';
import { useChanges } from '../../api/use-changes.js';
import { useRead } from '../../api/use-read.js';
import { Notice } from '../../ui/notice.js';
import { Problem } from '../../ui/problem.js';
import { QrImage, ThisDeviceOnly } from '../../ui/qr-code.js';
import { useTitle } from '../../ui/use-title.js';
import { rich, t } from '../../ui/words.js';
import { ReplaceCode } from './replace-code.js';
import { scorePath } from './scanned.js';
import './table-cards.css';

const CARDS = graphql(`
  query TableCards($id: ID!) {
    tournament(id: $id) {
      name
      realDice
      organisedByMe
      scorerTables {
        number
        scorerCode
      }
    }
  }
`);

/** With more on a page, a code would be too small to scan, so further tables go on further pages. */
const MOST = { columns: 5, rows: 6 };

function gridFor(cards: number): CSSProperties {
  const columns = Math.min(Math.ceil(Math.sqrt(cards * 0.6)), MOST.columns);
  const rows = Math.min(Math.max(Math.ceil(cards / columns), 2), MOST.rows);
  return { '--columns': columns, '--rows': rows } as CSSProperties;
}

/** A card for each table of a tournament, to print and cut out. */
export function TableCards({ id }: { readonly id: string }): ReactElement {
  useTitle(t('Table cards'));
  const linkTo = useLinkTo();
  // A code from an earlier visit may have been replaced, and must not be printed.
  const key = ['table cards', id, useToken(), useId()]; // not shown
  const { data, error, mutate } = useRead(key, () => client.request(CARDS, { id }));
  useChanges(data?.tournament ? id : null, () => void mutate());
  const { run, problem } = useAction();
  const [asking, setAsking] = useState<number | null>(null);

  if (!data)
    return error ? (
      <Problem error={error} onRetry={mutate} />
    ) : (
      <p className="notice muted">{t('Loading the cards…')}</p>
    );
  const { tournament } = data;
  if (!tournament)
    return <Notice title={t('No such tournament')}>{t('Check that the link is whole.')}</Notice>;
  if (!tournament.realDice)
    return (
      <Notice title={t('No table cards')}>
        {t('This tournament has the server’s dice, so nobody keeps a score.')}
      </Notice>
    );
  if (!tournament.organisedByMe)
    return (
      <Notice title={t('No table cards')}>{t('Only the club’s organisers can see its table cards.')}</Notice>
    );
  const cards = tournament.scorerTables.flatMap(({ number, scorerCode: code }) =>
    code && number !== null ? { number, code } : [],
  );
  const asked = cards.find(({ number }) => number === asking);
  const address = linkTo('/score');
  return (
    <div className="sheet cards-page">
      <header>
        <h1>{t('Table cards')}</h1>
        <p className="muted">
          {cards.length > 0
            ? t('Put one on each table. Whoever scans it keeps that table’s score all night.')
            : t('There are no tables until at least two players have entered.')}
        </p>
        {isLoopback(address) && <ThisDeviceOnly />}
        <div className="actions">
          <button className="button primary" onClick={() => print()}>
            {t('Print')}
          </button>
          <Link href={`/tournaments/${id}`} className="button">
            {t('Tournament')}
          </Link>
        </div>
        <Problem error={problem ?? error} />
      </header>
      <ul className="table-cards" style={gridFor(cards.length)}>
        {cards.map(({ number, code }) => (
          <li key={number}>
            <h2>{t('Table {table}', { table: number })}</h2>
            <bdi>{tournament.name}</bdi>
            <QrImage link={linkTo(scorePath(code))} />
            <p>
              {rich('Scan to keep the score, or go to {address} and type {code}', {
                address: <b>{address.replace(/^https:\/\//, '')}</b>,
                code: <code>{code}</code>,
              })}
            </p>
            <button
              className="button"
              aria-label={t('Replace the code of table {table}', { table: number })}
              onClick={() => setAsking(number)}
            >
              {t('Replace the code')}
            </button>
          </li>
        ))}
      </ul>
      {asked && (
        <ReplaceCode
          title={t('Replace the code of table {table}?', { table: asked.number })}
          code={asked.code}
          onYes={(replace) => run(() => replace().finally(() => void mutate()))}
          onClose={() => setAsking(null)}
        />
      )}
    </div>
  );
}
