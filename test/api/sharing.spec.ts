import { expect, test } from '@jest/globals';
import { Api, LOCAL, OPEN } from '../support/api.js';
import { newClub } from '../support/club.js';
import { TestTournament } from '../support/tournament.js';
import { post, Wire } from '../support/wire.js';
import { useServer } from './setup.js';

const suite = useServer({ ROLLBOOK_TRUST_PROXY: 'loopback' });
const names = async (cup: TestTournament) =>
  (await cup.read('entrants { name }')).entrants.map(({ name }) => name);

/** It costs over 900,000 to make, so an address can pay for 22 in a minute. */
const dear = (id: string, more = '') => {
  const page = 'games(first: 94) { hasNextPage nodes { reopenedAs reopenable result { winner } } }';
  const lists = Array.from({ length: 12 }, (_, n) => `a${n}: ${page}`).join(' ');
  return { query: `{ club(id: "${id}") { ${lists} ${more} } }` };
};

test('a shared result costs little, over both transports, and one that depends on who asks costs in full', async () => {
  const { server, ada } = suite;
  const { clubId } = await newClub(ada, ['Ann']);
  const from = { 'x-forwarded-for': '192.0.2.1' };
  const answers = await Promise.all(Array.from({ length: 40 }, () => post(server, dear(clubId), from)));
  expect(answers.map(({ data }) => data?.club.a11)).toEqual(
    Array(40).fill({ hasNextPage: false, nodes: [] }),
  );
  const wire = await Wire.open(server, undefined, from);
  for (let asked = 0; asked < 30; asked++)
    expect(await wire.ask(dear(clubId))).toEqual({ data: answers[0]!.data });
  wire.socket.close();
  const statuses = [];
  while (statuses.length < 23)
    statuses.push((await post(server, dear(clubId, 'organisedByMe'), from)).status);
  expect([statuses[0], statuses.at(-1)]).toEqual([200, 429]);
});

test('nobody is given what another was told of themselves', async () => {
  const { ada, bob, visitor } = suite;
  const { id } = await TestTournament.create(ada, {}, [bob]);
  const query = `{ tournament(id: "${id}") { name ...Own } } fragment Own on Tournament { o: organisedByMe myEntrantId }`;
  const told = [];
  for (const each of [ada, bob, visitor]) told.push((await each.request(query)).tournament);
  expect(told).toEqual([
    { name: 'Cup', o: true, myEntrantId: null },
    { name: 'Cup', o: false, myEntrantId: bob.id },
    { name: 'Cup', o: false, myEntrantId: null },
  ]);
  const club = await newClub(ada, ['Ann']);
  const codeFor = async (by: Api) => (await club.read('members { claimCode }', by)).members[0].claimCode;
  expect([await codeFor(ada), await codeFor(bob)]).toEqual([club.member('Ann').claimCode, null]);
});

test("a tournament's result follows an entry, a new name, a ban and an erasure at once", async () => {
  const { server, bob } = suite;
  const [host, cy] = [await Api.signUp(server, 'Host'), await Api.signUp(server, 'Cy')];
  const cup = await TestTournament.create(host, {}, [bob]);
  expect(await names(cup)).toEqual(['Bob']);
  await cy.call('joinTournament', { id: cup.id });
  expect(await names(cup)).toEqual(['Bob', 'Cy']);
  await cy.call('rename', { name: 'Cyril' });
  expect(await names(cup)).toEqual(['Bob', 'Cyril']);
  await cup.start();
  await cup.games(1, 1);
  expect(await names(cup)).toContain('Cyril');
  await server.act({ type: 'erase', id: cy.id });
  expect(await names(cup)).not.toContain('Cyril');
  expect(await cup.read('name')).toEqual({ name: 'Cup' });
  await server.act({ type: 'ban', id: host.id });
  expect(await cup.read('name')).toEqual({ name: 'Tournament' });
});

test("a club's results, and its tournament's, follow a game and a member's new name at once", async () => {
  const { ada } = suite;
  const club = await newClub(ada, ['Ann', 'Ben']);
  const { clubId } = club;
  const memberIds = ['Ann', 'Ben'].map((name) => club.member(name).id);
  const cup = await TestTournament.create(ada, { clubId, memberIds });
  const gameId = await club.play(['Ann', 'Ben'], 100);
  expect([await club.standings(), await names(cup)]).toEqual([
    ['Ann 0 0 0', 'Ben 0 0 0'],
    ['Ann', 'Ben'],
  ]);
  await ada.score(gameId, 4000);
  expect(await club.standings()).toEqual(['Ben 1 1 4000', 'Ann 1 0 100']);
  await ada.call('renameMember', { clubId, memberId: memberIds[0], name: 'Anna' });
  expect([await club.standings(), await names(cup)]).toEqual([
    ['Ben 1 1 4000', 'Anna 1 0 100'],
    ['Anna', 'Ben'],
  ]);
});

