import { untilAnswered } from '@rollbook/client';
import { useState, type ReactElement } from 'react';
import { playerExists } from '../../api/client.js';
import { forgetPlayer } from '../../api/device.js';
import { isUnanswered } from '../../api/retry.js';
import { clientWith, forgetToken, isUnknownToken, readToken, type Me } from '../../api/token.js';
import { useAction } from '../../api/use-action.js';
import { Problem } from '../../ui/problem.js';
import { t } from '../../ui/words.js';
import { DELETE_ACCOUNT } from './account.js';
import { DeleteDialog, type Handovers } from './delete-dialog.js';

export function YourData({
  me,
  onDeleted,
}: {
  readonly me: Me;
  readonly onDeleted: () => void;
}): ReactElement {
  const { run, busy, problem } = useAction();
  const [asking, setAsking] = useState(false);
  const [news, setNews] = useState('');
  const save = async (): Promise<void> => (await import('./download-games.js')).downloadGames(me.id, setNews);

  async function erase(clubs: Handovers): Promise<void> {
    const token = readToken()!;
    // With this token alone: another tab may switch player meanwhile.
    await clientWith(token)
      .request(DELETE_ACCOUNT, { clubs })
      .catch(async (error: unknown) => {
        if (!isUnanswered(error) && !isUnknownToken(error)) throw error;
        setNews(t('Finding out whether your account was deleted…'));
        const stillThere = await untilAnswered(() => playerExists(token)).finally(() => setNews(''));
        if (stillThere) throw new Error(t('Your account was not deleted. Try again.'), { cause: error });
      });
    forgetPlayer(me.id);
    forgetToken(token);
    onDeleted();
  }

  return (
    <section className="panel card stack" aria-labelledby="data">
      <h2 id="data">{t('Your data')}</h2>
      <div className="actions">
        <button className="button" aria-disabled={busy} onClick={() => run(save)}>
          {t('Download my games')}
        </button>
        <button className="button" aria-disabled={busy} onClick={() => setAsking(!busy)}>
          {t('Delete my account')}
        </button>
      </div>
      <p role="status" className="muted">
        {news}
      </p>
      <Problem error={problem} />
      {asking && (
        <DeleteDialog me={me} onYes={(clubs) => run(() => erase(clubs))} onClose={() => setAsking(false)} />
      )}
    </section>
  );
}
