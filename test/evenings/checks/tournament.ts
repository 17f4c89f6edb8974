import { expect } from '@jest/globals';
import type { Cup, Entrant, Table } from '../pad/cup.js';
import { mayBeChampion, meritOf, pointsOf } from '../pad/merit.js';
import type { Pad } from '../pad/pad.js';

export const cupQuery = ({ id }: Cup) => `{ page: tournament(id: "${id}") {
  status cancelled round timeCalled entrants { id } champions { id }
  pairings { round table players { id } decided winner gameId }
  standings { rank player { id } points merit withdrawn } } }`;

const names = (list: Entrant[]) => list.map(({ name }) => name).sort();

/** The pad takes the draw from the server, but only a draw that the rules allow. */
function checkDraw(cup: Cup, table: Table, gameId: string | null) {
  const { players, round } = table;
  const feeders = cup.feedersOf(table);
  const expected = cup.expectedAt(table);
  expect(players.length).toBeLessThanOrEqual(cup.plan.tableSize);
  if (expected) expect(players).toEqual(expected.players);
  else expect(feeders.filter((feeder) => cup.winnerAt(feeder) === undefined)).toEqual([]);
  const gone = players.filter((each) => cup.withdrawn.includes(each));
  // A round robin's schedule is fixed, so there the withdrawn are still drawn, and lose without a game.
  if (cup.format !== 'ROUND_ROBIN')
    expect({ drawnButWithdrawn: names(gone) }).toEqual({ drawnButWithdrawn: [] });
  expect({ hasGame: gameId !== null }).toEqual({ hasGame: players.length > 1 && gone.length === 0 });
  const twice = cup.tables.filter((other) =>
    other.round === round
      ? other.players.some((each) => players.includes(each))
      : cup.format === 'ROUND_ROBIN' &&
        players.length === 2 &&
        players.every((each) => other.players.includes(each)),
  );
  expect(twice.map((other) => names(other.players))).toEqual([]);
  if (cup.format === 'KNOCKOUT' && round > 1)
    expect(names(players)).toEqual(
      names(cup.stayers.filter((each) => feeders.some((feeder) => cup.winnerAt(feeder) === each))),
    );
}

/** Everyone who is there has a seat, at as few tables as hold them. */
function checkSeating(cup: Cup, tables: Table[]) {
  const sizes = tables.map(({ players }) => players.length);
  expect(names(tables.flatMap(({ players }) => players))).toEqual(names(cup.stayers));
  expect(tables.map(({ number }) => number)).toEqual(sizes.map((_, index) => index + 1));
  expect(sizes).toHaveLength(Math.ceil(cup.stayers.length / cup.plan.tableSize));
  expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
}

/** A table whose players are the same keeps its game. */
function followSeating(pad: Pad, cup: Cup, tables: Table[]) {
  checkSeating(cup, tables);
  const changed = (among: Table[]) => (table: Table) =>
    !among.some(
      ({ number, players }) => number === table.number && `${names(players)}` === `${names(table.players)}`,
    );
  const old = cup.latestTables.filter(changed(tables));
  if (old.length > 0) pad.note('a round is seated again');
  cup.reseat(old, tables.filter(changed(cup.latestTables)));
}

/** Rule 4. */
function checkChampions(pad: Pad, cup: Cup, champions: Entrant[]) {
  let best: Entrant[] = [];
  if (cup.status === 'FINISHED' && !cup.cancelled) {
    const winners = cup.stayers.filter((each) => mayBeChampion(cup, each));
    const most = Math.max(...winners.map((each) => meritOf(cup, each)));
    const final = cup.tables.find(({ round }) => round === cup.roundCount);
    best = winners.filter((each) =>
      cup.format === 'KNOCKOUT' ? final && cup.winnerAt(final) === each : meritOf(cup, each) === most,
    );
  }
  // Which of those level on merit win is for the tie-breaks, which have tests of their own.
  expect(names(best)).toEqual(expect.arrayContaining(names(champions)));
  expect({ hasChampion: champions.length > 0 }).toEqual({ hasChampion: best.length > 0 });
  if (best.length === 0) return;
  pad.note(`a ${cup.format} is won`);
  pad.note(`a tournament is won by ${cup.plan.rankBy}`);
  if (cup.tables.some(({ players }) => players.length > 2)) pad.note('a night of larger tables is won');
  if (cup.format !== 'KNOCKOUT' && cup.withdrawn.some((each) => meritOf(cup, each) > meritOf(cup, best[0]!)))
    pad.note('the title passes over someone who withdrew');
}

/** Rules 3, 4, 6 and 8. */
export function checkCup(pad: Pad, cup: Cup, seen) {
  const entrant = ({ id }): Entrant => [...pad.members, ...pad.people].find((each) => each.id === id)!;
  expect(names(seen.entrants.map(entrant))).toEqual(names(cup.entrants));
  const drawn = seen.pairings.filter(({ players, decided }) => players.length > 0 || decided);
  const tablesIn = (round: number): Table[] =>
    drawn.flatMap((each) =>
      each.round === round ? { round, number: each.table, players: each.players.map(entrant) } : [],
    );
  if (cup.unseated && !cup.cancelled) followSeating(pad, cup, tablesIn(cup.latestRound));
  if (cup.followsField && seen.round > cup.latestRound) checkSeating(cup, tablesIn(seen.round));
  for (const { round, table: number, players, winner, decided, gameId } of drawn) {
    let table = cup.tables.find((each) => each.round === round && each.number === number);
    if (!table) {
      table = { round, number, players: players.map(entrant) };
      checkDraw(cup, table, gameId);
      cup.draw(table, gameId);
    }
    const through = table.players[winner ?? -1];
    if (table.awaitsId && gameId !== table.sheet!.id) [table.sheet!.id, table.awaitsId] = [gameId, false];
    // A game that ends after its tournament was called off decides nothing.
    if (cup.cancelled) continue;
    const due = cup.winnerAt(table);
    expect({ round, number, players: players.map(entrant), gameId, decided, winner: through?.name }).toEqual({
      ...{ round, number, players: table.players, gameId: table.sheet?.id ?? null },
      ...{ decided: due !== undefined, winner: due?.name },
    });
  }
  expect(drawn).toHaveLength(cup.tables.length);
  expect([seen.status, seen.cancelled]).toEqual([cup.status, cup.cancelled]);
  checkChampions(pad, cup, seen.champions.map(entrant));
  if (cup.cancelled) return;
  // A knockout's table that was unpaired waits only for the games that feed it.
  for (const { round, table: number } of seen.pairings.filter((each) => !drawn.includes(each))) {
    const decided = cup.feedersOf({ round, number }).filter((each) => cup.winnerAt(each) !== undefined);
    expect({ round, number, waits: decided.length < cup.feedersOf({ round, number }).length }).toEqual({
      round,
      number,
      waits: true,
    });
  }
  expect({ timeCalled: seen.timeCalled }).toEqual({ timeCalled: cup.isTimeCalled(seen.round) });
  if (cup.status === 'FINISHED' && cup.format !== 'SWISS' && (!cup.followsField || cup.stayers.length > 1))
    expect(seen.round).toBe(cup.roundCount);
  expect(
    seen.standings
      .map(({ player, points, merit, withdrawn }) => [entrant(player).name, points, merit, withdrawn])
      .sort(),
  ).toEqual(
    cup.entrants
      .map((each) => [each.name, pointsOf(cup, each), meritOf(cup, each), cup.withdrawn.includes(each)])
      .sort(),
  );
}
