import { expect, test } from '@jest/globals';
import { TestTournament } from '../support/tournament.js';
import { useTwoNodes } from './two-nodes.js';

const suite = useTwoNodes();

test('a shared result holds a change that another node has just acknowledged', async () => {
  const { ada, bob } = suite;
  const cup = await TestTournament.create(ada, {}, [bob]);
  for (let count = 0; count < 20; count++) {
    const name = `Bob ${count}`;
    await bob.call('rename', { name });
    expect(await cup.read('entrants { name }')).toEqual({ entrants: [{ name }] });
  }
});
