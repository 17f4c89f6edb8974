import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { keptSheets } from '../../api/kept-sheets.js';
import { useOutOfReach } from '../../api/reach.js';
import { labelsOf, t } from '../../ui/words.js';

/** The way back to a sheet while the server cannot list it. */
export function KeptSheets(): ReactElement | null {
  const sheets = keptSheets();
  if (!useOutOfReach(sheets.length > 0)) return null;
  return (
    <section className="stack" aria-label={t('Sheets that you can go on with')}>
      <h2>{t('Sheets that you can go on with')}</h2>
      {sheets.map(({ id, copy }) => (
        <Link key={id} href={`/games/${id}`} className="panel card">
          <bdi>{labelsOf(copy.names).join(' · ')}</bdi>
        </Link>
      ))}
    </section>
  );
}
