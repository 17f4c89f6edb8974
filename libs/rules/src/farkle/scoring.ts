import { msg, type Message } from '@rollbook/messages';
import type { ScorePart } from '../dice-game.js';
import type { Die } from '../dice.js';
import type { FarkleRules } from './rules.js';

/** How many dice show each face; index 0 counts the 1s. */
type Counts = readonly number[];

/** A way to score a set of dice that leaves none out. */
export interface Split {
  readonly points: number;
  readonly parts: readonly ScorePart[];
}

const NO_DICE: Split = { points: 0, parts: [] };

export function countFaces(dice: readonly Die[]): number[] {
  const counts = [0, 0, 0, 0, 0, 0];
  for (const die of dice) counts[Number(die.face) - 1]! += 1;
  return counts;
}

/** The price of `size` alike as one combination, or 0 where there is none. */
export function priceAlike(rules: FarkleRules, face: number, size: number): number {
  const triple = face === 1 ? rules.tripleOnes : 100 * face;
  if (size === 3) return triple;
  const flat = size === 4 ? rules.fourAlike : size === 5 ? rules.fiveAlike : rules.sixAlike;
  if (flat > 0) return flat;
  switch (rules.manyOfAKind) {
    case 'FLAT':
      return 1000 * (size - 3);
    case 'DOUBLING':
      return triple * 2 ** (size - 3);
    case 'ADDING':
      return triple * (size - 2);
    case 'NONE':
      return 0;
  }
}

function join(part: ScorePart, rest: Split | null): Split | null {
  if (part.points === 0 || rest === null) return null;
  return { points: part.points + rest.points, parts: [part, ...rest.parts] };
}

function better(best: Split | null, other: Split | null): Split | null {
  return other !== null && (best === null || other.points > best.points) ? other : best;
}

function splitAlike(rules: FarkleRules, face: number, count: number): Split | null {
  if (count === 0) return NO_DICE;
  const label = (size: number): Message =>
    msg(
      '{size, plural, =1 {a {face}} =2 {two {face}s} =3 {three {face}s} =4 {four {face}s} =5 {five {face}s} other {six {face}s}}',
      { size, face },
    );
  let best: Split | null = null;
  for (let size = count; size >= 3; size--) {
    const rule = size === 3 ? 'farkle.three-alike' : 'farkle.many-alike';
    const part = { rule, label: label(size), points: priceAlike(rules, face, size) } as const;
    best = better(best, join(part, splitAlike(rules, face, count - size)));
  }
  if (face !== 1 && face !== 5) return best;
  const points = count * (face === 1 ? 100 : 50);
  return better(best, join({ rule: 'farkle.single', label: label(count), points }, NO_DICE));
}

function splitByFace(rules: FarkleRules, counts: Counts): Split | null {
  let whole = NO_DICE;
  for (let face = 1; face <= 6; face++) {
    const split = splitAlike(rules, face, counts[face - 1]!);
    if (split === null) return null;
    if (split === NO_DICE) continue;
    whole = { points: whole.points + split.points, parts: [...whole.parts, ...split.parts] };
  }
  return whole;
}

function splitAroundRun(
  rules: FarkleRules,
  counts: Counts,
  from: number,
  to: number,
  points: number,
): Split | null {
  if (points === 0) return null;
  const left = counts.map((count, index) => (index + 1 >= from && index < to ? count - 1 : count));
  if (left.some((count) => count < 0)) return null;
  return join(
    { rule: 'farkle.straight', label: msg('straight {from} to {to}', { from, to }), points },
    splitByFace(rules, left),
  );
}

function splitAroundFullHouse(rules: FarkleRules, counts: Counts): Split | null {
  if (rules.fullHouse === 0) return null;
  const part = { rule: 'farkle.full-house', label: msg('a full house'), points: rules.fullHouse } as const;
  let best: Split | null = null;
  for (const [three, many] of counts.entries())
    for (const [pair, few] of counts.entries())
      if (three !== pair && many >= 3 && few >= 2)
        best = better(best, join(part, splitByFace(rules, counts.with(three, many - 3).with(pair, few - 2))));
  return best;
}

/** The combinations of six dice, by how many show each face. Those in `matching` repeat a face. */
const PATTERNS = [
  {
    option: 'fourAndPair',
    rule: 'farkle.four-and-pair',
    label: msg('four alike and a pair'),
    shape: '24',
    matching: [],
  },
  {
    option: 'threePairs',
    rule: 'farkle.three-pairs',
    label: msg('three pairs'),
    shape: '222',
    matching: ['24', '6'],
  },
  {
    option: 'twoTriplets',
    rule: 'farkle.two-triplets',
    label: msg('two triplets'),
    shape: '33',
    matching: ['6'],
  },
] as const;

function splitAsPattern(rules: FarkleRules, counts: Counts): Split | null {
  const thrown = counts.filter(Boolean).sort().join('');
  let best: Split | null = null;
  for (const { option, rule, label, shape, matching } of PATTERNS)
    if (shape === thrown || (rules.pairsMayMatch && matching.some((other) => other === thrown)))
      best = better(best, join({ rule, label, points: rules[option] }, NO_DICE));
  return best;
}

/** The dearest way to split these dice wholly into combinations, or null if there is none. */
export function bestSplit(rules: FarkleRules, dice: readonly Die[]): Split | null {
  const counts = countFaces(dice);
  const plain = splitByFace(rules, counts);
  if (dice.length < 5) return plain;
  return [
    splitAroundRun(rules, counts, 1, 6, rules.straight),
    splitAroundRun(rules, counts, 1, 5, rules.lowStraight),
    splitAroundRun(rules, counts, 2, 6, rules.highStraight),
    splitAsPattern(rules, counts),
    splitAroundFullHouse(rules, counts),
    plain,
  ].reduce(better);
}
