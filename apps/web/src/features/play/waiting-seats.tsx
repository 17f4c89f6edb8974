import { graphql, type Snapshot } from '@rollbook/client';
import { openSeats } from '@rollbook/game';
import type { ReactElement } from 'react';
import { client, spectator } from '../../api/client.js';
import { useAction } from '../../api/use-action.js';
import { useRead } from '../../api/use-read.js';
import { Problem } from '../../ui/problem.js';
import { t } from '../../ui/words.js';

const KEPT_FOR = graphql(`
  query KeptFor($id: ID!) {
    game(id: $id) {
      keptFor {
        name
      }
    }
  }
`);

const REMOVE_PLAYER = graphql(`
  mutation RemovePlayer($gameId: ID!, $playerId: ID!) {
    removePlayer(gameId: $gameId, playerId: $playerId) {
      id
    }
  }
`);

/** Who sits where before the start. The host can free a guest's seat, unless it is kept for them. */
export function WaitingSeats({ id, now }: { readonly id: string; readonly now: Snapshot }): ReactElement {
  const { game, names, mySeats } = now;
  const { creator, keptFor } = game.setup;
  const open = openSeats(game);
  const { run, problem } = useAction(game.version);
  const kept = useRead(keptFor && ['kept', id], () => spectator.request(KEPT_FOR, { id })).data?.game
    ?.keptFor;
  function vacancy(seat: number): string {
    if (!keptFor?.[seat]) return t('Open seat');
    return keptFor[seat] === now.playerId
      ? t('Kept for you')
      : t('Kept for {name}', { name: kept?.[seat]?.name ?? '…' });
  }
  return (
    <>
      <ol aria-label={t('Seats')}>
        {game.seats.map(({ playerId }, seat) => (
          <li key={seat} data-open={open.includes(seat) || undefined}>
            <bdi>{open.includes(seat) ? vacancy(seat) : names[seat]}</bdi>
            {mySeats.includes(seat) && <span className="badge">{t('You')}</span>}
            {now.host &&
              playerId !== null &&
              playerId !== now.playerId &&
              playerId !== creator &&
              !keptFor?.includes(playerId) && (
                <button
                  className="button"
                  aria-label={t('Remove {name}', { name: names[seat] ?? '' })}
                  onClick={() => run(() => client.request(REMOVE_PLAYER, { gameId: id, playerId }))}
                >
                  {t('Remove')}
                </button>
              )}
          </li>
        ))}
      </ol>
      <Problem error={problem} />
    </>
  );
}
