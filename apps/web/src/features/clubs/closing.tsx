import { useState, type ReactElement } from 'react';
import { client } from '../../api/client.js';
import { useAction } from '../../api/use-action.js';
import { Confirm } from '../../ui/confirm.js';
import { Problem } from '../../ui/problem.js';
import { t } from '../../ui/words.js';
import type { ClubProps } from './members.js';
import { CLOSE_CLUB, ERASE_CLUB, REOPEN_CLUB } from './mutations.js';

export function CloseClub({ club: { id: clubId }, reload }: ClubProps): ReactElement {
  const { run, problem } = useAction();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button className="button" onClick={() => setAsking(true)}>
        {t('Close the club')}
      </button>
      <Problem error={problem} />
      {asking && (
        <Confirm
          title={t('Close the club?')}
          yes={t('Close it')}
          onYes={() => run(() => client.request(CLOSE_CLUB, { clubId }).then(reload))}
          onClose={() => setAsking(false)}
        >
          {t('It keeps its names and results. Its games and tournaments stop until an organiser reopens it.')}
        </Confirm>
      )}
    </>
  );
}

export function ClosedClub({
  club: { id: clubId, organisedByMe, organisers },
  reload,
}: ClubProps): ReactElement {
  const { run, busy, problem } = useAction();
  const [asking, setAsking] = useState(false);
  return (
    <section className="banner card" aria-label={t('Closed')}>
      <p>
        {organisers.length === 0 ? t('This club is closed. It has no organiser.') : t('This club is closed.')}
      </p>
      {organisedByMe && (
        <div className="actions">
          <button
            className="button primary"
            aria-disabled={busy}
            onClick={() => run(() => client.request(REOPEN_CLUB, { clubId }).then(reload))}
          >
            {t('Reopen the club')}
          </button>
          <button className="button" onClick={() => setAsking(true)}>
            {t('Erase the club')}
          </button>
        </div>
      )}
      <Problem error={problem} />
      {asking && (
        <Confirm
          title={t('Erase the club?')}
          yes={t('Erase it for good')}
          onYes={() => run(() => client.request(ERASE_CLUB, { clubId }).then(reload))}
          onClose={() => setAsking(false)}
        >
          {t('Every name in the club, its games and its tournaments is erased. This cannot be undone.')}
        </Confirm>
      )}
    </section>
  );
}
