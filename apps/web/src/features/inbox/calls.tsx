import { clockNote } from '@rollbook/client';
import { use, type ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { titleOf } from '../../ui/table/title.js';
import { rich, t } from '../../ui/words.js';
import './calls.css';
import { Inbox } from './use-inbox.js';
import { pathOf, wordsFor, type Notice } from './words.js';

/** Up to this many seconds a move, the call stays in view as the page scrolls. */
const URGENT_SECONDS = 300;

export const isChallenge = ({ kind }: Notice): boolean => kind === 'CHALLENGE' || kind === 'REMATCH';

/** Calls the player to the game that can least wait: one whose clock runs, or else one with news. */
function TableCall({ notices }: { readonly notices: readonly Notice[] }): ReactElement | null {
  const [clocked, ...others] = notices
    .filter(({ kind, moveSeconds }) => kind === 'TURN' && moveSeconds !== null)
    .toSorted((a, b) => a.moveSeconds! - b.moveSeconds!);
  const urgent = clocked !== undefined && clocked.moveSeconds! <= URGENT_SECONDS;
  const news = notices.find(
    ({ kind, read }) => !read && ['CLOCK', 'GAME_READY', 'STARTED', 'ACCEPTED', 'JOINED'].includes(kind),
  );
  const notice = urgent ? clocked : (news ?? clocked);
  if (!notice) return null;
  return (
    <section className="banner summons card" aria-label={t('Your turn')} data-urgent={urgent || undefined}>
      <p role="alert">
        {notice === clocked
          ? rich(
              '<strong>Your clock is running</strong> in {game}, at {clock}{others, plural, =0 {} other {, and in # more}}.',
              {
                strong: (inside) => <strong>{inside}</strong>,
                game: titleOf(notice.preset),
                clock: clockNote(notice.moveSeconds)!,
                others: others.length,
              },
            )
          : wordsFor(notice)}
      </p>
      <Link href={pathOf(notice)} className="button primary">
        {t('Go to the table')}
      </Link>
    </section>
  );
}

function ChallengeCall({ notices }: { readonly notices: readonly Notice[] }): ReactElement | null {
  const [challenge, ...others] = notices.filter(isChallenge);
  if (!challenge) return null;
  return (
    <section className="banner summons card" aria-label={t('Challenge')}>
      <p role="status">{wordsFor(challenge)}</p>
      <Link href={pathOf(challenge)} className="button primary">
        {t('See the challenge')}
      </Link>
      {others.length > 0 && (
        <details className="more-challenges">
          <summary>
            {t('{count, plural, one {One more challenge} other {# more challenges}}', {
              count: others.length,
            })}
          </summary>
          {others.map((other) => (
            <Link key={other.id} href={pathOf(other)}>
              {wordsFor(other)}
            </Link>
          ))}
        </details>
      )}
    </section>
  );
}

/** The notices that someone waits on, at the top of every page. */
export function Calls(): ReactElement | null {
  const notices = use(Inbox) ?? [];
  return useLocation()[0] === '/inbox' ? null : (
    <>
      <TableCall notices={notices} />
      <ChallengeCall notices={notices} />
    </>
  );
}
