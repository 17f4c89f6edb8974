import { diceSourceOf, termsOf } from '@rollbook/game';
import { english, type Message } from '@rollbook/messages';
import { RULES, type RuleId } from '@rollbook/rules';
import type { RecordedEvent, Refusal } from '../format.js';
import { fieldsOf, tooNew, type UncheckedRecord } from '../read-record.js';
import { flawIn, setupOf, wellFormedEvents } from '../salvage.js';
import { BotsCheck, type Strategies } from './check-bots.js';
import { checkKeptHashes, checkLinks, checkSignature, type Trust } from './check-chain.js';
import { checkSeeds, checkThrows } from './check-dice.js';
import { RefusalsCheck } from './check-refusals.js';
import { RulesCheck } from './check-rules.js';
import { DiceProof, type Guard } from './dice-proof.js';
import { Findings, quote, type Finding } from './findings.js';
import { fieldWord } from './words.js';

export type Verdict = 'PASSED' | 'FAILED' | 'PENDING' | 'NOT_APPLICABLE' | 'NOT_CHECKED';

/** Of a whole audit. INCOMPLETE: nothing failed, but something could not be checked. */
export type AuditOutcome = 'PASSED' | 'FAILED' | 'INCOMPLETE' | 'UNFINISHED';

export interface RuleCount {
  readonly rule: RuleId;
  readonly applied: number;
  readonly refused: number;
}

export interface Audit {
  readonly verdict: AuditOutcome;
  readonly finished: boolean;
  readonly chain: Verdict;
  readonly rules: Verdict;
  readonly dice: Verdict;
  /** What is proved about who could choose the throws, in one sentence. Null unless the audit has passed server dice. */
  readonly diceProof: string | null;
  /** The same for each player of a game between people, as far as the game is sound. */
  readonly guards: readonly Guard[];
  /** Whether each bot chose as its strategy does. */
  readonly bots: Verdict;
  readonly findings: readonly Finding[];
  readonly refusals: readonly Refusal[];
  /** The public key of a valid signature; null for an unsigned record. */
  readonly signedBy: string | null;
  /** The version through which the hashes that were kept vouch for the record. */
  readonly heldThrough: number | null;
  readonly ruleCounts: readonly RuleCount[];
  /** The turns and final totals that were given as one number, and the corrections. The rules can bound these, but not check them. */
  readonly stated: number;
}

const verdictOf = ({ all }: Findings, otherwise: Verdict = 'PASSED'): Verdict =>
  all.length > 0 ? 'FAILED' : otherwise;

function reportFlaw(record: UncheckedRecord, sound: readonly RecordedEvent[], findings: Findings): void {
  const version = sound.length + 1;
  if (record.events.length === 0)
    findings.add(version, 'record.shape', 'The record has no events.', null, 'GameCreated');
  if (sound.length === record.events.length) return;
  const { field, value } = flawIn(record.events[sound.length], setupOf(sound))!;
  findings.add(
    version,
    'record.shape',
    `Event ${version} ${value === undefined ? `has no ${fieldWord(field)}` : `cannot have ${quote(value)} as its ${fieldWord(field)}`}. Nothing from here on can be judged.`,
    value,
  );
}

function auditRules(
  record: UncheckedRecord,
  sound: readonly RecordedEvent[],
  findings: Findings,
  bots: BotsCheck,
  proof: DiceProof,
): Pick<Audit, 'refusals' | 'ruleCounts'> & { judgedAll: boolean } {
  let judgedAll = false;
  const refusals = new RefusalsCheck(record, findings);
  const applied = new Map<RuleId, number>();
  const upgrade = tooNew(record);
  if (upgrade !== null) findings.add(1, 'record.shape', upgrade);
  else if (sound.length > 0) {
    judgedAll = new RulesCheck(sound, sound.length === record.events.length, findings, {
      atRest: (game) => refusals.judgeAt(game),
      moved: (game, command) => bots.judge(game, command),
      happened: (before, event) => proof.hear(before, event),
      applied: (rule) => void applied.set(rule, (applied.get(rule) ?? 0) + 1),
    }).run();
    if (judgedAll) refusals.reportStrays();
  }
  reportFlaw(record, sound, findings);
  if (record.names !== undefined && !Array.isArray(record.names))
    findings.add(0, 'record.shape', 'The names are not a list.', record.names);
  const ruleCounts = RULES.map(({ id }) => ({
    rule: id,
    applied: applied.get(id) ?? 0,
    refused: refusals.wellFormed.filter(({ rule }) => rule === id).length,
  }));
  return {
    judgedAll,
    refusals: refusals.wellFormed,
    ruleCounts: ruleCounts.filter((count) => count.applied + count.refused > 0),
  };
}

