import { expect, test } from '@jest/globals';
import { useServerProcess } from '../api/setup.js';
import { newClub } from '../support/club.js';
import { importResults, pastGame } from '../support/past.js';
import { NO_RATE_LIMITS } from '../support/server.js';
import { until } from './waiting.js';

const suite = useServerProcess(NO_RATE_LIMITS);
const GAMES = 1500;

test('an import, and its taking back, are finished after a kill in the middle', async () => {
  const { ada, server } = suite;
  const club = await newClub(ada, ['Ann']);
  const { clubId } = club;
  const games = Array.from({ length: GAMES }, (_, day) =>
    pastGame(new Date(Date.UTC(2010, 0, day)).toISOString(), { Ann: 2, Ben: 1 }),
  );
  const counted = async () => (await club.read('standings { games }')).standings[0].games;

  async function killDuring(request: Promise<unknown>) {
    const outcome = request.then(
      () => 'answered',
      () => 'cut off',
    );
    await until(async () => (await counted()) % GAMES > 0);
    await server.kill('SIGKILL');
    expect(await outcome).toBe('cut off');
    await server.resume();
  }

  await killDuring(importResults(ada, { clubId, games, commandId: 'once' }));
  await until(async () => (await counted()) === GAMES);
  const { importId, ...report } = await importResults(ada, { clubId, games, commandId: 'once' });
  expect(report).toMatchObject({ newGames: GAMES, newMembers: ['Ben'] });
  expect(await club.standings()).toEqual(['Ann 1500 1500 3000', 'Ben 1500 0 1500']);

  await killDuring(ada.call('takeBackImport', { clubId, importId }));
  await until(async () => (await club.standings()).join() === 'Ann 0 0 0');
  expect(await server.command('audit')).toMatchObject({ code: 0 });
}, 180_000);
