import { use, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { useOutOfReach } from '../../api/reach.js';
import { Page } from '../../ui/page.js';
import './inbox.css';
import { PushChoice } from './push-choice.js';
import { Inbox } from './use-inbox.js';
import { pathOf, wordsFor } from './words.js';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function InboxPage(): ReactElement {
  const notices = use(Inbox);
  const away = useOutOfReach(notices === null);
  // This page reads them all, so it remembers which were new.
  const [fresh, setFresh] = useState<readonly string[]>([]);
  const unread = notices?.filter(({ id, read }) => !read && !fresh.includes(id)) ?? [];
  if (unread.length > 0) setFresh([...fresh, ...unread.map(({ id }) => id)]);
  return (
    <Page title="Inbox">
      <div className="inbox stack">
        {notices === null && <p className="vacant">{away ? 'The server is out of reach.' : 'Loading…'}</p>}
        {notices?.length === 0 && (
          <p className="vacant">Nothing yet. Your turns, challenges and results will be here.</p>
        )}
        {!!notices?.length && (
          <ul className="card" aria-label="Notices">
            {notices.map((notice) => (
              <li key={notice.id}>
                <Link href={pathOf(notice)}>
                  <span>
                    {wordsFor(notice)}
                    <small className="muted">{WHEN.format(new Date(notice.at))}</small>
                  </span>
                  {fresh.includes(notice.id) && <span className="badge">New</span>}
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
