import { expect, jest, test } from '@jest/globals';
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

test('a flood of sign-ups gets 600 an hour, and stops at 1,500 in the day', async () => {
  jest.useFakeTimers();
  try {
    const rates = new Rates({ rateLimit: 'on' } as Settings);
    const hours = [];
    for (let hour = 0; hour < 4; hour++) {
      const tries = Array.from({ length: 1000 }, () => rates.countMutation('signUps', '192.0.2.1'));
      hours.push((await Promise.allSettled(tries)).filter(({ status }) => status === 'fulfilled').length);
      jest.advanceTimersByTime(3_600_001);
    }
    expect(hours).toEqual([600, 600, 300, 0]);
  } finally {
    jest.useRealTimers();
  }
});
