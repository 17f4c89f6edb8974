import { expect, test } from '@jest/globals';
import { english } from '@rollbook/messages';
import { replay } from '@rollbook/record';
import { SharedTable } from '../../../../test/support/shared-table.js';
import { Doubts } from './doubts.js';

test('another device that keeps falling silent is told of, and one that has gone is not', () => {
  const doubtAfter = (answers: string) => {
    const table = new SharedTable().commit(0).commit(1).start([0, 1]);
    for (const answer of answers) {
      const { seat, keeps } = table.turn;
      if (keeps[0]) table.send({ type: 'setAside', seat, ...keeps[0] });
      table.send({ type: 'roll', seat, present: [0, 1] }).answer(answer === 'y' ? [0, 1] : [0]);
    }
    const [frames, doubts] = [replay(table.record.events, []), new Doubts()];
    frames.slice(1).forEach(({ event }, index) => doubts.judge(frames[index]!.game, event, 'creator', true));
    return doubts.words && english(doubts.words);
  };
  expect([doubtAfter('yyyyyy'), doubtAfter('ynnnnn')]).toEqual([null, null]);
  expect(doubtAfter('nynyny')).toContain('fallen silent 3 times');
});
