import type { RuleId } from '@rollbook/rules';

export type Check = 'CHAIN' | 'RULES' | 'DICE' | 'BOTS';

export interface Finding {
  readonly check: Check;
  readonly version: number;
  readonly rule: RuleId | null;
  readonly message: string;
  /** Small JSON values; null where there is nothing to show. */
  readonly recorded: unknown;
  readonly expected: unknown;
}

const MAX_FINDINGS = 100;
const MAX_QUOTE = 400;

function jsonOf(value: unknown): string | null {
  try {
    return JSON.stringify(value) ?? 'nothing';
  } catch {
    return null;
  }
}

/** A value from a record as JSON text, cut short so that a finding stays small. */
export function quote(value: unknown): string {
  const json = jsonOf(value) ?? 'a value nested too deeply to show';
  return json.length > MAX_QUOTE ? `${json.slice(0, MAX_QUOTE)}…` : json;
}

function brief(value: unknown): unknown {
  return (jsonOf(value)?.length ?? Infinity) > MAX_QUOTE ? quote(value) : (value ?? null);
}

/** What one check has found. */
export class Findings {
  readonly all: Finding[] = [];

  constructor(private readonly check: Check) {}

  /** Any more would be dropped. */
  get full(): boolean {
    return this.all.length >= MAX_FINDINGS;
  }

  add(version: number, rule: RuleId | null, message: string, recorded?: unknown, expected?: unknown): void {
    if (this.full) return;
    this.all.push({
      check: this.check,
      version,
      rule,
      message,
      recorded: brief(recorded),
      expected: brief(expected),
    });
  }

  /** Adds a finding if the two differ. */
  compare(version: number, rule: RuleId | null, what: string, recorded: unknown, expected: unknown): boolean {
    if (same(recorded, expected)) return true;
    this.add(
      version,
      rule,
      `${what} is ${quote(recorded)}, but should be ${quote(expected)}.`,
      recorded,
      expected,
    );
    return false;
  }
}

/** Equality of JSON values. It goes no deeper than `expected` does. */
export function same(recorded: unknown, expected: unknown): boolean {
  if (typeof recorded !== 'object' || typeof expected !== 'object' || !recorded || !expected)
    return recorded === expected;
  const entries = Object.entries(expected);
  return (
    Array.isArray(recorded) === Array.isArray(expected) &&
    Object.keys(recorded).length === entries.length &&
    entries.every(([key, value]) => same((recorded as Record<string, unknown>)[key], value))
  );
}
