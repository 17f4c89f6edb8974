import { useEffect } from 'react';

/** Browsers offer it only over HTTPS, and on the server's own machine. */
export const CAN_STAY_AWAKE = 'wakeLock' in navigator;

/** Keeps the screen on while `wanted`. The browser lets go whenever the page is hidden, so it is asked for again. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !CAN_STAY_AWAKE) return;
    let held: Promise<WakeLockSentinel | null> | undefined;
    const hold = (): void => {
      // It is refused when the battery is low, and the page works without it.
      if (!document.hidden) held = navigator.wakeLock.request('screen').catch(() => null);
    };
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      void held?.then((lock) => lock?.release());
    };
  }, [wanted]);
}
