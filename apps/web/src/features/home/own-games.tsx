import { useState, type ReactElement, type ReactNode } from 'react';
import { useDeviceGamesMark } from '../../api/device.js';
import { worksOffline } from '../../api/reach.js';
import { useMe } from '../../api/use-me.js';
import { useRead } from '../../api/use-read.js';
import { useReread } from '../../api/use-reread.js';
import { t } from '../../ui/words.js';
import { DeviceGames } from '../device/index.js';
import { GameCards, GameList, fetchUnfinished, sitsAt, useGamesNews, useLobbyNews } from '../lobby/index.js';
import { RecoveryOffer } from '../players/index.js';
import { KeptSheets, ScoredHere } from '../scorers/index.js';

interface Props {
  /** Grows when the player may have ended a game. */
  readonly endings: number;
  /** Stands between the games that go on and those that are over. */
  readonly children: ReactNode;
}

async function unfinishedOf(playerId: string): ReturnType<typeof fetchUnfinished> {
  const games = await fetchUnfinished(playerId);
  // Only an app that can play with no server leaves a game behind.
  return worksOffline() ? (await import('../../api/leftovers.js')).callOffLeftovers(games) : games;
}

export function OwnGames({ endings, children }: Props): ReactElement {
  const me = useMe();
  const unfinished = useRead(me && ['unfinished', me.id], () => unfinishedOf(me!.id));
  // A game that leaves this device has joined the history.
  const mark = useDeviceGamesMark();
  const [device, setDevice] = useState({ mark, changes: 0 });
  if (device.mark !== mark) setDevice({ mark, changes: device.changes + 1 });
  const news = useLobbyNews((each) => sitsAt(me?.id, each)) + useGamesNews(unfinished.data ?? []);
  const changes = endings + device.changes + news;
  // A finished game that is reopened comes back as an unfinished one.
  const [corrections, setCorrections] = useState(0);
  useReread(changes + corrections, unfinished);
  return (
    <>
      <DeviceGames />
      <KeptSheets />
      {me && <ScoredHere playerId={me.id} listed={unfinished.data ?? []} />}
      {!!unfinished.data?.length && (
        <section className="stack" aria-label={t('Your unfinished games')}>
          <h2>{t('Your unfinished games')}</h2>
          <GameCards games={unfinished.data} />
        </section>
      )}
      {children}
      <RecoveryOffer />
      {me && (
        <GameList
          changes={changes}
          onNews={setCorrections}
          title={t('Your finished games')}
          filter={{ status: 'FINISHED', playerId: me.id }}
        >
          {t('None yet.')}
        </GameList>
      )}
    </>
  );
}
