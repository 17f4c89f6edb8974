import { useSyncExternalStore, type ReactElement } from 'react';
import { keepToken, onTokenChange, otherTokens, ownerOfOther } from '../../api/token.js';
import { useRead } from '../../api/use-read.js';
import { Problem } from '../../ui/problem.js';
import { nameText, rich, t } from '../../ui/words.js';

/** The players whom this browser was before, and still can be. */
export function OtherPlayers(): ReactElement | null {
  const key = useSyncExternalStore(onTokenChange, () => otherTokens().join());
  const { data, error, mutate } = useRead(key && ['others', key], () =>
    Promise.all(otherTokens().map(async (token) => ({ token, player: await ownerOfOther(token) }))),
  );
  if (!error && !data?.some(({ player }) => player)) return null;
  return (
    <section className="panel card stack" aria-labelledby="others">
      <h2 id="others">{t('Other players in this browser')}</h2>
      <div className="actions">
        {data?.map(
          ({ token, player }) =>
            player && (
              <button key={player.id} className="button" onClick={() => keepToken(token)}>
                {rich('Switch to {name}', { name: <bdi>{nameText(player.name)}</bdi> })}
              </button>
            ),
        )}
      </div>
      <Problem error={error} onRetry={mutate} />
    </section>
  );
}
