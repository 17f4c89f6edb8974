import type { DiceGame, ScorePart, ScoringRow } from '../dice-game.js';
import { diceWithIds, type Die, type Keep } from '../dice.js';
import { isFreightTrain, judge, scoresAlone } from './judge.js';
import { objectToBank, objectToKeep } from './objections.js';
import { SUN, WIMPOUT_OPTIONS, WIMPOUT_PRESETS, type WimpoutRules } from './rules.js';

const PLAIN = ['2', '3', '4', '5', '6', '10'];
const SUN_DIE = ['2', SUN, '4', '5', '6', '10'];

const SCORING_TABLE: ScoringRow[] = [
  { combination: 'Each 5', worth: '5' },
  { combination: 'Each 10', worth: '10' },
  { combination: 'The Sun, outside a flash', worth: '5 or 10' },
  { combination: 'Flash: three alike, or a pair and the Sun', worth: '10 × the face' },
  { combination: 'Freight Train: five 2s, 4s or 5s', worth: '100 × the face' },
  { combination: 'Five 6s', worth: 'instant win' },
  { combination: 'Supernova: five 10s', worth: 'out of the game' },
];

function scoreParts(_rules: WimpoutRules, thrown: readonly Die[], keep: Keep): ScorePart[] {
  const kept = diceWithIds(thrown, keep.dice);
  if (isFreightTrain(kept)) {
    return [
      { rule: 'wimpout.freight-train', label: `Freight Train of ${kept[0]!.face}s`, points: keep.points },
    ];
  }
  const parts: ScorePart[] = [];
  const inFlash = kept.filter((die) => die.face === keep.flash).slice(0, 3);
  if (keep.flash !== null) {
    const label = `flash of ${keep.flash}s${inFlash.length < 3 ? ' with the Sun' : ''}`;
    parts.push({ rule: 'wimpout.flash', label, points: 10 * Number(keep.flash) });
  }
  for (const die of kept) {
    if (scoresAlone(die) && !inFlash.includes(die)) {
      parts.push({ rule: 'wimpout.single', label: `a ${die.face}`, points: Number(die.face) });
    }
  }
  if (keep.sunAs !== null) parts.push({ rule: 'wimpout.sun', label: 'the Sun', points: keep.sunAs });
  return parts;
}

export const WIMPOUT: DiceGame<WimpoutRules> = {
  name: 'Cosmic Wimpout',
  bust: 'wimpout',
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
