import type { Message } from '@rollbook/messages';
import { PLAY_RULES } from './catalogue/play.js';
import { PROOF_RULES } from './catalogue/proof.js';
import { SCORING_RULES } from './catalogue/scoring.js';
import { TABLE_RULES } from './catalogue/table.js';

/** Every rule that Rollbook applies or cites. Stored refusals cite these ids, so an id is never renamed or reused. */
const CATALOGUE = { ...PLAY_RULES, ...TABLE_RULES, ...SCORING_RULES, ...PROOF_RULES } satisfies Record<
  string,
  readonly [name: string, text: string]
>;

export type RuleId = keyof typeof CATALOGUE;

export interface Rule {
  readonly id: RuleId;
  readonly name: string;
  readonly text: string;
}

/** A rule that forbids a move, and what to do instead. */
export interface Objection {
  readonly rule: RuleId;
  readonly message: Message;
}

export function isRuleId(id: string): id is RuleId {
  return Object.hasOwn(CATALOGUE, id);
}

export function ruleOf(id: RuleId): Rule {
  const [name, text] = CATALOGUE[id];
  return { id, name, text };
}

export const RULES: readonly Rule[] = Object.keys(CATALOGUE).filter(isRuleId).map(ruleOf);
