import { isOver, type DeviceGame } from '@rollbook/client';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { deviceGames, useDeviceGamesMark } from '../../api/device.js';
import { useToken } from '../../api/token.js';
import { t } from '../../ui/words.js';
import { GameCards } from '../lobby/index.js';
import { DeviceActions } from './device-actions.js';
import { listingOf } from './device-listing.js';

/** A club's score sheets that only this device has, the newest first. With no club, all its games. */
export function useDeviceGames(clubId?: string): [string, DeviceGame][] {
  useDeviceGamesMark();
  return deviceGames().filter(([, { club }]) => clubId === undefined || club?.id === clubId);
}

const isEndedSheet = (game: DeviceGame): boolean => isOver(game) && !('deviceDice' in game.events[0]!.data);

/** The games that were begun with no server, until it has them. */
export function DeviceGames({ clubId }: { readonly clubId?: string }): ReactElement | null {
  useToken();
  const games = new Map(useDeviceGames(clubId));
  if (games.size === 0) return null;
  return (
    <section className="stack" aria-label={t('On this device')}>
      <h2>{t('On this device')}</h2>
      <p className="muted">
        {t('Each joins your history by itself, once it is over and the server is in reach.')}
      </p>
      <GameCards
        games={[...games].map(([id, game]) => listingOf(id, game))}
        actions={({ id }) => (
          <DeviceActions id={id}>
            {isEndedSheet(games.get(id)!) && (
              <Link href={`/games/${id}`} className="button">
                {t('Score sheet')}
              </Link>
            )}
          </DeviceActions>
        )}
      />
    </section>
  );
}
