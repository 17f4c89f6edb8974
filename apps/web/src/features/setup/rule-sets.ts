import { findPreset, linkQueryOf, ruleSetIn, type RuleSet } from '@rollbook/rules';
import { useState } from 'react';
import { storage } from '../../api/storage.js';

type Rules = Omit<RuleSet, 'name'>;

const KEY = 'rollbook.rule-sets';

/** Each is kept as the query of its link, one to a line, and read back as a link is. */
function recall(): RuleSet[] {
  const lines = (storage.getItem(KEY) ?? '').split('\n');
  return lines.map((line) => ruleSetIn(new URLSearchParams(line))).filter((set) => 'preset' in set);
}

/** Each game has its own names. */
export const isNamesake = (one: RuleSet, other: RuleSet): boolean =>
  one.name === other.name && findPreset(one.preset)!.rules.game === findPreset(other.preset)!.rules.game;

const keyOf = ({ preset, houseRules }: Rules): string =>
  JSON.stringify([preset, Object.entries(houseRules).sort()]);

export const playsAlike = (one: Rules, other: Rules): boolean => keyOf(one) === keyOf(other);

export const isSaved = (rules: Rules): boolean => recall().some((set) => playsAlike(set, rules));

export interface RuleSets {
  readonly all: readonly RuleSet[];
  /** It replaces that game's set of the same name. */
  readonly save: (set: RuleSet) => void;
  readonly remove: (set: RuleSet) => void;
}

/** The rule sets that a player has saved on this device. */
export function useRuleSets(): RuleSets {
  const [all, setAll] = useState(recall);
  // From storage, which another tab may have added to.
  function replace(old: RuleSet, ...added: RuleSet[]): void {
    const sets = [...recall().filter((set) => !isNamesake(set, old)), ...added];
    storage.setItem(KEY, sets.map(linkQueryOf).join('\n'));
    setAll(sets);
  }
  return { all, save: (set) => replace(set, set), remove: (set) => replace(set) };
}

export const pathTo = (set: RuleSet): string => `/setup?${linkQueryOf(set)}`;
