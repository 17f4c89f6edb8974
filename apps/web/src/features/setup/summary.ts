import { clockNote } from '@rollbook/client';
import { nameOfRules, titleOfRules } from '@rollbook/rules';
import { COMPUTERS } from '../../ui/computers/computers.js';
import { t } from '../../ui/words.js';
import { invites, isCoached, isListed, isRated, rulesOf, type Choices } from './choices.js';

function opponentsOf({ opponents }: Choices): string {
  const [first] = opponents;
  if (!first) return t('solo');
  if (opponents.length > 1) return t('you against {count} others', { count: opponents.length });
  if (first.level) return t('you against {name}, the computer', { name: COMPUTERS[first.level].name });
  return first.kind === 'LOCAL'
    ? t('you against a friend on this screen')
    : t('you against an invited player');
}

/** What Start Game would start, in one line. */
export function summaryOf(choices: Choices): string {
  const { rules, houseRules } = rulesOf(choices);
  const name = t(nameOfRules(choices.preset, houseRules));
  const namesGoal = name !== t(titleOfRules(choices.preset));
  const clock = clockNote(choices.moveSeconds);
  const parts = [
    name,
    !namesGoal && t('goal {target, number}', { target: rules.target }),
    houseRules?.diceCount === 5 && t('five dice'),
    opponentsOf(choices),
    choices.rated && invites(choices) && (isRated(choices) ? t('rated') : t('not rated')),
    isCoached(choices) && t('coached, so on no board'),
    houseRules && t('house rules'),
    choices.scorekeeper && t('real dice'),
    clock && t(clock),
    !isListed(choices) && t('unlisted'),
  ];
  return parts.filter(Boolean).join(' · ');
}
