import { deviceGameKey, isOver, readDeviceGame, writeDeviceGame, type DeviceGame } from '@rollbook/client';
import { useState, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { deviceStore, isOwn, ownId } from '../../api/device.js';
import { Confirm } from '../../ui/confirm.js';
import { t } from '../../ui/words.js';

const SECOND_TAP_MS = 600;
const FINGER_PX = 30;

/** The button goes at once, and a second tap would land on whatever takes its place. */
function ignoreSecondTap({ clientX, clientY, detail }: MouseEvent): void {
  const ignore = (next: PointerEvent): void => {
    if (Math.hypot(next.clientX - clientX, next.clientY - clientY) > FINGER_PX) return;
    next.preventDefault();
    next.stopPropagation();
  };
  if (detail > 0)
    addEventListener('click', ignore, { capture: true, signal: AbortSignal.timeout(SECOND_TAP_MS) });
}

interface Props {
  readonly id: string;
  readonly onRemoved?: () => void;
  /** More buttons, which stand before Remove. */
  readonly children?: ReactNode;
}

/** Why a game stays on this device, and what the player can do about it. */
export function DeviceActions({ id, onRemoved, children }: Props): ReactElement | null {
  const [asking, setAsking] = useState(false);
  const game = readDeviceGame(deviceStore, id);
  if (!game) return null;
  const { refusal, club } = game;
  const send = (word: string, change: Partial<DeviceGame>): ReactElement => (
    <button
      className="button"
      onClick={(event) => {
        ignoreSecondTap(event);
        writeDeviceGame(deviceStore, id, { ...game, ...change, refusal: undefined });
      }}
    >
      {word}
    </button>
  );
  function remove(): void {
    onRemoved?.();
    deviceStore.removeItem(deviceGameKey(id));
  }
  const othersGame = isOver(game) && !isOwn(game);
  return (
    <>
      {refusal !== undefined && (
        <p className="problem" role="alert">
          {t('The server did not take this game. {refusal}', { refusal: t(refusal) })}
        </p>
      )}
      {othersGame && <p className="muted">{t('It waits for another player of this browser.')}</p>}
      {othersGame && send(t('Add it to my history'), { owner: ownId() })}
      {refusal !== undefined && !othersGame && send(t('Try again'), {})}
      {refusal !== undefined &&
        club &&
        send(t('Keep it without the club'), { club: null, memberIds: game.memberIds.map(() => null) })}
      {children}
      <button className="button" onClick={() => setAsking(true)}>
        {t('Remove')}
      </button>
      {asking && (
        <Confirm
          title={t('Remove this game?')}
          yes={t('Remove it')}
          onYes={remove}
          onClose={() => setAsking(false)}
        >
          {t('It is only on this device, so it will be gone for good.')}
        </Confirm>
      )}
    </>
  );
}
