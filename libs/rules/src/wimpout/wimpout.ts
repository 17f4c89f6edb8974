import { msg } from '@rollbook/messages';
import type { DiceGame, ScorePart, ScoringRow } from '../dice-game.js';
import { diceWithIds, type Die, type Keep } from '../dice.js';
import { isFreightTrain, judge, scoresAlone } from './judge.js';
import { objectToBank, objectToKeep } from './objections.js';
import { SUN, WIMPOUT_OPTIONS, WIMPOUT_PRESETS, type WimpoutRules } from './rules.js';

const PLAIN = ['2', '3', '4', '5', '6', '10'];
const SUN_DIE = ['2', SUN, '4', '5', '6', '10'];

const SCORING_TABLE: ScoringRow[] = [
  { combination: msg('Each 5'), worth: msg('5') },
  { combination: msg('Each 10'), worth: msg('10') },
  { combination: msg('The Sun, outside a flash'), worth: msg('5 or 10') },
  { combination: msg('Flash: three alike, or a pair and the Sun'), worth: msg('10 × the face') },
  { combination: msg('Freight Train: five 2s, 4s or 5s'), worth: msg('100 × the face') },
  { combination: msg('Five 6s'), worth: msg('instant win') },
  { combination: msg('Supernova: five 10s'), worth: msg('out of the game') },
];

function scoreParts(_rules: WimpoutRules, thrown: readonly Die[], keep: Keep): ScorePart[] {
  const kept = diceWithIds(thrown, keep.dice);
  if (isFreightTrain(kept)) {
    return [
      {
        rule: 'wimpout.freight-train',
        label: msg('Freight Train of {face}s', { face: kept[0]!.face }),
        points: keep.points,
      },
    ];
  }
  const parts: ScorePart[] = [];
  const inFlash = kept.filter((die) => die.face === keep.flash).slice(0, 3);
  if (keep.flash !== null) {
    const label = msg('flash of {face}s{sun, select, true { with the Sun} other {}}', {
      face: keep.flash,
      sun: inFlash.length < 3,
    });
    parts.push({ rule: 'wimpout.flash', label, points: 10 * Number(keep.flash) });
  }
  for (const die of kept) {
    if (scoresAlone(die) && !inFlash.includes(die)) {
      parts.push({
        rule: 'wimpout.single',
        label: msg('a {face}', { face: die.face }),
        points: Number(die.face),
      });
    }
  }
  if (keep.sunAs !== null) parts.push({ rule: 'wimpout.sun', label: msg('the Sun'), points: keep.sunAs });
  return parts;
}

export const WIMPOUT: DiceGame<WimpoutRules> = {
  name: 'Cosmic Wimpout',
  pointStep: 5,
  dice: [PLAIN, PLAIN, PLAIN, PLAIN, SUN_DIE],
  presets: WIMPOUT_PRESETS,
  options: WIMPOUT_OPTIONS,
  judge,
  objectToKeep,
  objectToBank,
  mayPiggyback: () => false,
  scoreParts,
  scoringTable: () => SCORING_TABLE,
  penalty: () => null,
};
