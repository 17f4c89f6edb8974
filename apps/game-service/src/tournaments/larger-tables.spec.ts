import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { ORGANISER, TestCup } from '../../../../test/support/pure-tournament.js';
import { decideInTournament } from './decide.js';
import { after } from './evolve.js';
import { moveOn, takeResult } from './progress.js';
import { answerReseating } from './reseating.js';
import { standingsOf } from './standings.js';
import { dependentsOf, entrantsIn, pairingAt, stayersIn } from './state.js';

const rotation = (count, setup = {}) => TestCup.started('ROTATION', count, { tableSize: 4, ...setup });
const tablesIn = ({ now }, round) =>
  now.rounds[round - 1].map(({ pair }) => entrantsIn(pair)).filter(({ length }) => length);
const lineOf = ({ now }, entrant) => standingsOf(now).find((line) => line.entrant === entrant);
const swapOf = (cup, first, second, round = cup.now.rounds.length) => ({
  type: 'swap',
  id: 'swap',
  round,
  first,
  second,
  begun: cup.begun,
});

function playRound(cup) {
  for (const table of tablesIn(cup, cup.now.rounds.length))
    if (table.length > 1) cup.win(table.toSorted((a, b) => a - b)[0]);
  return cup;
}

function secondMeetings({ now }) {
  const meetings = now.rounds
    .flat()
    .flatMap(({ pair }) => pair.flatMap((a) => pair.flatMap((b) => (a && b && a < b ? `${a} ${b}` : []))));
  return meetings.length - new Set(meetings).size;
}

describe('seating', () => {
  test.each([
    [16, 4, 4],
    [16, 4, 5],
    [24, 4, 3],
    [24, 4, 4],
    [9, 3, 3],
    [22, 4, 4],
    [6, 2, 4],
    [4, 4, 8],
  ])('%i at tables of %i share the starts of %i rounds evenly', (count, tableSize, rounds) => {
    const { now } = rotation(count, { tableSize, rounds }).playOut();
    const starts = now.entrants.map(
      (entrant) => now.rounds.flat().filter(({ pair }) => pair[0] === entrant).length,
    );
    expect(Math.max(...starts) - Math.min(...starts)).toBeLessThanOrEqual(1);
  });

  test('whoever comes and goes between rounds, a roomy field is all seated and meets nobody twice', () => {
    const changes = fc.array(fc.array(fc.option(fc.nat(), { freq: 2 }), { maxLength: 2 }), {
      minLength: 3,
      maxLength: 3,
    });
    const holds = fc.property(
      fc.constantFrom('ROTATION', 'SWISS'),
      fc.integer({ min: 24, max: 40 }),
      changes,
      (format, count, rounds) => {
        const cup = TestCup.started(format, count, { tableSize: 4, rounds: 3 });
        for (const [index, leavers] of rounds.entries()) {
          for (const leaver of leavers)
            if (leaver === null) cup.join(String(cup.now.entrants.length + 1));
            else cup.withdraw(String(1 + (leaver % count)));
          const tables = tablesIn(cup, index + 1);
          expect(tables.flat().sort()).toEqual(stayersIn(cup.now).sort());
          expect(tables.filter(({ length }) => length < 3 || length > 4)).toEqual([]);
          playRound(cup);
        }
        expect([cup.now.status, secondMeetings(cup)]).toEqual(['FINISHED', 0]);
      },
    );
    fc.assert(holds, { seed: 1, numRuns: 10 });
  });

  test('when one leaves before a turn, only their table changes', () => {
    const cup = rotation(24);
    const before = tablesIn(cup, 1);
    cup.withdraw(before[1][0]);
    expect(cup.now.rounds[0].map(({ unpaired }) => unpaired)).toEqual([0, 1, 0, 0, 0, 0]);
  });

  test('someone who never came does not spoil the best schedule of the rest', () => {
    expect(secondMeetings(rotation(25, { rounds: 7 }).withdraw('3').playOut())).toBe(0);
  });

  test('once a round has a turn, a latecomer waits for the next', () => {
    const cup = rotation(8);
    cup.scored = [1];
    expect(tablesIn(cup.join('9'), 1).flat()).not.toContain('9');
    expect(tablesIn(playRound(cup), 2).flat()).toContain('9');
  });

  test('coming and going cannot hold a public round up for ever', () => {
    const cup = rotation(8);
    for (let times = 0; times < 20; times++) cup.withdraw('1').join('1');
    expect(Math.max(...cup.now.rounds[0].map(({ unpaired }) => unpaired))).toBe(10);
  });

  test('a Swiss parts the best seeds, and then brings the winners together', () => {
    const cup = playRound(TestCup.started('SWISS', 16, { tableSize: 4 }));
    expect(tablesIn(cup, 1).map((table) => Math.min(...table))).toEqual([1, 2, 3, 4]);
    expect([tablesIn(cup, 2)[0].sort(), secondMeetings(cup)]).toEqual([['1', '2', '3', '4'], 0]);
  });

  test('a knockout sends each winner on, and its best seeds meet last', () => {
    const cup = TestCup.started('KNOCKOUT', 24, { tableSize: 4 }).playOut();
    expect(
      [1, 2, 3].map((round) =>
        tablesIn(cup, round)
          .map(({ length }) => length)
          .join(''),
      ),
    ).toEqual(['444444', '33', '2']);
    expect([tablesIn(cup, 3)[0].sort(), cup.champions]).toEqual([['1', '2'], ['1']]);
    for (const pairing of cup.now.rounds[0])
      expect(dependentsOf(cup.now, pairing)[0].pair).toContain(pairing.result.winner);
  });
});

