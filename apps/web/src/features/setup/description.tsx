import { termsOf, type Rules } from '@rollbook/rules';
import type { ReactElement } from 'react';
import { t } from '../../ui/words.js';

const TEXTS = import.meta.glob<string>('../../../../../libs/rules/src/*/description.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** How to play: what the game's text file says, and then the rules in force. */
export function Description({
  rules,
  seats,
}: {
  readonly rules: Rules;
  readonly seats: number;
}): ReactElement[] {
  const [, text] = Object.entries(TEXTS).find(([path]) => path.includes(`/${rules.game}/`))!;
  return [
    ...t(text.trim()).split(/\n\s*\n/),
    termsOf(rules, seats)
      .map((term) => t(term))
      .join(' '),
  ].map((paragraph) => <p key={paragraph}>{paragraph}</p>);
}
