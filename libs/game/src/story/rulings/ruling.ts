import type { Message } from '@rollbook/messages';
import type { RuleId } from '@rollbook/rules';

/** The rules that decided an event, and the arithmetic. */
export interface Ruling {
  readonly rules: readonly RuleId[];
  readonly words: Message;
}

export const ruling = (words: Message, ...rules: RuleId[]): Ruling => ({ rules: [...new Set(rules)], words });
