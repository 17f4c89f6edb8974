import { expect, test } from '@jest/globals';
import { Api, LOCAL, OPEN } from '../support/api.js';
import { useServer } from './setup.js';

const suite = useServer();
const keptFor = ({ id }: Api) => ({ seats: [LOCAL, { ...OPEN, playerId: id }] });
const LISTS = '{ turns { id } challenges { id } }';
const NOTHING = { turns: [], challenges: [] };

test('a challenge is heard live, kept from others, and accepted; the turn is then heard too', async () => {
  const { ada, bob } = suite;
  const cy = await Api.signUp(suite.server, 'Cy');
  const waiting = bob.subscribe(`subscription { waitingForMe ${LISTS} }`);
  expect(await waiting.next()).toEqual(NOTHING);
  const { id } = await ada.create({ ...keptFor(bob), dice: 'TABLE' });
  expect(await waiting.next()).toEqual({ turns: [], challenges: [{ id }] });
  expect((await cy.request('{ games(open: true) { nodes { id } } }')).games.nodes).toEqual([]);
  await expect(cy.lobby('joinGame', id)).rejects.toThrow('kept for others');
  await expect(cy.call('declineChallenge', { gameId: id })).rejects.toThrow('kept for you');
  await bob.lobby('joinGame', id);
  expect(await waiting.next()).toEqual(NOTHING);
  await ada.lobby('startGame', id);
  await ada.score(id, 500);
  expect(await waiting.next()).toEqual({ turns: [{ id }], challenges: [] });
  await bob.move('resign', id);
  expect(await waiting.next()).toEqual(NOTHING);
  await waiting.close();
});

test('a declined challenge is called off, and passes its audit', async () => {
  const { ada, bob } = suite;
  const { id } = await ada.create(keptFor(bob));
  expect((await bob.request(`{ waitingForMe ${LISTS} }`)).waitingForMe.challenges).toEqual([{ id }]);
  for (let times = 0; times < 2; times++) await bob.call('declineChallenge', { gameId: id });
  expect((await ada.record(id)).events.at(-1).data.reason).toBe('DECLINED');
  expect((await ada.game(id, 'audit { findings { message } }')).audit.findings).toEqual([]);
  expect((await bob.request(`{ waitingForMe ${LISTS} }`)).waitingForMe).toEqual(NOTHING);
  for (const playerId of [ada.id, 'nobody'])
    await expect(ada.create({ seats: [LOCAL, { ...OPEN, playerId }] })).rejects.toMatchObject({
      code: 'BAD_USER_INPUT',
    });
});

test('only the host can remove a guest, who cannot come back', async () => {
  const { ada, bob } = suite;
  const { id: gameId } = await ada.create({ seats: [LOCAL, OPEN, OPEN] });
  await bob.lobby('joinGame', gameId);
  await expect(bob.call('removePlayer', { gameId, playerId: ada.id })).rejects.toMatchObject({
    code: 'FORBIDDEN',
  });
  await ada.call('removePlayer', { gameId, playerId: bob.id });
  expect((await bob.game(gameId)).mySeats).toEqual([]);
  await expect(bob.lobby('joinGame', gameId)).rejects.toMatchObject({ code: 'FORBIDDEN' });
});

test('all who ask for a rematch at once get the same game, with their old seats', async () => {
  const { ada, bob } = suite;
  const cy = await Api.signUp(suite.server, 'Cy');
  const gameId = await ada.begin({ seats: [LOCAL, OPEN, OPEN], rated: true, moveSeconds: 60 }, [bob, cy]);
  await expect(ada.call('rematch', { gameId })).rejects.toMatchObject({ code: 'CONFLICT' });
  for (const loser of [bob, cy]) await loser.move('resign', gameId);
  await expect((await Api.signUp(suite.server)).call('rematch', { gameId })).rejects.toMatchObject({
    code: 'FORBIDDEN',
  });
  const answers = await Promise.all(
    [bob, ada, bob].map((each) => each.call('rematch', { gameId }, 'id mySeats rated moveSeconds')),
  );
  const { id } = answers[0];
  expect(answers).toEqual([1, 0, 1].map((seat) => ({ id, mySeats: [seat], rated: true, moveSeconds: 60 })));
  expect((await cy.request(`{ waitingForMe ${LISTS} }`)).waitingForMe.challenges).toEqual([{ id }]);
  expect((await cy.game(gameId, 'rematch { id }')).rematch).toEqual({ id });
  await cy.call('declineChallenge', { gameId: id });
  expect((await cy.call('rematch', { gameId })).id).not.toBe(id);
});

test('the lobby tells of listed games alone', async () => {
  const lobby = suite.visitor.subscribe('subscription { lobby { id listed } }');
  let heard;
  void lobby.next().then((game) => (heard = game));
  // Nothing says when the subscription has begun.
  while (!heard)
    for (const listed of [false, true])
      await suite.bob.lobby('leaveGame', (await suite.bob.create({ listed })).id);
  const unlisted = await suite.ada.create({ listed: false });
  const { id } = await suite.ada.create();
  for (; heard.id !== id; heard = await lobby.next())
    expect([heard.listed, heard.id === unlisted.id]).toEqual([true, false]);
  await lobby.close();
});

test('a scorekeeper with no seat can offer the table a rematch', async () => {
  const { ada, bob } = suite;
  const gameId = await ada.begin({ preset: 'farkle-tavern', dice: 'TABLE', seats: [OPEN] }, [bob]);
  await ada.score(gameId, 4000);
  const { id, mySeats } = await ada.call('rematch', { gameId }, 'id mySeats');
  expect(mySeats).toEqual([]);
  expect(await bob.call('rematch', { gameId }, 'id mySeats')).toEqual({ id, mySeats: [0] });
});
