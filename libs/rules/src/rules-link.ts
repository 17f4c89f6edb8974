import { msg, type Message } from '@rollbook/messages';
import { resolveRules, type HouseRules } from './house-rules.js';

/** A preset and its house rules, under a name that a player gave them. */
export interface RuleSet {
  readonly name: string;
  readonly preset: string;
  readonly houseRules: HouseRules;
}

export const MAX_RULE_SET_NAME = 40;

/** The query of a link to the set-up page. It holds the whole rule set, so it works on any server. */
export function linkQueryOf({ name, preset, houseRules }: RuleSet): URLSearchParams {
  return new URLSearchParams({ ...(name && { name }), preset, rules: JSON.stringify(houseRules) });
}

function parse(text: string): HouseRules | null {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && !Array.isArray(value) ? (value as HouseRules | null) : null;
  } catch {
    return null;
  }
}

/** The rule set in a link's query, or why it cannot be used. */
export function ruleSetIn(query: URLSearchParams): RuleSet | { readonly problem: Message } {
  const preset = query.get('preset') ?? '';
  const given = parse(query.get('rules') ?? '{}');
  if (!given) return { problem: msg('The rules in this link cannot be read. Check that the link is whole.') };
  const resolved = resolveRules(preset, given);
  if ('problem' in resolved)
    return { problem: msg('The rules in this link cannot be played. {why}', { why: resolved.words }) };
  const name = [...(query.get('name') ?? '').trim()].slice(0, MAX_RULE_SET_NAME).join('');
  return { name, preset, houseRules: resolved.houseRules ?? {} };
}
