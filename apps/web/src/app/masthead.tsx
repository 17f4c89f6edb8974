import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { useMe } from '../api/use-me.js';
import { Bell } from '../features/inbox/index.js';
import { nameText, t } from '../ui/words.js';

export function Masthead(): ReactElement {
  const [path] = useLocation();
  const me = useMe();
  const links = {
    '/lobby': t('Lobby'),
    '/scores': t('Scores'),
    '/advice': t('Advice'),
    '/me': me ? nameText(me.name) : t('You'),
  };
  return (
    <header className="masthead">
      <Link href="/" className="wordmark">
        <img src="/favicon.svg" alt="" width="28" height="28" />
        Rollbook
      </Link>
      <nav aria-label={t('Site')}>
        {me && <Bell />}
        {Object.entries(links).map(([href, label]) => (
          <Link key={href} href={href} aria-current={href === path ? 'page' : undefined}>
            <bdi>{label}</bdi>
          </Link>
        ))}
      </nav>
    </header>
  );
}
