import type { Frame } from '@rollbook/record';
import { useEffect, useRef } from 'react';
import { momentOf, type Moment } from '../../../ui/table/moment.js';
import { isMuted } from './mute.js';
import { sound } from './sounds.js';

/** In milliseconds: a buzz, a pause, a buzz. */
const VIBRATIONS: Readonly<Partial<Record<Moment, number[]>>> = {
  throw: [15],
  hot: [30, 40, 30, 40, 70],
  bust: [160],
  win: [60, 60, 60, 60, 220],
};

/** Sounds each frame as it comes into view, and lets the player feel their own. */
export function useFeel(frame: Frame, mySeats: readonly number[]): void {
  const heard = useRef(frame.event.version);
  useEffect(() => {
    const { version, data } = frame.event;
    const moment = version > heard.current && momentOf(frame, mySeats);
    heard.current = version;
    // Until the page is touched a browser holds sounds back, and would then play them all at once.
    const allowed = (navigator.userActivation as UserActivation | undefined)?.hasBeenActive ?? true;
    if (!moment || !allowed || document.hidden || isMuted() || frame.game.sheet) return;
    sound(moment, 'dice' in data ? data.dice.length : 0);
    const own = !('seat' in data) || mySeats.includes(data.seat!);
    const calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (own && !calm && 'vibrate' in navigator) navigator.vibrate(VIBRATIONS[moment] ?? []);
  }, [frame, mySeats]);
}
