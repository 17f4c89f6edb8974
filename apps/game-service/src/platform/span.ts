import type { Span } from '@rollbook/read-models';
import * as z from 'zod/mini';
import { badInput } from './errors.js';
import type { Maybe } from './inputs.js';

export interface SpanArgs {
  readonly since?: Maybe<string>;
  readonly until?: Maybe<string>;
}

const TIME = z.union([
  z.iso.datetime({ offset: true }),
  z.iso.datetime({ offset: true, precision: -1 }),
  z.iso.date(),
]);

/** In the one form in which times are stored, so that they compare as text. */
export function checkTime(field: string, text: string): string {
  const time = TIME.safeParse(text.trim()).success ? new Date(text.trim()).toISOString() : '';
  if (!/^\d{4}-/.test(time))
    throw badInput(
      field,
      'must be an ISO 8601 date that exists, or a time with its zone, such as 2026-09-01T19:00:00Z',
    );
  return time;
}

export function checkSpan({ since, until }: SpanArgs, prefix = ''): Span {
  const span = {
    since: since == null ? '' : checkTime(`${prefix}since`, since),
    until: until == null ? '9999-13' : checkTime(`${prefix}until`, until),
  };
  if (span.until < span.since) throw badInput(`${prefix}until`, `must not be before ${prefix}since`);
  return span;
}
