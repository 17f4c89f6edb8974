import { graphql, type ResultOf } from '@rollbook/client';
import { useId, useState, type ReactElement } from 'react';
import { Link, Redirect } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { asPlayer, client, spectator } from '../../api/client.js';
import { useChanges } from '../../api/use-changes.js';
import { useRead } from '../../api/use-read.js';
import { Page } from '../../ui/page.js';
import { Problem } from '../../ui/problem.js';
import { t } from '../../ui/words.js';
import { KeptSheets } from './kept-sheets.js';
import { rememberScan } from './scanned.js';
import { describeTable } from './status.js';

const TABLE_OF_CODE = graphql(`
  query TableOfCode($code: String!) {
    scorerTable(code: $code) {
      tournamentId
      number
      status
    }
  }
`);

const KEEP_SCORE = graphql(`
  mutation KeepScore($code: String!) {
    keepScore(code: $code) {
      id
      keptByMe
    }
  }
`);

type Table = NonNullable<ResultOf<typeof TABLE_OF_CODE>['scorerTable']> & { readonly gameId: string | null };

/** Safe to repeat. The code is looked up first, so that a mistyped one signs nobody up. */
async function takeTable(code: string): Promise<Table | null> {
  const { scorerTable: table } = await spectator.request(TABLE_OF_CODE, { code });
  if (!table) return null;
  const { keepScore: game } = await asPlayer(() => client.request(KEEP_SCORE, { code }));
  rememberScan({ code, tournamentId: table.tournamentId, number: table.number });
  return { ...table, gameId: game?.keptByMe ? game.id : null };
}

function CodeForm({ tried }: { readonly tried: string }): ReactElement {
  const [typed, setTyped] = useState(tried);
  return (
    <Page title={t('Keep the score')}>
      <Problem
        error={
          tried &&
          t('This code does not work. It is mistyped, or has been replaced. Ask whoever runs the game.')
        }
      />
      <form
        className="field-row panel card"
        onSubmit={(event) => {
          event.preventDefault();
          location.replace(`#${typed.replace(/[^\w-]/g, '')}`);
        }}
      >
        <label className="field">
          {t('The scorer’s code')}
          <input
            value={typed}
            required
            autoCapitalize="characters"
            autoComplete="off"
            spellCheck={false}
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
        <button className="button primary">{t('Keep score')}</button>
      </form>
    </Page>
  );
}

/** Where a scorer's code leads: to the table's sheet, as soon as it has one. */
export function ScorePage(): ReactElement {
  const code = useLocationProperty(() => location.hash.slice(1));
  // An earlier visit's answer may name a game that is over.
  const visit = useId();
  const { data: table, error, mutate } = useRead(code && ['scoring', code, visit], () => takeTable(code));
  useChanges(table?.tournamentId ?? null, () => void mutate());

  if (code === '' || table === null) return <CodeForm key={code} tried={code} />;
  if (table?.gameId) return <Redirect to={`/games/${table.gameId}`} replace />;
  return (
    <Page title={table?.number ? t('Table {table}', { table: table.number }) : t('Keep the score')}>
      <Problem error={error} onRetry={mutate} />
      <p className="panel card" role="status">
        {!table && t('Looking for your sheet…')}
        {table &&
          (table.number === null ? t('This game is over.') : describeTable(table.status, table.number))}
      </p>
      {!table && <KeptSheets />}
      {table?.tournamentId && (
        <div className="actions">
          <Link href={`/tournaments/${table.tournamentId}`} className="button">
            {t('Tournament')}
          </Link>
        </div>
      )}
    </Page>
  );
}
