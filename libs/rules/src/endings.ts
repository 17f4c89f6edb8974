import { text } from '@rollbook/messages';
import type { RuleId } from './catalogue.js';
import type { CommonRules, EndingOption } from './dice-game.js';
import type { Meaning } from './options.js';

/** What reaching the target leads to. */
export interface EndingRules extends Meaning {
  readonly rule: RuleId;
  /** The others play on. Otherwise the bank wins at once. */
  readonly lastTurns: boolean;
  /** A last turn is one throw and one keep, which is banked by itself. */
  readonly oneThrow: boolean;
  /** Play goes on, passing over the leader, and a seat that ends its turn without the lead is out. */
  readonly knockOut: boolean;
}

const PLAIN = { oneThrow: false, knockOut: false };

export const ENDINGS: Readonly<Record<EndingOption, EndingRules>> = {
  IMMEDIATE: {
    ...PLAIN,
    label: text('The goal wins at once'),
    text: text('The first to reach the goal wins at once.'),
    rule: 'game.target',
    lastTurns: false,
  },
  LAST_TURN: {
    ...PLAIN,
    label: text('Others get a last turn'),
    text: text('When someone reaches the goal, everyone else has one last turn, and the highest total wins.'),
    rule: 'game.last-turns',
    lastTurns: true,
  },
  UNTIL_UNBEATEN: {
    ...PLAIN,
    label: text('Play on until unbeaten'),
    text: text(
      'Whoever reaches the goal takes the lead. Each other player in turn must pass the leader or be out, a leader who is passed plays again, and the last one in wins.',
    ),
    since: 2,
    rule: 'game.until-unbeaten',
    lastTurns: true,
    knockOut: true,
  },
  LAST_THROW: {
    ...PLAIN,
    label: text('Others get a last throw'),
    text: text(
      'When someone reaches the goal, everyone else has one throw and one keep, which is banked whatever would forbid it. The highest total wins.',
    ),
    since: 2,
    rule: 'game.last-throw',
    lastTurns: true,
    oneThrow: true,
  },
};

/** Whether the target must be hit, and never passed. Only some games have the option. */
export const isExact = (rules: CommonRules): boolean => 'exactTarget' in rules && rules.exactTarget === true;

/** The ending in force. Nobody can pass an exact target, and a lone seat has nobody to wait for. */
export function endingOf(rules: CommonRules, seats = 2): EndingRules {
  return ENDINGS[seats === 1 || isExact(rules) ? 'IMMEDIATE' : rules.ending];
}

/** The least that takes a total past the leader's. A tie does not lead, unless it bumps the leader. */
export function pointsToLead({ bump }: CommonRules, total: number, leaders: number): number {
  return leaders - total + (bump ? 0 : 1);
}
