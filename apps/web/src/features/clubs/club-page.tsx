import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { messageOf } from '../../api/client.js';
import { useOutOfReach } from '../../api/reach.js';
import { useChanges } from '../../api/use-changes.js';
import { useMe } from '../../api/use-me.js';
import { useRead } from '../../api/use-read.js';
import { useReread } from '../../api/use-reread.js';
import { Notice } from '../../ui/notice.js';
import { Page } from '../../ui/page.js';
import { ShareDialog } from '../../ui/share-dialog.js';
import { t } from '../../ui/words.js';
import { DeviceGames } from '../device/index.js';
import { GameCards } from '../lobby/index.js';
import { RecoveryOffer } from '../players/index.js';
import { Claim } from './claim.js';
import { ClosedClub } from './closing.js';
import { ClubSettings } from './club-settings.js';
import './clubs.css';
import { keepClub, keptClubs, keptOf } from './kept-clubs.js';
import { Members } from './members.js';
import { NextGame } from './next-game.js';
import { OfflineClub } from './offline-club.js';
import { UncountedGames } from './past-games.js';
import { readClub } from './read-club.js';
import { ResultForm } from './result-form.js';
import { Results } from './results.js';

export function ClubPage({ id }: { readonly id: string }): ReactElement {
  const me = useMe();
  const { data, error, mutate } = useRead(['club', id, me?.id], () => readClub(id), {
    keepPreviousData: true,
    dedupingInterval: 0,
    onSuccess: (answer) => keepClub(id, answer.club),
  });
  const [changes, setChanges] = useState(0);
  useChanges(id, () => setChanges((count) => count + 1));
  useReread(changes, { error, mutate });
  const [open, setOpen] = useState<'next' | 'result' | 'share' | null>(null);
  const close = (): void => setOpen(null);
  const away = useOutOfReach(!data);
  const kept = !data && away && keptClubs().find((each) => each.id === id);
  if (kept) return <OfflineClub club={kept} />;
  if (!data && error)
    return (
      <Notice title={t('The club could not be loaded')} onRetry={() => void mutate()}>
        {messageOf(error)}
      </Notice>
    );
  if (!data) return <p className="notice muted">{t('Loading the club…')}</p>;
  if (!data.club)
    return (
      <Notice title={t('No such club')}>
        {t('This server has no club with that id. Check that the link is whole.')}
      </Notice>
    );

  // A closed club shows its organisers what it shows everyone.
  const club = { ...data.club, organisedByMe: data.club.organisedByMe && !data.club.closed };
  const reload = (): Promise<unknown> => mutate();
  const empty = club.members.length === 0;
  return (
    <Page title={club.name}>
      {club.organisedByMe && <RecoveryOffer clubId={id} />}
      {club.closed ? <ClosedClub club={data.club} reload={reload} /> : <Claim club={club} reload={reload} />}
      <div className="actions">
        {club.organisedByMe && !empty && (
          <button className="button primary" onClick={() => setOpen('next')}>
            {t('Next game')}
          </button>
        )}
        {club.organisedByMe && !empty && (
          <button className="button" onClick={() => setOpen('result')}>
            {t('Enter a result')}
          </button>
        )}
        <button className="button" onClick={() => setOpen('share')}>
          {t('Share')}
        </button>
        {!empty && (
          <Link href={`/tournaments?club=${id}`} className="button">
            {t('Tournaments')}
          </Link>
        )}
        {club.organisedByMe && (
          <Link href={`/clubs/${id}/import`} className="button">
            {t('Import results')}
          </Link>
        )}
      </div>
      <DeviceGames clubId={id} />
      {club.unfinishedGames.length > 0 && (
        <section className="stack" aria-label={t('In play')}>
          <h2>{t('In play')}</h2>
          <GameCards games={club.unfinishedGames} live />
        </section>
      )}
      {(!empty || club.latest.nodes.length > 0 || !club.organisedByMe) && (
        <Results club={club} changes={changes} />
      )}
      <UncountedGames club={club} />
      {club.organisedByMe && (
        <div className="columns">
          <Members club={club} reload={reload} />
          <ClubSettings club={club} reload={reload} />
        </div>
      )}
      {open === 'next' && club.organisedByMe && <NextGame club={keptOf(club)} onClose={close} />}
      {open === 'result' && club.organisedByMe && <ResultForm club={club} onClose={close} />}
      {open === 'share' && (
        <ShareDialog title={t('Share the club')} path={`/clubs/${id}`} onClose={close}>
          {t('Whoever has this link can see the club. Only its organisers can change it.')}
        </ShareDialog>
      )}
    </Page>
  );
}
