import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { client, messageOf } from '../../../api/client.js';
import { useAction } from '../../../api/use-action.js';
import { useMe } from '../../../api/use-me.js';
import { useRead } from '../../../api/use-read.js';
import { Confirm } from '../../../ui/confirm.js';
import { Notice } from '../../../ui/notice.js';
import { Page } from '../../../ui/page.js';
import { Problem } from '../../../ui/problem.js';
import { t, timeText } from '../../../ui/words.js';
import type { Sheet } from '../reader/sheet.js';
import { Source } from '../source.js';
import { IMPORT_TIMEOUT_MS, IMPORTS, TAKE_BACK_IMPORT, type Club } from './documents.js';
import { guessResults } from './guess.js';
import { hasTotals, Preview } from './preview.js';

function hasGames({ rows }: Sheet): boolean {
  const layout = guessResults(rows);
  return hasTotals(layout) && layout.roles.includes('date');
}

function Imports({
  club,
  onUndone,
}: {
  readonly club: Club;
  readonly onUndone: () => Promise<unknown>;
}): ReactElement {
  const [asked, setAsked] = useState<string | null>(null);
  const { run, busy, problem } = useAction();
  const undo = (importId: string): void =>
    run(() =>
      client.request(TAKE_BACK_IMPORT, { clubId: club.id, importId }, IMPORT_TIMEOUT_MS).then(onUndone),
    );
  return (
    <section className="panel card stack" aria-label={t('Imports')}>
      <h2>{t('Imports')}</h2>
      <ul className="people">
        {club.imports.map(({ id, at, games }) => (
          <li key={id}>
            <span>
              {t('{count, plural, one {# game} other {# games}}', { count: games })}
              <small className="muted">{timeText(at)}</small>
            </span>
            <button className="button" aria-disabled={busy} onClick={() => busy || setAsked(id)}>
              {t('Undo')}
            </button>
          </li>
        ))}
      </ul>
      {busy && <p role="status">{t('Undoing…')}</p>}
      <Problem error={problem} />
      {asked !== null && (
        <Confirm
          title={t('Undo this import?')}
          yes={t('Undo it')}
          onYes={() => undo(asked)}
          onClose={() => setAsked(null)}
        >
          {t(
            'Its games leave the club, with any corrections. So do the members whom it added, unless they have another game or have claimed their name.',
          )}
        </Confirm>
      )}
    </section>
  );
}

export function ImportPage({ id }: { readonly id: string }): ReactElement {
  const me = useMe();
  const { data, error, mutate } = useRead(['imports', id, me?.id], () => client.request(IMPORTS, { id }), {
    keepPreviousData: true,
    dedupingInterval: 0,
  });
  const [done, setDone] = useState('');
  if (!data && error)
    return (
      <Notice title={t('The club could not be loaded')} onRetry={() => void mutate()}>
        {messageOf(error)}
      </Notice>
    );
  if (!data) return <p className="notice muted">{t('Loading the club…')}</p>;
  const { club } = data;
  if (!club?.organisedByMe || club.closed)
    return (
      <Notice title={t('You cannot import here')}>
        {t('Only the organisers of an open club can import its results.')}
      </Notice>
    );

  const finish = (words: string): Promise<unknown> => mutate().then(() => setDone(words));
  return (
    <Page
      title={t('Import results')}
      lead={<Link href={`/clubs/${id}`}>{t('Back to {name}', { name: club.name })}</Link>}
    >
      <section className="panel card stack" aria-label={t('Import')}>
        <Source
          label={t('Paste results')}
          placeholder={t('Date, Ann, Bo\n2025-03-14, 10000, 8450')}
          suits={hasGames}
        >
          {(sheet, clear) => (
            <Preview
              sheet={sheet}
              club={club}
              onImported={({ newGames }) => {
                clear();
                return finish(t('Games imported: {count, number}.', { count: newGames }));
              }}
            />
          )}
        </Source>
      </section>
      <p role="status">{done}</p>
      {club.imports.length > 0 && <Imports club={club} onUndone={() => finish(t('The import is undone.'))} />}
    </Page>
  );
}
