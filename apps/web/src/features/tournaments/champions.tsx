import type { ReactElement } from 'react';
import { rich, t } from '../../ui/words.js';
import { Names } from './names.js';

export function ChampionsLine({ players }: Parameters<typeof Names>[0]): ReactElement {
  if (players.length === 0) return <>{t('Nobody wins the tournament.')}</>;
  const names = <Names players={players} />;
  return players.length > 1
    ? rich('{names} share the tournament.', { names })
    : rich('{names} wins the tournament.', { names });
}

export function ChampionsBanner({ players }: Parameters<typeof Names>[0]): ReactElement {
  return (
    <p className="banner card champions" role="status">
      <strong>
        <ChampionsLine players={players} />
      </strong>
    </p>
  );
}
