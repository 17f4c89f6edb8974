import { seatLabels } from '@rollbook/game';
import type { Value } from '@rollbook/messages';
import { createElement, Fragment, isValidElement, type ReactElement, type ReactNode } from 'react';
import { currentSpeaker, nameText, t } from '../api/words.js';

export { nameText, t };

type RichValues = Readonly<Record<string, Value | ReactElement | ((inside: ReactNode) => ReactElement)>>;

/** As `t`, for a message with markup. A value may be an element, and a `<tag>` is given as a function. */
export function rich(id: string, values: RichValues): ReactElement {
  const speaker = currentSpeaker();
  const together = (parts: unknown): ReactElement =>
    createElement(Fragment, null, ...([parts].flat() as ReactNode[]));
  const given = Object.entries(values).map(([name, value]): readonly [string, unknown] => {
    if (typeof value === 'function') return [name, (parts: unknown[]) => value(together(parts))];
    return [name, isValidElement(value) ? value : speaker.valueOf(value)];
  });
  return together(speaker.formatOf(id).format<unknown>(Object.fromEntries(given)));
}

/** A name for each seat that tells it from the others. */
export const labelsOf = (names: readonly (string | null)[]): string[] =>
  seatLabels(
    names.map((name) => name && nameText(name)),
    t,
  );

export const figure = (value: number, options?: Intl.NumberFormatOptions): string =>
  value.toLocaleString(currentSpeaker().locale, options);

/** With its sign, such as +12 or −0.4. */
export const signed = (value: number, digits = 0): string =>
  figure(value, { signDisplay: 'exceptZero', maximumFractionDigits: digits }).replace('-', '−');

const dateFormats = new Map<string, Intl.DateTimeFormat>();

export function dateFormat(options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = JSON.stringify(options);
  if (!dateFormats.has(key)) dateFormats.set(key, new Intl.DateTimeFormat(currentSpeaker().locale, options));
  return dateFormats.get(key)!;
}

export const dayText = (time: string | number): string =>
  dateFormat({ dateStyle: 'medium' }).format(new Date(time));

export const timeText = (time: string | number): string =>
  dateFormat({ dateStyle: 'medium', timeStyle: 'short' }).format(new Date(time));

/** A whole number as people type it, or NaN. No score has a fraction, so 2.500, 2,500, 2 500 and 2’500 are all 2500. */
export function numberIn(text: string): number {
  const typed = text.normalize('NFKC').trim().replace(/^[−–]/, '-');
  return /^-?(\d+|\d{1,3}([,.'’ ]\d{3})+)$/.test(typed) ? Number(typed.replace(/[^\d-]/g, '')) : NaN;
}
