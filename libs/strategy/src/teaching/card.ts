import { fullHand } from '@rollbook/game';
import { diceGameOf, type Hand, type Rules } from '@rollbook/rules';
import { outlookOf } from '../outlook/outlook-of.js';
import { Prospects } from '../prospects.js';
import { keyOf } from '../solver/hands.js';
import { bestTurn, pointStakes } from '../solver/single-turn.js';
import { turnGraphOf } from '../solver/turn-graph.js';
import type { Stakes } from '../solver/turn-solver.js';
import type { Tables } from '../tables.js';

/** The two totals, as shares of the target. */
const STANDINGS = {
  'Far behind': [0.2, 0.8],
  Behind: [0.3, 0.5],
  Level: [0.4, 0.4],
  Ahead: [0.5, 0.3],
  'Far ahead': [0.8, 0.2],
} as const;

/** A card looks this many steps into a turn. */
const REACH = 400;

export interface CardRow {
  readonly dice: number;
  /** Whether the Sun die is among them. Null in a game without one. */
  readonly sun: boolean | null;
  readonly bustChance: number;
  /** No turn comes to this hand with fewer points. */
  readonly leastPoints: number;
  /** The fewest turn points to bank, for the most points in a turn. Null where it is always better to roll. */
  readonly forPoints: number | null;
  /** The same for the best chance of winning, in each of the card's standings. */
  readonly toWin: readonly (number | null)[];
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

function firstBanks(rules: Rules, stakes: Stakes): (hand: Hand) => number | null {
  const { step } = turnGraphOf(rules);
  const most = Math.min(stakes.enough, stakes.ceiling ?? Infinity, REACH) * step;
  const prospects = new Prospects(rules, stakes, 0, most);
  return (hand) => {
    for (let points = Math.max(stakes.least, 1) * step; points <= most; points += step)
      if (prospects.bank(hand, points) >= prospects.roll(hand, points)) return points;
    return null;
  };
}

export function cardFor(rules: Rules, tables: Tables): Card {
  const { step, odds, numbers } = turnGraphOf(rules);
  const outlook = outlookOf(rules, 2, tables);
  const totalAt = (share: number): number => Math.floor((share * rules.target) / step + 1e-9) * step;
  const standings = Object.entries(STANDINGS).map(([name, [own, rival]]) => ({
    name,
    own: totalAt(own),
    rival: totalAt(rival),
  }));
  const positions = standings.map(({ own, rival }) => ({
    seats: [own, rival].map((score) => ({ score, entered: true, strikes: 0, out: false })),
    closer: null,
  }));
  const forPoints = firstBanks(rules, pointStakes(rules, true));
  const toWin = positions.map((position) => firstBanks(rules, outlook.stakes(position, 0)));
  const rows = handsOf(rules).map(({ hand, ...row }) => ({
    ...row,
    bustChance: odds[numbers.get(keyOf(rules, hand))!]!.bust,
    leastPoints: step * (fullHand(rules).length - row.dice || row.dice),
    forPoints: forPoints(hand),
    toWin: toWin.map((firstBank) => firstBank(hand)),
  }));
  return { exact: positions.every(outlook.isExact), bestTurn: bestTurn(rules), standings, rows };
}
