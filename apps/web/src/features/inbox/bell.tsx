import { use, type ReactElement } from 'react';
import { Link } from 'wouter';
import { t } from '../../ui/words.js';
import { Inbox } from './use-inbox.js';

export function Bell(): ReactElement {
  const unread = new Set(use(Inbox)?.flatMap(({ read, gameId }) => (read ? [] : gameId))).size;
  return (
    <Link
      href="/inbox"
      className="bell"
      aria-label={unread === 0 ? t('Inbox') : t('Inbox, {unread} new', { unread })}
    >
      <svg viewBox="0 0 24 24" aria-hidden>
        <path
          d="M12 2.5a6.5 6.5 0 0 0-6.5 6.5v4.5L3.5 18h17l-2-4.5V9A6.5 6.5 0 0 0 12 2.5M9.5 19.5a2.5 2.5 0 0 0 5 0z"
          fill="currentColor"
        />
      </svg>
      {unread > 0 && <span className="badge">{unread}</span>}
    </Link>
  );
}