describe('standings', () => {
  test('a win at a table of three, among tables of four, is three quarters', () => {
    const cup = rotation(7, { rounds: 1 });
    const [[ofFour], [ofThree]] = tablesIn(cup, 1);
    cup.win(ofFour).win(ofThree, 9000);
    expect([lineOf(cup, ofFour), lineOf(cup, ofThree)]).toMatchObject([
      { points: 1, merit: 1 },
      { points: 1, merit: 0.75 },
    ]);
    expect(cup.champions).toEqual([ofFour]);
  });

  test("by points, a smaller table's totals are scaled to the others' average, within bounds", () => {
    const merits = (scores) => {
      const cup = rotation(7, { rounds: 1, rankBy: 'POINTS' });
      const [four, three] = tablesIn(cup, 1);
      cup.end(four[0], { winner: 0, scores: [4000, 3000, 2000, 1800] }).end(three[0], { winner: 0, scores });
      return [four[0], ...three].map((entrant) => lineOf(cup, entrant).merit);
    };
    expect(merits([4000, 3000, 2000])).toEqual([4000, 3600, 2700, 1800]);
    expect(merits([300, 0, 0])).toEqual([4000, 400, 0, 0]);
  });

  test('by points, the highest sum is champion even with no win', () => {
    const cup = rotation(3, { rounds: 2, rankBy: 'POINTS' });
    for (const winner of ['1', '2']) {
      const scores = tablesIn(cup, cup.now.rounds.length)[0].map(
        (each) => ({ [winner]: 4000, 3: 3500 })[each] ?? 0,
      );
      cup.end(winner, { winner: cup.seatOf(winner), scores });
    }
    expect([cup.champions, lineOf(cup, '3')]).toMatchObject([['3'], { merit: 7000, score: 7000, wins: 0 }]);
  });

  test.each([
    ['WINS', 0.5],
    ['POINTS', 2000],
  ])("by %s, a rotation's bye is worth an average game", (rankBy, merit) => {
    const cup = playRound(rotation(3, { tableSize: 2, rounds: 1, rankBy }));
    expect(lineOf(cup, tablesIn(cup, 1)[1][0]).merit).toBe(merit);
  });
});

describe('a swap', () => {
  test('hands a bye over', () => {
    const cup = TestCup.started('SWISS', 5);
    cup.ask(swapOf(cup, '3', '5'));
    expect([cup.pairs(1), lineOf(cup, '3').points, lineOf(cup, '5').points]).toEqual([
      ['1-5', '4-2', '3'],
      1,
      0,
    ]);
  });

  test.each([
    ['SWISS', '1', '1', 1, 'someone other'],
    ['SWISS', '1', '9', 1, 'a seat or a bye'],
    ['SWISS', '1', '2', 2, 'present round'],
    ['ROUND_ROBIN', '1', '2', 1, 'same table'],
  ])('in a %s, of %s and %s in round %i, is refused', (format, first, second, round, message) => {
    const cup = TestCup.started(format, 4);
    expect(() => cup.ask(swapOf(cup, first, second, round))).toThrow(message);
  });

  test('that a turn gets ahead of leaves the tables as they were, with a new game for one that was called off', () => {
    const cup = rotation(8);
    const [one, two] = cup.now.rounds[0];
    const asked = after(
      cup.now,
      decideInTournament(cup.now, ORGANISER, swapOf(cup, one.pair[0], two.pair[0])),
    );
    expect(moveOn(asked)).toEqual([]);
    expect(() => takeResult(asked, one, cup.ending(cup.gameAt(one)))).toThrow('being seated again');
    const now = after(asked, answerReseating(asked, asked.reseating, { granted: false, calledOff: [0] }));
    expect([pairingAt(now, one), pairingAt(now, two)]).toEqual([{ ...one, unpaired: 1 }, two]);
    expect(now.refusedReseatings).toEqual(['swap']);
  });
});

test('time is called once, on the games in play, and on those that take their place', () => {
  const cup = rotation(12);
  const call = { type: 'callTime', round: 1, called: true };
  const [one, two, three] = tablesIn(cup, 1);
  cup.win(one[0]).ask(call);
  expect(decideInTournament(cup.now, ORGANISER, call)).toEqual([]);
  cup.ask(swapOf(cup, two[0], three[0]));
  expect(cup.now.rounds[0].map(({ timeCalled }) => timeCalled)).toEqual([undefined, true, true]);
  cup.win(two[0]).win(three[0]);
  expect([cup.now.rounds.length, decideInTournament(cup.now, ORGANISER, call)]).toEqual([2, []]);
});
