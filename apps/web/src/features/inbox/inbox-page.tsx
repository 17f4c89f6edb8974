import { use, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { useOutOfReach } from '../../api/reach.js';
import { Page } from '../../ui/page.js';
import { t, timeText } from '../../ui/words.js';
import './inbox.css';
import { PushChoice } from './push-choice.js';
import { Inbox } from './use-inbox.js';
import { pathOf, wordsFor } from './words.js';

export function InboxPage(): ReactElement {
  const notices = use(Inbox);
  const away = useOutOfReach(notices === null);
  // This page reads them all, so it remembers which were new.
  const [fresh, setFresh] = useState<readonly string[]>([]);
  const unread = notices?.filter(({ id, read }) => !read && !fresh.includes(id)) ?? [];
  if (unread.length > 0) setFresh([...fresh, ...unread.map(({ id }) => id)]);
  return (
    <Page title={t('Inbox')}>
      <div className="inbox stack">
        {notices === null && (
          <p className="vacant">{away ? t('The server is out of reach.') : t('Loading…')}</p>
        )}
        {notices?.length === 0 && (
          <p className="vacant">{t('Nothing yet. Your turns, challenges and results will be here.')}</p>
        )}
        {!!notices?.length && (
          <ul className="card" aria-label={t('Notices')}>
            {notices.map((notice) => (
              <li key={notice.id}>
                <Link href={pathOf(notice)}>
                  <span>
                    {wordsFor(notice)}
                    <small className="muted">{timeText(notice.at)}</small>
                  </span>
                  {fresh.includes(notice.id) && <span className="badge">{t('New')}</span>}
                </Link>
              </li>
            ))}
          </ul>
        )}
        <PushChoice />
      </div>
    </Page>
  );
}
