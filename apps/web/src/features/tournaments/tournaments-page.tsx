import { useRef, type ReactElement } from 'react';
import { Link, useSearchParams } from 'wouter';
import { spectator } from '../../api/client.js';
import { useChanges } from '../../api/use-changes.js';
import { useRead } from '../../api/use-read.js';
import { Page } from '../../ui/page.js';
import { Problem } from '../../ui/problem.js';
import { titleOf } from '../../ui/table/title.js';
import { rich, t } from '../../ui/words.js';
import { readClub } from '../clubs/index.js';
import { CalledOff } from './called-off.js';
import { FORMATS, STATUSES, TOURNAMENTS } from './documents.js';
import { Names } from './names.js';
import { NewTournament } from './new-tournament.js';

/** The rows all report as the page connects, and one read serves them all. */
const GATHER_MS = 200;

function Watch({ id, onChange }: { readonly id: string; readonly onChange: () => void }): null {
  useChanges(id, onChange);
  return null;
}

/** The public tournaments, or with `?club=` those of one club. */
export function TournamentsPage(): ReactElement {
  const clubId = useSearchParams()[0].get('club');
  const { data, error, mutate } = useRead(['tournaments', clubId], () =>
    spectator.request(TOURNAMENTS, { clubId }),
  );
  const gathering = useRef(false);
  function refresh(): void {
    if (gathering.current) return;
    gathering.current = true;
    setTimeout(() => {
      gathering.current = false;
      void mutate();
    }, GATHER_MS);
  }
  useChanges(clubId, refresh);
  const club = useRead(clubId && ['host club', clubId], () => readClub(clubId!)).data?.club;
  return (
    <Page
      title={t('Tournaments')}
      lead={
        club ? (
          <Link href={`/clubs/${club.id}`}>
            <bdi>{club.name}</bdi>
          </Link>
        ) : (
          t('Enter one, or hold your own.')
        )
      }
    >
      <div className="columns">
        <section className="panel card stack" aria-label={t('Latest tournaments')}>
          <Problem error={error} onRetry={mutate} />
          {!data?.tournaments.length && !error && (
            <p className="vacant">{data ? t('None yet.') : t('Loading…')}</p>
          )}
          {data?.tournaments.map(({ id, name, preset, format, status, champions }) => (
            <p key={id} className="spread">
              {clubId === null && <Watch id={id} onChange={refresh} />}
              <Link href={`/tournaments/${id}`} style={{ overflowWrap: 'anywhere' }}>
                <bdi>{name}</bdi>
              </Link>
              <small className="muted">
                {[titleOf(preset), t(FORMATS[format]), t(STATUSES[status])].join(' · ')}
                {champions.length > 0 && (
                  <> · {rich('Won by {names}', { names: <Names players={champions} /> })}</>
                )}
              </small>
            </p>
          ))}
          <CalledOff clubId={clubId} />
        </section>
        {(clubId === null || (club?.organisedByMe && !club.closed)) && (
          <NewTournament key={clubId} club={club ?? null} />
        )}
      </div>
    </Page>
  );
}
