import { expect, test } from '@jest/globals';
import type { Settings } from '../settings.js';
import { Rates } from './rates.js';

test('an import that does not fit the day is refused, and leaves room for one that does', async () => {
  const rates = new Rates({ rateLimit: 'on' } as Settings);
  const store = (games: number) => rates.spendIfRoom('statedGames', '192.0.2.1', games);
  await store(20_000);
  await expect(store(5001)).rejects.toThrow('Try again in 24 hours.');
  await store(5000);
  await expect(store(1)).rejects.toMatchObject({ code: 'RATE_LIMITED' });
});
