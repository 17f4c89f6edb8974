import 'reflect-metadata';
import { expect, test } from '@jest/globals';
import { Scheduler } from './scheduler.js';

test('queues take turns, and each keeps its order', async () => {
  const scheduler = new Scheduler();
  const order: string[] = [];
  const steps = ['a1', 'a2', 'a3', 'b1', 'c1', 'b2'];
  await Promise.all(steps.map((step) => scheduler.giveWay(step[0]!).then(() => order.push(step))));
  expect(order).toEqual(['a1', 'b1', 'c1', 'a2', 'b2', 'a3']);
});

test('the event loop turns while a reader goes on giving way', async () => {
  const scheduler = new Scheduler();
  let moved = false;
  await scheduler.giveWay('reader');
  setImmediate(() => (moved = true));
  for (let steps = 0; !moved && steps < 1e6; steps++) await scheduler.giveWay('reader');
  expect(moved).toBe(true);
});
