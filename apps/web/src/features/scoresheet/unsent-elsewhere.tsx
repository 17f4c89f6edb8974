import { gamesWithUnsent, hasUnsent, unsentIn } from '@rollbook/client';
import { useEffect, useState, type ReactElement } from 'react';
import { Link, useRoute } from 'wouter';
import { storage, storedKeys } from '../../api/storage.js';
import { t } from '../../ui/words.js';

const LOOK_MS = 2000;
const RETRY_MS = 5000;

/** Sends the entries of every sheet that is not on this page, and says so while any is not saved. */
export function UnsentElsewhere(): ReactElement | null {
  const shown = useRoute('/games/:id')[1]?.id;
  const [left, setLeft] = useState<{ id: string; dropped: boolean } | null>(null);
  useEffect(() => {
    const leaving = new AbortController();
    const [sending, gone] = [new Set<string>(), new Set<string>()];
    let seen: string[] = [];

    async function send(id: string): Promise<void> {
      const { sendUnsent } = await import('./send-unsent.js');
      if (!(await sendUnsent(id, leaving.signal))) gone.add(id);
    }
    function look(): void {
      const ids = gamesWithUnsent(storedKeys()).filter((id) => id !== shown && !gone.has(id));
      for (const id of ids.filter((each) => hasUnsent(storage, each) && !sending.has(each))) {
        sending.add(id);
        // Whatever went wrong, the entries are kept, and a later look tries again.
        void send(id)
          .catch(() => {})
          .finally(() => setTimeout(() => sending.delete(id), RETRY_MS));
      }
      // Show no notice for an entry that is saved at once.
      const id = ids.find((each) => seen.includes(each));
      setLeft(id === undefined ? null : { id, dropped: unsentIn(storage, id).dropped.length > 0 });
      seen = ids;
    }

    look();
    const timer = setInterval(look, LOOK_MS);
    return () => {
      clearInterval(timer);
      leaving.abort();
    };
  }, [shown]);

  if (!left) return null;
  return (
    <section className="banner card" aria-label={t('Unsaved turns')}>
      <p role="status">
        {left.dropped
          ? t('Some turns of a score sheet could not be saved.')
          : t('Turns of a score sheet are kept here, and not saved yet.')}
      </p>
      <Link href={`/games/${left.id}`} className="button">
        {t('Open the sheet')}
      </Link>
    </section>
  );
}
