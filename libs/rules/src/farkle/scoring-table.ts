import { list, msg, type Message } from '@rollbook/messages';
import type { ScoringRow } from '../dice-game.js';
import type { FarkleRules, ManyOfAKind } from './rules.js';

const MANY_ALIKE: Record<ManyOfAKind, readonly number[]> = {
  FLAT: [1000, 2000, 3000],
  DOUBLING: [2, 4, 8],
  ADDING: [2, 3, 4],
  NONE: [0, 0, 0],
};

type Price = [combination: Message, worth: Message | number];

/** Four, five and six alike share one row, unless one has a price of its own. */
function manyAlike({ manyOfAKind, fourAlike, fiveAlike, sixAlike, diceCount }: FarkleRules): Price[] {
  const usual = MANY_ALIKE[manyOfAKind].slice(0, diceCount - 3);
  const worth = (each: readonly number[]): Price[1] => {
    const figures = list('comma', each);
    if (manyOfAKind === 'NONE') return 0;
    return manyOfAKind === 'FLAT'
      ? msg('{figures}', { figures })
      : msg('{figures} × three alike', { figures });
  };
  const flat = [fourAlike, fiveAlike, sixAlike];
  if (flat.every((price) => price === 0))
    return [[diceCount === 5 ? msg('Four, five alike') : msg('Four, five, six alike'), worth(usual)]];
  const names = [msg('Four alike'), msg('Five alike'), msg('Six alike')];
  return usual.map((figure, at) => [names[at]!, flat[at] || worth([figure])]);
}

export function farkleScoringTable(rules: FarkleRules): ScoringRow[] {
  const { pairsMayMatch, sixAlikeWins, penalty } = rules;
  const rows: Price[] = [
    [msg('Each 1'), 100],
    [msg('Each 5'), 50],
    [msg('Three 1s'), rules.tripleOnes],
    [msg('Three 2s to three 6s'), msg('100 × the face')],
    // Six alike that win have no price.
    ...manyAlike(sixAlikeWins ? { ...rules, diceCount: 5, sixAlike: 0 } : rules),
    [msg('Six alike'), sixAlikeWins ? msg('instant win') : 0],
    [msg('Straight, 1 to 6'), rules.straight],
    [msg('Low straight, 1 to 5'), rules.lowStraight],
    [msg('High straight, 2 to 6'), rules.highStraight],
    [msg('Full house'), rules.fullHouse],
    [pairsMayMatch ? msg('Three pairs, of any faces') : msg('Three pairs'), rules.threePairs],
    [msg('Four alike and a pair'), rules.fourAndPair],
    [pairsMayMatch ? msg('Two triplets, of any faces') : msg('Two triplets'), rules.twoTriplets],
    [msg('Six dice of nothing'), rules.nothing],
    [msg('Four or more 2s'), rules.toxicTwos ? msg('a farkle') : 0],
  ];
  if (penalty) {
    const words = msg(
      '{after, plural, =1 {Each farkle} other {# farkles{consecutive, select, true { in a row} other {}}}}',
      { ...penalty },
    );
    rows.push([words, -penalty.points]);
  }
  return rows
    .filter(([, worth]) => worth !== 0)
    .map(([combination, worth]) => ({
      combination,
      worth: typeof worth === 'number' ? msg('{worth}', { worth }) : worth,
    }));
}
