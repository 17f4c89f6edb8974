// Second scorers, written from the rules' text alone. They share no code with libs/rules.
import type { Die, FarkleRules } from '@rollbook/rules';
import { subsetsOf } from '../support/throws.js';

/** A keep as one line of text, so that two lists of them compare cheaply. */
export const keepText = (ids: readonly number[], points: number, sunAs?: unknown, flash?: unknown) =>
  `dice ${ids} = ${points}, Sun as ${sunAs ?? '-'}, flash ${flash ?? '-'}`;

/** Every priced combination, as sorted faces. */
function priceList(rules: FarkleRules) {
  const list: [faces: string, price: number][] = [
    ['1', 100],
    ['5', 50],
    ['123456', rules.straight],
    ['12345', rules.lowStraight],
    ['23456', rules.highStraight],
  ];
  for (const a of '123456') {
    const triple = a === '1' ? rules.tripleOnes : 100 * Number(a);
    const many = {
      FLAT: [1000, 2000, 3000],
      DOUBLING: [2 * triple, 4 * triple, 8 * triple],
      ADDING: [2 * triple, 3 * triple, 4 * triple],
      NONE: [],
    }[rules.manyOfAKind];
    const flat = [rules.fourAlike, rules.fiveAlike, rules.sixAlike].map(
      (price, at) => price || (many[at] ?? 0),
    );
    [triple, ...flat].forEach((price, extra) => list.push([a.repeat(3 + extra), price]));
    if (rules.pairsMayMatch) list.push([a.repeat(6), rules.twoTriplets], [a.repeat(6), rules.threePairs]);
    for (const b of '123456'.replace(a, '')) {
      list.push([a.repeat(4) + b.repeat(2), rules.fourAndPair]);
      list.push([a.repeat(3) + b.repeat(2), rules.fullHouse]);
      if (rules.pairsMayMatch) list.push([a.repeat(4) + b.repeat(2), rules.threePairs]);
      list.push([a.repeat(3) + b.repeat(3), rules.twoTriplets]);
      for (const c of '123456') if (a < b && b < c) list.push([a + a + b + b + c + c, rules.threePairs]);
    }
  }
  return list.filter(([, price]) => price > 0);
}

export function naiveFarkle(rules: FarkleRules) {
  const prices = priceList(rules);
  const known = new Map([['', 0]]);
  /** The best split of these faces; minus infinity if there is none. */
  const best = (faces: string): number => {
    if (known.has(faces)) return known.get(faces)!;
    const sorted = [...faces].sort().join('');
    const splits = () =>
      prices.map(([combination, price]) => {
        const rest = [...combination].reduce((left, face) => left.replace(face, ''), faces);
        return rest.length === faces.length - combination.length ? price + best(rest) : -Infinity;
      });
    known.set(faces, sorted === faces ? splits().reduce((a, b) => (a > b ? a : b)) : best(sorted));
    return known.get(faces)!;
  };
  const parts = [0, 1, 2, 3, 4, 5, 6].map((size) => subsetsOf([0, 1, 2, 3, 4, 5].slice(0, size)).slice(1));
  return (thrown: readonly Die[]): string[] => {
    if (rules.sixAlikeWins && /^(.)\1{5}$/.test(thrown.map(({ face }) => face).join('')))
      return ['INSTANT_WIN'];
    if (rules.toxicTwos && thrown.filter(({ face }) => face === '2').length >= 4) return ['BUST'];
    const keeps: string[] = [];
    const idsAt = (places: number[]) => places.map((place) => thrown[place]!.id);
    for (const places of parts[thrown.length]!) {
      const points = best(places.reduce((faces, place) => faces + thrown[place]!.face, ''));
      if (points > 0) keeps.push(keepText(idsAt(places), points));
    }
    if (keeps.length > 0) return keeps;
    return thrown.length === 6 && rules.nothing > 0
      ? [keepText([0, 1, 2, 3, 4, 5], rules.nothing)]
      : ['BUST'];
  };
}

export function naiveWimpout(thrown: readonly Die[], waiting: string | null, everyDie: boolean): string[] {
  const ids = thrown.map(({ id }) => id);
  const showing = (face: string) => thrown.filter((die) => die.face === face).map(({ id }) => id);
  const faces = ['2', '3', '4', '5', '6', '10'];
  if (waiting !== null && showing(waiting).length > 0) return ['VOID'];
  const train = faces.find((face) => showing(face).length === 5);
  if (train === '6') return ['INSTANT_WIN'];
  if (train === '10') return ['SUPERNOVA'];
  if (train) return [keepText(ids, 100 * Number(train))];

  const sun = showing('SUN');
  let flashes: { face: string | null; dice: number[] }[] = faces.flatMap((face) =>
    subsetsOf(showing(face)).flatMap((dice) => (dice.length === 3 ? [{ face, dice }] : [])),
  );
  if (flashes.length === 0 && sun.length > 0)
    flashes = faces.flatMap((face) =>
      showing(face).length === 2 ? [{ face, dice: [...showing(face), ...sun] }] : [],
    );
  if (flashes.length === 0) flashes = [{ face: null, dice: [] }];

  const keeps = new Set<string>();
  for (const flash of flashes) {
    const singles = thrown.filter(({ id, face }) => !flash.dice.includes(id) && ['5', '10'].includes(face));
    const points = singles.reduce((sum, { face }) => sum + Number(face), 10 * Number(flash.face));
    const sunIsFree = sun.length > 0 && !flash.dice.includes(sun[0]!);
    for (const sunAs of sunIsFree ? [null, 5, 10] : [null]) {
      const kept = [...flash.dice, ...singles.map(({ id }) => id), ...(sunAs ? sun : [])].sort();
      const enough = everyDie && waiting !== null ? ids.length : 1;
      if (kept.length >= enough) keeps.add(keepText(kept, points + (sunAs ?? 0), sunAs, flash.face));
    }
  }
  return keeps.size > 0 ? [...keeps] : ['BUST'];
}
