import type { GameEvent, Setup } from '@rollbook/game';
import { salvage, type Audit, type Trust, type UncheckedRecord, type Verdict } from '@rollbook/record';
import { printable } from '../terminal/printable.js';
import { counted, findingLines, showVerdict } from '../terminal/verdicts.js';

function signing(
  { signature }: UncheckedRecord,
  { keys }: Trust,
  { signedBy, finished, findings }: Audit,
): string {
  if (signedBy === null) {
    if (signature !== undefined && signature !== null) return 'no valid signature';
    return finished ? 'unsigned' : 'unsigned: a game is signed when it ends';
  }
  if (findings.some(({ rule }) => rule === 'record.chain'))
    return `by ${signedBy}, but not as it now stands: the chain is broken`;
  if (!keys) return `by ${signedBy} (not checked with --key)`;
  return `by ${signedBy} (${keys.includes(signedBy) ? 'a' : 'NOT a'} key that you gave)`;
}

function holding({ events }: UncheckedRecord, { heldThrough }: Audit): string {
  if (heldThrough === null) return 'does not hold: it vouches for no part of this record';
  const rest = heldThrough < events.length ? '; it says nothing of later events' : '';
  return `holds through version ${heldThrough} of ${events.length}${rest}`;
}

function conclusion(record: UncheckedRecord, { keys }: Trust, audit: Audit): string {
  if (audit.verdict === 'FAILED') return `${counted(audit.findings.length, 'finding')}.`;
  if (audit.verdict === 'INCOMPLETE') return 'nothing failed, but what was not checked could hide cheating.';
  if (audit.verdict === 'UNFINISHED') return 'sound so far, but the game has not ended.';
  return keys || audit.heldThrough === record.events.length
    ? 'the record is sound, and its events are the ones that you trust.'
    : 'the record is sound. Anyone can invent a sound record: tie it to a real game with --key, or --head and its last hash.';
}

const DICE_NOTES: Partial<Record<Audit['dice'], string>> = {
  PENDING: ' (faces are checked when the ending reveals the seed)',
  NOT_APPLICABLE: ' (thrown at a table or on a device, not by the server)',
  NOT_CHECKED: ' (the server did not reveal the seed, so its throws are unverifiable)',
};

const BOT_NOTES: Partial<Record<Audit['bots'], string>> = {
  PASSED: ' (every choice follows from the position alone)',
  NOT_CHECKED: ' (this release lacks a strategy that the record names, or the record breaks off)',
};

function setupLines(first: GameEvent | undefined): string[] {
  const { practice, coach, deviceDice } = first?.type === 'GameCreated' ? first.data : ({} as Partial<Setup>);
  const from = practice && `version ${practice.from.version} of game ${practice.from.gameId.slice(0, 64)}`;
  return [
    ...(from
      ? [printable(`Start   practice from a given position: ${from}, hash ${practice.from.hash}`)]
      : []),
    ...(deviceDice ? ["Device  played with no server: the player's own device chose the seed"] : []),
    ...(coach ? ['Coach   on: the players could be given hints and warnings'] : []),
  ];
}

export function reportLines(record: UncheckedRecord, trust: Trust, audit: Audit): string[] {
  const { events, names } = salvage(record);
  const preset = events[0]?.type === 'GameCreated' ? `${events[0].data.preset}, ` : '';
  const kinds = events[0]?.type === 'GameCreated' ? events[0].data.seats.map(({ kind }) => kind) : [];
  const seats = names.map(
    (name, seat) => `${name ?? '(no name)'} (${kinds[seat] === 'BOT' ? 'bot' : 'person'})`,
  );
  const size = `${counted(record.events.length, 'event')}, ${counted(audit.refusals.length, 'refused move')}`;
  // No part of a record that fails may look like good news.
  const check = (verdict: Verdict): string =>
    verdict === 'PASSED' && audit.verdict === 'FAILED' ? verdict : showVerdict(verdict);
  return [
    printable(`Game    ${record.gameId.slice(0, 64)} (${preset}${size})`),
    printable(
      `Seats   ${seats.join(', ') || '(unknown)'}; names are outside the chain, so nothing vouches for them`,
    ),
    ...setupLines(events[0]),
    `Chain   ${check(audit.chain)}`,
    `Rules   ${check(audit.rules)}${audit.stated > 0 ? ` (${counted(audit.stated, 'score')} stated, not checked)` : ''}`,
    `Dice    ${check(audit.dice)}${DICE_NOTES[audit.dice] ?? ''}`,
    ...(audit.diceProof === null ? [] : [`        ${audit.diceProof}`]),
    `Bots    ${check(audit.bots)}${BOT_NOTES[audit.bots] ?? ''}`,
    printable(`Signed  ${signing(record, trust, audit)}`),
    ...(trust.head === undefined ? [] : [`Head    ${holding(record, audit)}`]),
    ...(audit.findings.length > 0 ? ['', 'Findings', ...audit.findings.flatMap(findingLines)] : []),
    '',
    `${showVerdict(audit.verdict)}: ${conclusion(record, trust, audit)}`,
  ];
}
