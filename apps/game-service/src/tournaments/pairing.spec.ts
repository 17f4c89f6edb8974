import { describe, expect, test } from '@jest/globals';
import { decidePairing, moveOn, start, withdraw } from './decide.js';
import { standingsOf } from './standings.js';
import { evolveTournament, type Format, type Tournament } from './tournament-stream.js';

const apply = (tournament: Tournament, events) => events.reduce(evolveTournament, tournament) as Tournament;

/** Entrant 0 is the best seed. Unless `upset` says so, the better seed wins. */
function playOut(format: Format, count: number, upset = (_game: number) => false, leaver?: string) {
  const entrants = Array.from({ length: count }, (_, index) => String(index));
  let now = {
    format,
    entrants,
    status: 'WAITING',
    withdrawn: [],
    rounds: [],
    roundCount: null,
  } as unknown as Tournament;
  now = apply(now, start(now, new Map()));
  for (let game = 0; now.status === 'PLAYING'; now = apply(now, moveOn(now))) {
    const round = now.rounds.length;
    for (const [table, { pair, result }] of now.rounds.at(-1)!.entries()) {
      if (result) continue;
      const winner = pair.toSorted((a, b) => +a! - +b!)[Number(upset(++game))]!;
      now = apply(now, decidePairing(now, round, table, { winner, gameId: `${game}`, scores: [0, 0] }));
    }
    if (leaver) now = apply(now, withdraw(now, leaver));
  }
  return now;
}

const meetings = ({ rounds }: Tournament) =>
  rounds.flat().flatMap(({ pair }) => (pair[1] === null ? [] : pair.toSorted().join()));
const sometimes = (game: number) => (game * 7919) % 11 < 4;

describe.each([2, 3, 4, 5, 6, 7, 8, 13])('%i entrants', (count) => {
  test('a round robin has everyone meet once, and nobody twice in a round', () => {
    const tournament = playOut('ROUND_ROBIN', count);
    const games = (count * (count - 1)) / 2;
    expect([meetings(tournament).length, new Set(meetings(tournament)).size]).toEqual([games, games]);
    for (const round of tournament.rounds)
      expect(round.flatMap(({ pair }) => pair.filter(Boolean)).toSorted()).toEqual(
        tournament.entrants.toSorted(),
      );
    expect(standingsOf(tournament).map(({ points }) => points)).toEqual(
      tournament.entrants.map((id) => count - 1 - +id),
    );
  });

  test('a knockout gives its byes to the best seeds, and the best two meet in the final', () => {
    const tournament = playOut('KNOCKOUT', count);
    const byes = tournament.rounds[0]!.flatMap(({ pair }) => (pair[1] === null ? +pair[0] : []));
    expect(byes.toSorted()).toEqual(byes.map((_, seed) => seed));
    expect([meetings(tournament).length, meetings(tournament).at(-1)]).toEqual([count - 1, '0,1']);
    const upset = playOut('KNOCKOUT', count, sometimes);
    expect(standingsOf(upset)[0]!.entrant).toBe(upset.rounds.at(-1)![0]!.result!.winner);
  });
});

test.each([2, 3, 5, 8, 13, 64, 255, 256])(
  'a Swiss of %i has no second meeting and no second bye',
  (count) => {
    const tournament = playOut('SWISS', count, sometimes);
    expect(tournament.rounds).toHaveLength(Math.ceil(Math.log2(count)));
    expect(new Set(meetings(tournament)).size).toBe(meetings(tournament).length);
    for (const { games, byes } of standingsOf(tournament)) {
      expect(games + byes).toBe(tournament.rounds.length);
      expect(byes).toBeLessThanOrEqual(1);
    }
  },
);

test('a Swiss pairs level entrants, breaks ties by their opponents, and leaves out whoever withdrew', () => {
  const lines = standingsOf(playOut('SWISS', 8));
  expect(lines.map(({ points }) => points)).toEqual([3, 2, 2, 2, 1, 1, 1, 0]);
  const pointsOf = (id: string) => lines.find(({ entrant }) => entrant === id)!.points;
  for (const { met, tieBreak } of lines)
    expect(tieBreak).toBe(met.reduce((sum, id) => sum + pointsOf(id), 0));
  const later = playOut('SWISS', 8, undefined, '0').rounds.slice(1).flat();
  expect(later.flatMap(({ pair }) => pair)).not.toContain('0');
});
