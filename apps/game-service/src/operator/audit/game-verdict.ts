import type { Audit, Finding, Verdict } from '@rollbook/record';

export interface GameVerdict {
  readonly gameId: string;
  /** TOO_NEW: a later release wrote it, and this one cannot judge it. */
  readonly verdict: 'PASSED' | 'FAILED' | 'UNFINISHED' | 'TOO_NEW';
  readonly events: number;
  /** These four are null for a game that could not be judged; `problem` then says why. */
  readonly chain: Verdict | null;
  readonly rules: Verdict | null;
  readonly dice: Verdict | null;
  readonly bots: Verdict | null;
  readonly signedBy: string | null;
  readonly findings: readonly Finding[];
  readonly problem: string | null;
}

export function judged(gameId: string, events: number, audit: Audit): GameVerdict {
  const { chain, rules, dice, bots, signedBy, findings, finished } = audit;
  const verdict = findings.length > 0 ? 'FAILED' : finished ? 'PASSED' : 'UNFINISHED';
  return { gameId, verdict, events, chain, rules, dice, bots, signedBy, findings, problem: null };
}

export function unjudged(gameId: string, verdict: 'FAILED' | 'TOO_NEW', problem: string): GameVerdict {
  const nothing = { chain: null, rules: null, dice: null, bots: null, signedBy: null, findings: [] };
  return { gameId, verdict, events: 0, ...nothing, problem };
}