function auditDice(
  record: UncheckedRecord,
  sound: readonly RecordedEvent[],
  ending: number,
  findings: Findings,
): Verdict {
  const setup = setupOf(sound);
  if (setup && diceSourceOf(setup) === 'TABLE') return 'NOT_APPLICABLE';
  if (sound.length < record.events.length) {
    findings.add(
      sound.length + 1,
      'record.shape',
      `No throw from event ${sound.length + 1} on can be checked.`,
    );
  }
  if (!setup) return verdictOf(findings, 'PENDING');
  const { seed, seedLost } = fieldsOf(fieldsOf(record.events[ending - 1]).data);
  const lost = seedLost === true && seed === null;
  const seeds = checkSeeds(sound, setup, ending > 0 && !lost ? { version: ending, seed } : null, findings);
  checkThrows(record.gameId, sound, setup, seeds, findings);
  // A device's throws must follow from its seed too, but that proves nothing: it could have tried many seeds.
  if (setup.deviceDice && !lost) return verdictOf(findings, 'NOT_APPLICABLE');
  return verdictOf(findings, ending === 0 ? 'PENDING' : lost ? 'NOT_CHECKED' : 'PASSED');
}

const scoresStatedIn = ({ type, data }: RecordedEvent): number =>
  type === 'ResultStated' ? data.totals.length : Number(type === 'TurnStated' || type === 'TurnCorrected');

/** An audit for a page, which puts its `diceProof` into the reader's language. */
export interface AuditInWords extends Omit<Audit, 'diceProof'> {
  readonly diceProof: Message | null;
}

/** What could not be checked is never a pass. */
function outcomeOf({ findings, finished, dice, bots }: Omit<AuditInWords, 'verdict'>): AuditOutcome {
  if (findings.length > 0) return 'FAILED';
  if (dice === 'NOT_CHECKED' || bots === 'NOT_CHECKED') return 'INCOMPLETE';
  return finished ? 'PASSED' : 'UNFINISHED';
}

/**
 * Judges a record from the record alone. Damage of any kind gives findings, never an exception.
 * Without `strategies`, bots are not checked.
 */
export function auditInWords(
  record: UncheckedRecord,
  trust: Trust = {},
  strategies: Strategies = () => undefined,
): AuditInWords {
  const [chain, rules, dice] = [new Findings('CHAIN'), new Findings('RULES'), new Findings('DICE')];
  const bots = new Findings('BOTS');
  const botsCheck = new BotsCheck(strategies, bots);
  const proof = new DiceProof();
  const sound = wellFormedEvents(record);
  const ending = record.events.findIndex((event) => fieldsOf(event).type === 'GameEnded') + 1;
  const finished = ending > 0;
  const heldThrough = checkKeptHashes(record, checkLinks(record, chain), trust, chain);
  const signedBy = checkSignature(record, finished, trust, chain);
  const { refusals, ruleCounts, judgedAll } = auditRules(record, sound, rules, botsCheck, proof);
  const noBots = setupOf(sound)?.seats.every(({ kind }) => kind !== 'BOT');
  const diceVerdict = auditDice(record, sound, ending, dice);
  const findings = [...chain.all, ...rules.all, ...dice.all, ...bots.all].sort(
    (a, b) => a.version - b.version,
  );
  const checks = {
    finished,
    chain: verdictOf(chain),
    rules: verdictOf(rules),
    dice: diceVerdict,
    diceProof:
      diceVerdict === 'PASSED' && findings.length === 0
        ? proof.sentence(termsOf(setupOf(sound)!).sharedDice)
        : null,
    guards: proof.guards,
    bots: verdictOf(
      bots,
      noBots ? 'NOT_APPLICABLE' : judgedAll && botsCheck.complete ? 'PASSED' : 'NOT_CHECKED',
    ),
    findings,
    refusals,
    signedBy,
    heldThrough,
    ruleCounts,
    stated: sound.reduce((sum, event) => sum + scoresStatedIn(event), 0),
  };
  return { verdict: outcomeOf(checks), ...checks };
}

/** The same, all in English. */
export function audit(record: UncheckedRecord, trust?: Trust, strategies?: Strategies): Audit {
  const result = auditInWords(record, trust, strategies);
  return { ...result, diceProof: result.diceProof && english(result.diceProof) };
}
