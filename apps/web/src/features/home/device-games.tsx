import { deviceGameKey, isOver, writeDeviceGame, type DeviceGame } from '@rollbook/client';
import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { deviceGames, deviceStore, isOwn, ownId } from '../../api/device.js';
import { useToken } from '../../api/token.js';
import { Confirm } from '../../ui/confirm.js';
import { t } from '../../ui/words.js';
import { GameCards } from '../lobby/index.js';
import { listingOf } from './device-listing.js';

function Actions({ id, game }: { readonly id: string; readonly game: DeviceGame }): ReactElement {
  const [asking, setAsking] = useState(false);
  const { refusal, club } = game;
  const send = (change: Partial<DeviceGame>): void =>
    writeDeviceGame(deviceStore, id, { ...game, ...change, refusal: undefined });
  const button = (word: string, onClick: () => void): ReactElement => (
    <button className="button" onClick={onClick}>
      {word}
    </button>
  );
  const othersGame = isOver(game) && !isOwn(game);
  return (
    <>
      {refusal !== undefined && (
        <p className="problem" role="alert">
          {t('The server did not take this game. {refusal}', { refusal: t(refusal) })}
        </p>
      )}
      {othersGame && <p className="muted">{t('It waits for another player of this browser.')}</p>}
      {othersGame && button(t('Add it to my history'), () => send({ owner: ownId() }))}
      {refusal !== undefined && !othersGame && button(t('Try again'), () => send({}))}
      {refusal !== undefined &&
        club &&
        button(t('Keep it without the club'), () =>
          send({ club: null, memberIds: game.memberIds.map(() => null) }),
        )}
      {isOver(game) && !('deviceDice' in game.events[0]!.data) && (
        <Link href={`/games/${id}`} className="button">
          {t('Score sheet')}
        </Link>
      )}
      {button(t('Remove'), () => setAsking(true))}
      {asking && (
        <Confirm
          title={t('Remove this game?')}
          yes={t('Remove it')}
          onYes={() => deviceStore.removeItem(deviceGameKey(id))}
          onClose={() => setAsking(false)}
        >
          {t('It is only on this device, so it will be gone for good.')}
        </Confirm>
      )}
    </>
  );
}

/** The games that were begun with no server, until it has them. */
export function DeviceGames(): ReactElement {
  useToken();
  const games = new Map(deviceGames());
  return (
    <section className="stack" aria-label={t('On this device')}>
      <h2>{t('On this device')}</h2>
      <p className="muted">
        {t('Each joins your history by itself, once it is over and the server is in reach.')}
      </p>
      <GameCards
        games={[...games].map(([id, game]) => listingOf(id, game))}
        actions={({ id }) => <Actions id={id} game={games.get(id)!} />}
      />
    </section>
  );
}
