import { ApiError } from './api-error.js';

const OTHER_VERSION = 'The server runs another version of Rollbook. Reload the page, or upgrade your copy.';
const NOT_USABLE = 'The server could not use what was entered. Check it, and try again.';
const OWN_FAULT = 'Something went wrong in Rollbook. Try again.';

/** The server's messages with these codes are written for programmers. */
const BY_CODE: Readonly<Partial<Record<string, string>>> = {
  UNREACHABLE: 'No Rollbook server answers.',
  GRAPHQL_PARSE_FAILED: OTHER_VERSION,
  GRAPHQL_VALIDATION_FAILED: OTHER_VERSION,
  BAD_REQUEST: NOT_USABLE,
  UNKNOWN: 'The server’s answer could not be understood. Try again.',
};

/** With these codes, only a message that speaks of the API's own terms is replaced. */
const API_TERMS = /commandId|expectedVersion|at version \d|behind the log|Authorization|signUp/;
const IN_PLACE_OF_TERMS: Readonly<Partial<Record<string, string>>> = {
  UNAVAILABLE: 'The server cannot do that just now.',
  CONFLICT: 'Something else was done first. Look at how things stand, and try again.',
  UNAUTHENTICATED: 'The server does not know who you are. Sign in again.',
};

const NO_MEMBER = 'That member cannot be chosen. They may have left the club, or have a seat already.';
const FROM_HERE = 'The game cannot be played on from here';

/** For each input that a player can get wrong, by the end of its path: a sentence, given the server's reason. */
const BY_FIELD: readonly (readonly [RegExp, (problem: string) => string])[] = [
  [/^seats\[\d+\]\.playerId$/, () => 'That player cannot be challenged. Choose someone else.'],
  [/^playerId$/, (problem) => `That ${problem}`],
  [/^clubs\[\d+\]\.memberId$/, () => 'That member cannot take the club over. Choose another.'],
  [/^clubs\[\d+\]\.clubId$/, () => 'You no longer organise one of those clubs.'],
  [/\.fate$/, () => 'You cannot erase a club while you are banned.'],
  [/\.memberId$/, () => NO_MEMBER],
  [/^memberId$/, (problem) => `That name ${problem}`],
  [/^memberIds/, () => 'One of those entrants is no longer in the club.'],
  [/(^|\.)(name|deviceName|names\[\d+\])$/, (problem) => `That name ${problem}`],
  [/^code$/, (problem) => `That link or code ${problem}`],
  [/^id$/, () => 'That is not on this server, or is no longer yours.'],
  [/^seats$/, (problem) => `The table ${problem}`],
  [/^rated$/, (problem) => `This cannot be rated: ${problem.split(': ')[1] ?? 'it has real dice.'}`],
  [/^coach$/, () => 'A club’s game cannot have a coach.'],
  [/^moveSeconds$/, (problem) => `The time for a move, in seconds, ${problem}`],
  [/^rounds$/, (problem) => `The number of rounds ${problem}`],
  [/^preset$/, () => 'This server does not have that game. Choose another.'],
  [/^houseRules/, () => 'This server cannot play by those house rules. Check them, and try again.'],
  [/(^|\.)since$/, () => 'The first day must be a date that exists.'],
  [/(^|\.)until$/, () => 'The last day must be a date that exists, and not before the first.'],
  [/^version$/, (problem) => (problem.startsWith('is ') ? `${FROM_HERE}: it ${problem}` : `${FROM_HERE}.`)],
  [/^record$/, (problem) => `Its record ${problem}`],
  [/^endpoint$/, () => 'This server does not send to this browser’s push service.'],
  [/^seat$/, () => 'That cannot be done for this seat.'],
];

/** What the language and the browser throw. Their messages describe code. */
const FAULTS = /^(Type|Reference|Syntax|Abort|Timeout|DataClone|InvalidState)Error$/;

function badInput({ field, message }: ApiError): string {
  const words =
    field !== null && message.startsWith(`${field} `) && BY_FIELD.find(([path]) => path.test(field));
  return words ? words[1](message.slice(field.length + 1)) : NOT_USABLE;
}

/** An error in a player's words: with no address, no field's path and nothing of the code. */
export function playerMessage(error: unknown): string {
  if (typeof error === 'string') return error;
  if (!(error instanceof Error) || FAULTS.test(error.name)) return OWN_FAULT;
  if (!(error instanceof ApiError)) return error.message;
  const { code, message } = error;
  if (code === 'BAD_USER_INPUT') return badInput(error);
  return BY_CODE[code] ?? (API_TERMS.test(message) ? (IN_PLACE_OF_TERMS[code] ?? OWN_FAULT) : message);
}
