import { expect, test } from '@jest/globals';
import { Client, CREATE_GAME, graphql, playerMessage } from '@rollbook/client';
import { english } from '@rollbook/messages';
import { BOT, LOCAL, OPEN } from '../support/api.js';
import { useServer } from './setup.js';

const suite = useServer();
const client = () => new Client({ server: suite.server.url, token: () => suite.ada.token! });
const create = (input: object) =>
  client().request(CREATE_GAME, { input: { preset: 'farkle-rookie', seats: [LOCAL], ...input } });
const failure = (request: Promise<unknown>) =>
  request.then(
    () => Promise.reject(new Error('It worked.')),
    (error) => error,
  );

test.each([
  [
    { seats: [LOCAL, { ...OPEN, playerId: 'nobody' }] },
    'seats[1].playerId',
    /^That player cannot be challenged/,
  ],
  [{ seats: [{ ...LOCAL, name: 'x'.repeat(200) }] }, 'seats[0].name', /^A name must /],
  [{ seats: [LOCAL, BOT], rated: true }, 'rated', /^This cannot be rated: a rated game /],
  [{ moveSeconds: 0 }, 'moveSeconds', /^The time for a move, in seconds, must be from 1/],
  [{ preset: 'ludo' }, 'preset', /^This server does not have that game/],
  [{ houseRules: { target: -1 } }, 'houseRules.target', /^This server cannot play by those house rules/],
  [{ seats: [LOCAL, BOT], dice: 'TABLE' }, 'seats[1].kind', /^The server could not use what was entered/],
  [{ moveSeconds: 2 ** 40 }, null, /^The server could not use what was entered/],
])('for %j, a program gets the field and a player a sentence', async (input, field, sentence) => {
  const error = await failure(create(input));
  expect(error).toMatchObject({ code: 'BAD_USER_INPUT', field });
  expect(english(playerMessage(error))).toMatch(sentence);
});

test("a player is not told of the API's terms, its address or a fault in the code", async () => {
  await create({ commandId: 'once' });
  const errors = [
    await failure(create({ commandId: 'once', preset: 'farkle-tavern' })),
    await failure(client().spectator.request(CREATE_GAME, { input: { preset: 'farkle-rookie', seats: [] } })),
    await failure(client().request(graphql('{ later }'), {})),
    new TypeError('Failed to fetch'),
    new Event('error'),
  ];
  await suite.server.halt();
  errors.push(await failure(create({})));
  await suite.server.resume();
  expect(errors.at(-1).message).toBe(`No Rollbook server answers at ${suite.server.url}.`);
  expect(errors.map(playerMessage).map(english)).toEqual([
    'Something else was done first. Look at how things stand, and try again.',
    'The server does not know who you are. Sign in again.',
    'The server runs another version of Rollbook. Reload the page, or upgrade your copy.',
    'Something went wrong in Rollbook. Try again.',
    'Something went wrong in Rollbook. Try again.',
    'No Rollbook server answers.',
  ]);
});
