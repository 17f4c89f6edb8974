import type { Verdict } from '@rollbook/record';
import type { Review } from './review.js';

/** Null where nothing was proved either way. */
export type Tone = 'good' | 'bad' | null;

export interface Statement {
  readonly subject: string;
  readonly verdict: string;
  readonly tone: Tone;
  readonly text: string;
}

const VERDICTS: Readonly<Record<Verdict, Pick<Statement, 'verdict' | 'tone'>>> = {
  PASSED: { verdict: 'Passed', tone: 'good' },
  FAILED: { verdict: 'Failed', tone: 'bad' },
  PENDING: { verdict: 'Pending', tone: null },
  NOT_APPLICABLE: { verdict: 'Not checked', tone: null },
  NOT_CHECKED: { verdict: 'Not checked', tone: 'bad' },
};

const DICE: Readonly<Record<Verdict, string>> = {
  PASSED: 'Every face follows from a seed that was fixed before the game.',
  FAILED: 'The throws cannot all be traced to the seed that was promised.',
  PENDING: 'The faces can be checked once the ending reveals the seed.',
  NOT_APPLICABLE: 'These dice were thrown at a table and typed in.',
  NOT_CHECKED: 'The server did not reveal the seed, so its throws are unverifiable.',
};

const ON_DEVICE = 'The player’s own device threw these dice, so nothing is proved about them.';

const BOTS: Readonly<Record<Verdict, string>> = {
  PASSED: 'Each move follows from the position alone: the computer did not peek.',
  FAILED: 'The computer made a move that its strategy does not make.',
  PENDING: 'The solved table that the computer plays by is loading.',
  NOT_APPLICABLE: 'The computer had no seat.',
  NOT_CHECKED:
    'Not every move of the computer could be recomputed: its strategy is unknown here, its table did not load, or the record breaks the rules.',
};

function signature({ audit, record }: Review, keys: readonly string[] | null): Omit<Statement, 'subject'> {
  const { signedBy, finished } = audit;
  const tone = audit.findings.some(({ rule }) => rule === 'record.signature') ? 'bad' : null;
  if (signedBy === null) {
    if (record.signature != null)
      return { verdict: 'Invalid', tone, text: 'It does not match the last hash.' };
    const text = finished ? 'No server vouches for this record.' : 'A game is signed when it ends.';
    return { verdict: 'Unsigned', tone, text };
  }
  const key = `The key ${signedBy.slice(0, 12)}…`;
  if (audit.findings.some(({ rule }) => rule === 'record.chain'))
    return {
      verdict: 'Does not hold',
      tone: 'bad',
      text: `${key} signed a game, but this record has been changed since.`,
    };
  if (keys?.includes(signedBy))
    return { verdict: 'This server', tone: tone ?? 'good', text: `${key} is one that this server lists.` };
  const text = keys ? 'is not one of this server’s.' : 'was not compared: the server did not give its keys.';
  return { verdict: 'Unknown key', tone, text: `${key} ${text}` };
}

function keptHashes({ audit, witnessed, seenThrough, record }: Review): Omit<Statement, 'subject'> {
  const { length } = record.events;
  const later =
    seenThrough > length
      ? ` It saw the game go on to event ${seenThrough}, so this file is an earlier copy.`
      : '';
  if (
    audit.findings.some(({ rule }) => rule === 'record.kept-hash') ||
    (witnessed && audit.heldThrough === null)
  )
    return { verdict: 'Differ', tone: 'bad', text: 'This is not the game that this browser saw in play.' };
  if (!witnessed)
    return { verdict: 'None', tone: null, text: `This browser kept no hashes of these events.${later}` };
  const text = `The game is as this browser saw it in play, through event ${audit.heldThrough} of ${length}.${later}`;
  return { verdict: 'Match', tone: 'good', text };
}

/** Which seats are the computer's is in the chain, so that much of a swap can be seen. */
export function namesNote({ frames }: Review): string {
  const bots = frames[0]?.game.seats.flatMap(({ kind }, seat) => (kind === 'BOT' ? [seat + 1] : [])) ?? [];
  const computer = bots.length > 0 ? ` The computer played seat ${bots.join(' and ')}.` : '';
  return `They are outside the chain and the signature, so anyone can change or swap them.${computer}`;
}

export function statementsOn(review: Review, keys: readonly string[] | null): Statement[] {
  const { chain, rules, dice, bots, findings, stated } = review.audit;
  const { practice, deviceDice, stated: onlyTotals } = review.frames[0]?.game.setup ?? {};
  const given = practice ? ' Play began from a given position, which this record does not prove.' : '';
  const statements: Statement[] = [
    {
      subject: 'Chain',
      ...VERDICTS[chain],
      text:
        chain === 'PASSED'
          ? 'Each event’s hash covers it and all before it.'
          : 'A hash or the signature does not hold.',
    },
    {
      subject: 'Rules',
      ...VERDICTS[rules],
      text:
        rules === 'PASSED'
          ? onlyTotals
            ? 'Only the final totals were entered. They are stated, not checked.'
            : stated > 0
              ? `Every move was legal, but ${stated === 1 ? 'one score was' : `${stated} scores were`} stated, not checked.`
              : `Every move was legal and rightly scored.${given}`
          : 'The record is not a legal game as it stands.',
    },
    {
      subject: 'Dice',
      ...VERDICTS[dice],
      text: onlyTotals
        ? 'No throw was recorded.'
        : deviceDice && dice === 'NOT_APPLICABLE'
          ? ON_DEVICE
          : (review.audit.diceProof ?? DICE[dice]),
    },
    {
      subject: 'Bots',
      ...VERDICTS[bots],
      ...(bots === 'NOT_APPLICABLE' && { verdict: 'None' }),
      text: BOTS[bots],
    },
    { subject: 'Signature', ...signature(review, keys) },
    { subject: 'Your hashes', ...keptHashes(review) },
  ];
  // No part of a record that fails may look like good news.
  return statements.map((statement) =>
    findings.length > 0 && statement.tone === 'good'
      ? {
          ...statement,
          tone: null,
          text: `${statement.text} That proves nothing, as the record fails elsewhere.`,
        }
      : statement,
  );
}

/** Whether anything from outside the record ties all of it to a real game. */
export function isVouchedFor({ audit, record }: Review, keys: readonly string[] | null): boolean {
  return audit.heldThrough === record.events.length || (keys ?? []).some((key) => key === audit.signedBy);
}

export function outcomeOf(review: Review, keys: readonly string[] | null): { text: string; tone: Tone } {
  const { verdict, bots } = review.audit;
  if (verdict === 'FAILED') return { text: 'Audit failed', tone: 'bad' };
  if (bots === 'PENDING') return { text: 'Checking the bots…', tone: null };
  if (verdict === 'INCOMPLETE') return { text: 'Audit incomplete', tone: 'bad' };
  if (verdict === 'UNFINISHED') return { text: 'Sound so far', tone: null };
  return isVouchedFor(review, keys)
    ? { text: 'Audit passed', tone: 'good' }
    : { text: 'Sound, origin unknown', tone: null };
}