test("a club's shared lists of games are what each would be told alone, after every kind of change", async () => {
  const host = await Api.signUp(suite.server, 'Host');
  const club = await newClub(host, ['Ann', 'Ben']);
  const { clubId } = club;
  const card = `id struckOut reopenedAs reopenable calledOff memberIds result { winner }
    position { version status turn { seat } seats { name score } }`;
  const lists = `unfinishedGames { ${card} } uncountedGames { ${card} } games { nodes { ${card} } }`;
  let before = await club.read(lists);
  async function changes(act: () => Promise<unknown>) {
    await act();
    const shared = await club.read(lists);
    expect({ ...shared, organisedByMe: false }).toEqual(await club.read(`${lists} organisedByMe`));
    expect(shared).not.toEqual(before);
    before = shared;
  }
  let gameId = '';
  const seats = [...club.seats('Ann'), LOCAL, { ...LOCAL, name: 'A guest' }];
  await changes(
    async () => (gameId = await host.begin({ preset: 'farkle-tavern', dice: 'TABLE', clubId, seats })),
  );
  await changes(() => host.score(gameId, 300));
  await changes(() => host.score(gameId, 300));
  await changes(() => host.call('rename', { name: 'Hostess' }));
  await changes(() => host.call('renameSeat', { gameId, seat: 2, name: 'Gus' }));
  await changes(() => host.score(gameId, 4000));
  await changes(() => host.call('strikeOut', { gameId }));
  await changes(() => host.call('restoreResult', { gameId }));
  await changes(() => host.call('reopenGame', { gameId }));
  await changes(() => host.call('eraseMember', { clubId, memberId: club.member('Ann').id }));
});

test('variables tell results apart, and an error reaches each who asks', async () => {
  const { ada, bob, visitor } = suite;
  const cup = await TestTournament.create(ada, {}, [ada, bob]);
  await cup.start();
  await cup.games(1, 1);
  const query = 'query ($id: ID!, $round: Int) { tournament(id: $id) { pairings(round: $round) { table } } }';
  const ask = (round: number) =>
    visitor.request(query, { id: cup.id, round }).then(
      ({ tournament }) => tournament.pairings.length,
      ({ code }) => code,
    );
  expect(await Promise.all([1, 2, 0, 0, 1].map(ask))).toEqual([1, 0, 'BAD_USER_INPUT', 'BAD_USER_INPUT', 1]);
});

test('spectators of one game each get the fields that they asked for', async () => {
  const { ada, bob, visitor } = suite;
  const id = await ada.begin({ seats: [LOCAL, OPEN] }, [bob]);
  const { version } = (await visitor.game(id)).position;
  const query = `subscription ($id: ID!, $after: Int, $typed: Boolean!) {
    frames(gameId: $id, afterVersion: $after) { event { version type @include(if: $typed) } } }`;
  const feeds = [true, false, true].map((typed) =>
    visitor.subscribe(query, { id, after: version - 1, typed }),
  );
  feeds.push(visitor.frames(id, version - 1, 'position { version }'));
  await Promise.all(feeds.map((feed) => feed.next()));
  await bob.move('resign', id);
  const event = { version: version + 1 };
  const typed = { event: { ...event, type: expect.any(String) } };
  const heard = await Promise.all(feeds.map((feed) => feed.rest()));
  expect(heard.map(([first]) => first)).toEqual([typed, { event }, typed, { position: event }]);
});

test('every page of a crowd is told of a change', async () => {
  const { ada, bob, visitor } = suite;
  const { id } = await TestTournament.create(ada, {});
  const pages = Array.from({ length: 20 }, () => visitor.subscribe(`subscription { changes(id: "${id}") }`));
  await Promise.all(pages.map((page) => page.next()));
  await bob.call('joinTournament', { id });
  expect(await Promise.all(pages.map((page) => page.next()))).toEqual(Array(20).fill(expect.any(String)));
  await Promise.all(pages.map((page) => page.close()));
});

test("an open tournament page is told of an entrant's new name", async () => {
  const cy = await Api.signUp(suite.server, 'Cy');
  const cup = await TestTournament.create(suite.ada, {}, [cy]);
  const page = suite.visitor.subscribe(`subscription { changes(id: "${cup.id}") }`);
  await page.next();
  await cy.request('mutation { rename(name: "Cyril") { id } }');
  await page.next();
  expect(await names(cup)).toEqual(['Cyril']);
  await page.close();
});
