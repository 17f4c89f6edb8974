import type { ReactElement } from 'react';
import { Names } from './names.js';

export function ChampionsLine({ players }: Parameters<typeof Names>[0]): ReactElement {
  if (players.length === 0) return <>Nobody wins the tournament.</>;
  const names = <Names players={players} />;
  return players.length > 1 ? <>{names} share the tournament.</> : <>{names} wins the tournament.</>;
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
