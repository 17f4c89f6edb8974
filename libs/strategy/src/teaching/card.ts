import { fullHand } from '@rollbook/game';
import { text } from '@rollbook/messages';
import { diceGameOf, type Hand, type Rules } from '@rollbook/rules';
import { MAX_STEPS } from '../advice/question.js';
import { GRADE_COSTS } from '../analysis/grades.js';
import { outlookOf } from '../outlook/outlook-of.js';
import { Prospects } from '../prospects.js';
import { keyOf } from '../solver/hands.js';
import { bestTurn, pointStakes } from '../solver/single-turn.js';
import { turnGraphOf } from '../solver/turn-graph.js';
import { withTurnLimits } from '../solver/turn-limits.js';
import type { Stakes } from '../solver/turn-solver.js';
import type { Tables } from '../tables.js';

/** The two totals, as shares of the target. */
const STANDINGS = [
  [text('Far behind'), 0.2, 0.8],
  [text('Behind'), 0.3, 0.5],
  [text('Level'), 0.4, 0.4],
  [text('Ahead'), 0.5, 0.3],
  [text('Far ahead'), 0.8, 0.2],
] as const;

/** A card looks this many steps past the target, which is past the last bank of any preset. */
const MARGIN = 400;

/** Turn points with which to bank, both ends included. `to` is null where there is no upper end. */
export interface BankRange {
  readonly from: number;
  readonly to: number | null;
}

export interface CardRow {
  readonly dice: number;
  /** Whether the Sun die is among them. Null in a game without one. */
  readonly sun: boolean | null;
  readonly bustChance: number;
  /** No turn comes to this hand with fewer points. */
  readonly leastPoints: number;
  /** When to bank, for the most points in a turn. Empty where it is always better to roll. */
  readonly forPoints: readonly BankRange[];
  /** The same for the best chance of winning, in each of the card's standings. */
  readonly toWin: readonly (readonly BankRange[])[];
}

/** When to bank, for a seat that has entered, has no strikes, and plays one rival. */
export interface Card {
  readonly exact: boolean;
  readonly bestTurn: number;
  readonly standings: readonly { readonly name: string; readonly own: number; readonly rival: number }[];
  readonly rows: readonly CardRow[];
}

/** The hands with which a bank can be allowed, the most dice first. */
function handsOf(rules: Rules): (Pick<CardRow, 'dice' | 'sun'> & { hand: Hand })[] {
  const game = diceGameOf(rules);
  const faces = game.dice;
  const all = fullHand(rules);
  const suns = faces.at(-1) === faces[0] ? [null] : [true, false];
  return all
    .flatMap((kept) =>
      suns.map((sun) => ({
        dice: all.length - kept,
        sun,
        hand: { dice: sun === false ? all.slice(kept - 1, -1) : all.slice(kept), flash: null },
      })),
    )
    .filter(
      ({ dice, hand }) => hand.dice.length === dice && turnGraphOf(rules).numbers.has(keyOf(rules, hand)),
    )
    .filter(
      ({ dice }) => game.objectToBank({ flash: null, hotDice: dice === all.length }, rules).length === 0,
    );
}

/** Turn points in a row for which one move is the better, and the most that it gains at any of them. */
interface Run {
  readonly from: number;
  readonly bank: boolean;
  gain: number;
}

/**
 * Rolling can be right again above a total worth banking, as when the bank would offer a rich piggyback. A run that
 * gains less than `slight` is not worth a line, and goes with the one before it.
 */
function rangesOf(runs: readonly Run[], step: number, slight: number): BankRange[] {
  const kept = runs.filter(
    ({ bank, gain }, place) => gain >= slight || place === 0 || (bank && place === runs.length - 1),
  );
  const turns = kept.filter(({ bank }, place) => bank !== kept[place - 1]?.bank);
  return turns.flatMap(({ from, bank }, place) => {
    const next = turns[place + 1];
    return bank ? { from, to: next ? next.from - step : null } : [];
  });
}

function banksOf(rules: Rules, stakes: Stakes, slight: number): (hand: Hand, least: number) => BankRange[] {
  const { step } = turnGraphOf(rules);
  const most =
    Math.min(Math.ceil(rules.target / step) + MARGIN, stakes.ceiling ?? Infinity, MAX_STEPS) * step;
  const prospects = new Prospects(rules, stakes, 0, most);
  return (hand, least) => {
    const runs: Run[] = [];
    for (let points = Math.min(Math.max(stakes.least * step, least), most); points <= most; points += step) {
      const lead = prospects.bank(hand, points) - prospects.roll(hand, points);
      if (runs.at(-1)?.bank !== lead >= 0) runs.push({ from: points, bank: lead >= 0, gain: 0 });
      const run = runs.at(-1)!;
      run.gain = Math.max(run.gain, Math.abs(lead));
    }
    return rangesOf(runs, step, slight);
  };
}

export function cardFor(rules: Rules, tables: Tables): Card {
  const { step, odds, numbers } = turnGraphOf(rules);
  const outlook = outlookOf(rules, 2, tables);
  const totalAt = (share: number): number => Math.floor((share * rules.target) / step + 1e-9) * step;
  const standings = STANDINGS.map(([name, own, rival]) => ({
    name,
    own: totalAt(own),
    rival: totalAt(rival),
  }));
  const positions = standings.map(({ own, rival }) => ({
    seats: [own, rival].map((score) => ({ score, entered: true, strikes: 0, out: false })),
    closer: null,
  }));
  const start = { rules, seats: [{ score: 0, entered: true, strikes: 0, out: false }], closer: null };
  const forPoints = banksOf(rules, withTurnLimits(pointStakes(rules, true), start, 0), 0);
  const toWin = positions.map((position) =>
    banksOf(rules, outlook.stakes(position, 0), GRADE_COSTS.CHANCE.INACCURACY),
  );
  const rows = handsOf(rules).map(({ hand, ...row }) => {
    const leastPoints = step * (fullHand(rules).length - row.dice || row.dice);
    return {
      ...row,
      bustChance: odds[numbers.get(keyOf(rules, hand))!]!.bust,
      leastPoints,
      forPoints: forPoints(hand, leastPoints),
      toWin: toWin.map((banks) => banks(hand, leastPoints)),
    };
  });
  return { exact: positions.every(outlook.isExact), bestTurn: bestTurn(rules), standings, rows };
}
