import { clockNote } from '@rollbook/client';
import { nameOfRules } from '@rollbook/rules';
import { COMPUTERS } from '../../ui/computers/computers.js';
import { figure } from '../../ui/words.js';
import { invites, isCoached, isListed, isRated, rulesOf, type Choices } from './choices.js';

const OPPONENT = { LOCAL: 'a friend on this screen', OPEN: 'an invited player' };

/** What Start Game would start, in one line. */
export function summaryOf(choices: Choices): string {
  const { rules, houseRules } = rulesOf(choices);
  const [first, ...others] = choices.opponents;
  const name = nameOfRules(choices.preset, houseRules);
  const goal = `to ${rules.target}`;
  const parts = [
    name,
    !name.endsWith(goal) && `goal ${figure(rules.target)}`,
    first
      ? `you against ${others.length > 0 ? `${others.length + 1} others` : first.level ? `${COMPUTERS[first.level].name}, the computer` : OPPONENT[first.kind as keyof typeof OPPONENT]}`
      : 'solo',
    choices.rated && invites(choices) && (isRated(choices) ? 'rated' : 'not rated'),
    isCoached(choices) && 'coached, so on no board',
    houseRules && 'house rules',
    choices.scorekeeper && 'real dice',
    clockNote(choices.moveSeconds),
    !isListed(choices) && 'unlisted',
  ];
  return parts.filter(Boolean).join(' · ');
}
