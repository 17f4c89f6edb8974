import type { Audit } from '@rollbook/record';
import type { GameVerdict } from './game-verdict.js';

export interface RuleTotal {
  readonly rule: string;
  applied: number;
  refused: number;
  /** Findings that cite it. */
  broken: number;
}

export class Totals {
  readonly games = { games: 0, passed: 0, failed: 0, unfinished: 0, tooNew: 0 };
  private readonly byRule = new Map<string, RuleTotal>();

  addVerdict({ verdict }: GameVerdict): void {
    const names = {
      PASSED: 'passed',
      FAILED: 'failed',
      UNFINISHED: 'unfinished',
      TOO_NEW: 'tooNew',
    } as const;
    this.games.games += 1;
    this.games[names[verdict]] += 1;
  }

  addRules({ ruleCounts, findings }: Audit): void {
    for (const { rule, applied, refused } of ruleCounts) {
      this.totalOf(rule).applied += applied;
      this.totalOf(rule).refused += refused;
    }
    for (const { rule } of findings) if (rule !== null) this.totalOf(rule).broken += 1;
  }

  rules(): RuleTotal[] {
    return [...this.byRule.keys()].sort().map((rule) => this.totalOf(rule));
  }

  private totalOf(rule: string): RuleTotal {
    if (!this.byRule.has(rule)) this.byRule.set(rule, { rule, applied: 0, refused: 0, broken: 0 });
    return this.byRule.get(rule)!;
  }
}
