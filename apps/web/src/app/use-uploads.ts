import { useEffect } from 'react';
import { deviceGames, useDeviceGamesMark, waitsToBeSent } from '../api/device.js';
import { useToken } from '../api/token.js';

const RETRY_MS = 10_000;

/** Sends the games that were played on this device as they end, and again until the server has them. */
export function useUploads(): void {
  const [mark, token] = [useDeviceGamesMark(), useToken()];
  useEffect(() => {
    if (!deviceGames().some(([, game]) => waitsToBeSent(game))) return;
    // Whatever went wrong, the game is kept, and the next try sends it.
    const send = (): void =>
      void import('../api/on-device.js').then(({ sendGames }) => sendGames()).catch(() => {});
    send();
    const timer = setInterval(send, RETRY_MS);
    addEventListener('online', send);
    return () => {
      clearInterval(timer);
      removeEventListener('online', send);
    };
  }, [mark, token]);
}
