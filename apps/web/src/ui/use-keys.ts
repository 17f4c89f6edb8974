import { useEffect, useEffectEvent } from 'react';

/** Offers each key, in lower case, to `press`, which says whether it had a use for it. */
export function useKeys(press: (key: string) => boolean): void {
  const hear = useEffectEvent((event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    const within = (selector: string): boolean =>
      event.target instanceof Element && event.target.closest(selector) !== null;
    // A key that is held down must not play on by itself.
    if (event.repeat && (key === 'enter' || key === ' ') && within('.play button')) event.preventDefault();
    if (event.repeat || event.altKey || event.ctrlKey || event.metaKey) return;
    if (within('dialog, input, textarea, select')) return; // not shown
    if (key === 'enter' && within('a, button, summary')) return; // not shown
    if (press(key)) event.preventDefault();
  });
  useEffect(() => {
    addEventListener('keydown', hear);
    return () => removeEventListener('keydown', hear);
  }, []);
}
