import { list, text } from '@rollbook/messages';
import type { Verdict } from '@rollbook/record';
import { t } from '../../ui/words.js';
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
  PASSED: { verdict: text('Passed'), tone: 'good' },
  FAILED: { verdict: text('Failed'), tone: 'bad' },
  PENDING: { verdict: text('Pending'), tone: null },
  NOT_APPLICABLE: { verdict: text('Not checked'), tone: null },
  NOT_CHECKED: { verdict: text('Not checked'), tone: 'bad' },
};

const verdictOn = (check: Verdict): Pick<Statement, 'verdict' | 'tone'> => ({
  ...VERDICTS[check],
  verdict: t(VERDICTS[check].verdict),
});

const DICE: Readonly<Record<Verdict, string>> = {
  PASSED: text('Every face follows from a seed that was fixed before the game.'),
  FAILED: text('The throws cannot all be traced to the seed that was promised.'),
  PENDING: text('The faces can be checked once the ending reveals the seed.'),
  NOT_APPLICABLE: text('These dice were thrown at a table and typed in.'),
  NOT_CHECKED: text('The server did not reveal the seed, so its throws are unverifiable.'),
};

const ON_DEVICE = text('The player’s own device threw these dice, so nothing is proved about them.');

const BOTS: Readonly<Record<Verdict, string>> = {
  PASSED: text('Each move follows from the position alone: the computer did not peek.'),
  FAILED: text('The computer made a move that its strategy does not make.'),
  PENDING: text('The solved table that the computer plays by is loading.'),
  NOT_APPLICABLE: text('The computer had no seat.'),
  NOT_CHECKED: text(
    'Not every move of the computer could be recomputed: its strategy is unknown here, its table did not load, or the record breaks the rules.',
  ),
};

const sentences = (...all: (string | false | null | undefined)[]): string => all.filter(Boolean).join(' ');

function signature({ audit, record }: Review, keys: readonly string[] | null): Omit<Statement, 'subject'> {
  const { signedBy, finished } = audit;
  const tone = audit.findings.some(({ rule }) => rule === 'record.signature') ? 'bad' : null;
  if (signedBy === null) {
    if (record.signature != null)
      return { verdict: t('Invalid'), tone, text: t('It does not match the last hash.') };
    const note = finished ? t('No server vouches for this record.') : t('A game is signed when it ends.');
    return { verdict: t('Unsigned'), tone, text: note };
  }
  const key = signedBy.slice(0, 12);
  if (audit.findings.some(({ rule }) => rule === 'record.chain'))
    return {
      verdict: t('Does not hold'),
      tone: 'bad',
      text: t('The key {key}… signed a game, but this record has been changed since.', { key }),
    };
  if (keys?.includes(signedBy))
    return {
      verdict: t('This server'),
      tone: tone ?? 'good',
      text: t('The key {key}… is one that this server lists.', { key }),
    };
  const note = keys
    ? t('The key {key}… is not one of this server’s.', { key })
    : t('The key {key}… was not compared: the server did not give its keys.', { key });
  return { verdict: t('Unknown key'), tone, text: note };
}

const compared = (result: 'match' | 'differ' | 'none'): string =>
  t('{result, select, match {Match} differ {Differ} other {None}}', { result });

function keptHashes({ audit, witnessed, seenThrough, record }: Review): Omit<Statement, 'subject'> {
  const { length } = record.events;
  const later =
    seenThrough > length &&
    t('It saw the game go on to event {version}, so this file is an earlier copy.', { version: seenThrough });
  if (
    audit.findings.some(({ rule }) => rule === 'record.kept-hash') ||
    (witnessed && audit.heldThrough === null)
  )
    return {
      verdict: compared('differ'),
      tone: 'bad',
      text: t('This is not the game that this browser saw in play.'),
    };
  if (!witnessed)
    return {
      verdict: compared('none'),
      tone: null,
      text: sentences(t('This browser kept no hashes of these events.'), later),
    };
  const held = t('The game is as this browser saw it in play, through event {version} of {length}.', {
    version: audit.heldThrough!,
    length,
  });
  return { verdict: compared('match'), tone: 'good', text: sentences(held, later) };
}

/** Which seats are the computer's is in the chain, so that much of a swap can be seen. */
export function namesNote({ frames }: Review): string {
  const bots = frames[0]?.game.seats.flatMap(({ kind }, seat) => (kind === 'BOT' ? [seat + 1] : [])) ?? [];
  return sentences(
    t('They are outside the chain and the signature, so anyone can change or swap them.'),
    bots.length > 0 && t('The computer played seat {seats}.', { seats: list('and', bots) }),
  );
}

export function statementsOn(review: Review, keys: readonly string[] | null): Statement[] {
  const { chain, rules, dice, bots, findings, stated } = review.audit;
  const { practice, deviceDice, stated: onlyTotals } = review.frames[0]?.game.setup ?? {};
  const given = practice && t('Play began from a given position, which this record does not prove.');
  const statements: Statement[] = [
    {
      subject: t('Chain'),
      ...verdictOn(chain),
      text:
        chain === 'PASSED'
          ? t('Each event’s hash covers it and all before it.')
          : t('A hash or the signature does not hold.'),
    },
    {
      subject: t('Rules'),
      ...verdictOn(rules),
      text:
        rules === 'PASSED'
          ? onlyTotals
            ? t('Only the final totals were entered. They are stated, not checked.')
            : stated > 0
              ? t(
                  'Every move was legal, but {stated, plural, one {one score was} other {{stated} scores were}} stated, not checked.',
                  { stated },
                )
              : sentences(t('Every move was legal and rightly scored.'), given)
          : t('The record is not a legal game as it stands.'),
    },
    {
      subject: t('Dice'),
      ...verdictOn(dice),
      text: onlyTotals
        ? t('No throw was recorded.')
        : deviceDice && dice === 'NOT_APPLICABLE'
          ? t(ON_DEVICE)
          : t(review.audit.diceProof ?? DICE[dice]),
    },
    {
      subject: t('Bots'),
      ...verdictOn(bots),
      ...(bots === 'NOT_APPLICABLE' && { verdict: compared('none') }),
      text: t(BOTS[bots]),
    },
    { subject: t('Signature'), ...signature(review, keys) },
    { subject: t('Your hashes'), ...keptHashes(review) },
  ];
  // No part of a record that fails may look like good news.
  return statements.map((statement) =>
    findings.length > 0 && statement.tone === 'good'
      ? {
          ...statement,
          tone: null,
          text: sentences(statement.text, t('That proves nothing, as the record fails elsewhere.')),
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
  if (verdict === 'FAILED') return { text: t('Audit failed'), tone: 'bad' };
  if (bots === 'PENDING') return { text: t('Checking the bots…'), tone: null };
  if (verdict === 'INCOMPLETE') return { text: t('Audit incomplete'), tone: 'bad' };
  if (verdict === 'UNFINISHED') return { text: t('Sound so far'), tone: null };
  return isVouchedFor(review, keys)
    ? { text: t('Audit passed'), tone: 'good' }
    : { text: t('Sound, origin unknown'), tone: null };
}
