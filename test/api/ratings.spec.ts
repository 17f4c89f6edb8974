import { expect, test } from '@jest/globals';
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { until } from '../nodes/two-nodes.js';
import { Api, BOT, LOCAL, OPEN, playToEnd } from '../support/api.js';
import { ROOT } from '../support/server.js';
import { useServer } from './setup.js';

const suite = useServer();
const RATED = { preset: 'wimpout-300', rated: true, seats: [LOCAL, OPEN] };
const RATING = 'value deviation games provisional rank';

const ratingOf = async ({ id }: Api, fields = RATING, game = 'wimpout') =>
  (
    await suite.visitor.request(
      `query ($id: ID!) { player(id: $id) { rating(game: "${game}") { ${fields} } } }`,
      { id },
    )
  ).player.rating;
const board = async (args = '') =>
  (await suite.visitor.request(`{ ratings(game: "wimpout" ${args}) { player { id name } ${RATING} } }`))
    .ratings;

test('a rated game must be a fair one between different players', async () => {
  for (const fault of [
    { listed: false },
    { dice: 'TABLE' },
    { houseRules: { target: 100 } },
    { seats: [LOCAL] },
    { seats: [LOCAL, LOCAL] },
    { seats: [LOCAL, BOT] },
  ])
    await expect(suite.ada.create({ ...RATED, ...fault })).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
});

test('leaving loses, by the numbers of Glicko-2, and in one game only', async () => {
  const { ada, bob } = suite;
  await bob.move('resign', await ada.begin({ ...RATED, rated: false }, [bob]));
  expect(await ratingOf(ada)).toBeNull();
  const id = await ada.begin(RATED, [bob]);
  await bob.move('resign', id);
  expect(await ratingOf(ada)).toEqual({
    value: 1662.31,
    deviation: expect.closeTo(290.32, 1),
    games: 1,
    provisional: true,
    rank: 1,
  });
  expect(await ratingOf(bob, 'value headToHead { opponent { name } wins losses }')).toEqual({
    value: 1337.69,
    headToHead: [{ opponent: { name: 'Ada' }, wins: 0, losses: 1 }],
  });
  expect(await ratingOf(ada, RATING, 'farkle')).toBeNull();
  expect((await ada.game(id, 'ratingChanges { playerId change }')).ratingChanges).toContainEqual({
    playerId: bob.id,
    change: -162.31,
  });
});

test("accuracy is the analysis's cost for each choice, and the operator can list who is too good", async () => {
  const [cy, di] = [await Api.signUp(suite.server, 'Cy'), await Api.signUp(suite.server, 'Di')];
  const id = await cy.begin(RATED, [di]);
  await playToEnd(id, [cy, di]);
  const fields = 'accuracy { cost choices games luck exact }';
  const { analysis } = await cy.game(id, 'analysis { seats { luck cost } }');
  // A game so lucky that it has not two choices for either seat is too rare to plan for.
  const measured = async () =>
    (await Promise.all([cy, di].map((each) => ratingOf(each, fields)))).map(({ accuracy }) => accuracy);
  await until(async () => (await measured()).some(Boolean));
  for (const [seat, accuracy] of (await measured()).entries()) {
    if (!accuracy) continue;
    expect(accuracy).toMatchObject({
      games: 1,
      exact: true,
      luck: expect.closeTo(analysis.seats[seat].luck, 6),
    });
    expect(accuracy.cost * accuracy.choices).toBeCloseTo(analysis.seats[seat].cost, 6);
  }
  const { stdout } = await suite.server.command('suspects', '--json', '--below', '100', '--choices', '2');
  expect(
    JSON.parse(stdout)
      .map(({ name }) => name)
      .toSorted(),
  ).toEqual((await measured()).flatMap((accuracy, seat) => (accuracy ? ['Cy', 'Di'][seat] : [])));
  expect(JSON.parse((await suite.server.command('suspects', '--json')).stdout)).toEqual([]);
});

test('programs have their own board, and a rebuild and the example give the same numbers', async () => {
  const { ada, bob, visitor, server } = suite;
  const { signUp } = await visitor.request(
    'mutation { signUp(name: "Robo", program: true) { token player { id } } }',
  );
  const robo = new Api(server, signUp.token);
  const id = await ada.begin({ ...RATED, seats: [LOCAL, OPEN, OPEN] }, [bob, robo]);
  await ada.move('resign', id);
  await bob.move('resign', id);
  const [people, programs] = [await board(), await board('programs: true')];
  expect(programs).toMatchObject([{ player: { name: 'Robo' }, rank: 1 }]);
  expect(people.map(({ rank }) => rank)).toEqual([1, 2, 3, 4]);
  expect(await board('first: 2, skip: 2')).toEqual(people.slice(2));

  const { stdout } = await promisify(execFile)(process.execPath, [
    join(ROOT, 'examples/ratings.mjs'),
    server.url,
  ]);
  for (const { player, value } of [...people, ...programs])
    expect(JSON.parse(stdout).wimpout[player.id].rating).toBeCloseTo(value, 1);
  expect((await server.command('rebuild')).code).toBe(0);
  expect(await board()).toEqual(people);
  await server.act({ type: 'ban', id: people[0].player.id });
  expect((await board()).map(({ player }) => player)).toEqual(people.slice(1).map(({ player }) => player));
});
