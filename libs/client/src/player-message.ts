import { msg, text, WordedError, type Message } from '@rollbook/messages';
import { ApiError } from './api-error.js';

const OTHER_VERSION = text(
  'The server runs another version of Rollbook. Reload the page, or upgrade your copy.',
);
const NOT_USABLE = text('The server could not use what was entered. Check it, and try again.');
const OWN_FAULT = text('Something went wrong in Rollbook. Try again.');

/** The server's messages with these codes are written for programmers. */
const BY_CODE: Readonly<Partial<Record<string, string>>> = {
  UNREACHABLE: text('No Rollbook server answers.'),
  GRAPHQL_PARSE_FAILED: OTHER_VERSION,
  GRAPHQL_VALIDATION_FAILED: OTHER_VERSION,
  BAD_REQUEST: NOT_USABLE,
  LIMIT_EXCEEDED: text('That is more than the server takes at once.'),
  UNKNOWN: text('The server’s answer could not be understood. Try again.'),
};

/** With these codes, only a message that speaks of the API's own terms is replaced. */
const API_TERMS = /commandId|expectedVersion|at version \d|behind the log|Authorization|signUp/;
const IN_PLACE_OF_TERMS: Readonly<Partial<Record<string, string>>> = {
  UNAVAILABLE: text('The server cannot do that just now.'),
  CONFLICT: text('Something else was done first. Look at how things stand, and try again.'),
  UNAUTHENTICATED: text('The server does not know who you are. Sign in again.'),
};

/** For a bad input that came with no words of its own, by the end of its path. */
const BY_FIELD: readonly (readonly [RegExp, string])[] = [
  [/^seats\[\d+\]\.playerId$/, text('That player cannot be challenged. Choose someone else.')],
  [/^clubs\[\d+\]\.memberId$/, text('That member cannot take the club over. Choose another.')],
  [/^clubs\[\d+\]\.clubId$/, text('You no longer organise one of those clubs.')],
  [/\.fate$/, text('You cannot erase a club while you are banned.')],
  [/\.memberId$/, text('That member cannot be chosen. They may have left the club, or have a seat already.')],
  [/^memberIds/, text('One of those entrants is no longer in the club.')],
  [/^id$/, text('That is not on this server, or is no longer yours.')],
  [/^coach$/, text('A club’s game cannot have a coach.')],
  [/^preset$/, text('This server does not have that game. Choose another.')],
  [/^houseRules/, text('This server cannot play by those house rules. Check them, and try again.')],
  [/(^|\.)since$/, text('The first day must be a date that exists.')],
  [/(^|\.)until$/, text('The last day must be a date that exists, and not before the first.')],
  [/(^|\.)playedAt$/, text('The date must be one that exists.')],
  [/^version$/, text('The game cannot be played on from here.')],
  [/^record$/, text('Its record did not pass the server’s checks.')],
  [/^endpoint$/, text('This server does not send to this browser’s push service.')],
  [/^seat$/, text('That cannot be done for this seat.')],
];

/** What the language and the browser throw. Their messages describe code. */
const FAULTS = /^(Type|Reference|Syntax|Abort|Timeout|DataClone|InvalidState)Error$/;

function sentenceFor({ code, field, message }: ApiError): string {
  if (code === 'BAD_USER_INPUT') {
    const checked = field !== null && message.startsWith(`${field} `);
    return (checked && BY_FIELD.find(([path]) => path.test(field))?.[1]) || NOT_USABLE;
  }
  return BY_CODE[code] ?? (API_TERMS.test(message) ? (IN_PLACE_OF_TERMS[code] ?? OWN_FAULT) : message);
}

/** An error in a player's words: with no address, no field's path and nothing of the code. */
export function playerMessage(error: unknown): Message {
  if (typeof error === 'string') return msg(error);
  if (!(error instanceof Error) || FAULTS.test(error.name)) return msg(OWN_FAULT);
  if (error instanceof WordedError) return error.words;
  return error instanceof ApiError ? (error.words ?? msg(sentenceFor(error))) : msg(error.message);
}
