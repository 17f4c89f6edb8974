import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { Client, uploadGame } from '@rollbook/client';
import { Api, BOT, LOCAL, named } from '../support/api.js';
import { onDevice } from '../support/device.js';
import { TestServer } from '../support/server.js';

const WARNING = /a secret \(\w+\) that this node lacks/;
let server: TestServer;

beforeEach(async () => (server = await TestServer.start()));
afterEach(() => server.stop());

async function scoreSheet(ada: Api) {
  // An unfinished sheet names no secret, and must not hide the one that is signed.
  await ada.score(await ada.begin({ dice: 'TABLE', seats: named('Ann', 'Ben') }), 500);
  const id = await ada.begin({ preset: 'farkle-tavern', dice: 'TABLE', seats: named('Ann') });
  await ada.score(id, 20_000);
}

async function playOnDevice({ token }: Api) {
  const game = onDevice({ seats: [LOCAL, BOT] });
  await game.playOut();
  await uploadGame(new Client({ server: server.url, token: () => token! }), game.storage, game.id);
}

test.each([
  ['the server', (ada: Api) => ada.begin()],
  ['a table', scoreSheet],
  ['a device', playOnDevice],
])('after a game with the dice of %s, only a wrong secret is warned of', async (_, play) => {
  const ada = await Api.signUp(server);
  await play(ada);
  await ada.request('{ me { games { nodes { id } } } }');
  await server.restart();
  expect(server.output).not.toMatch(WARNING);
  server.env = { ...server.env, ROLLBOOK_SECRET: 'a-secret-with-a-slip-in-it' };
  await server.restart();
  expect(server.output).toMatch(WARNING);
});
