import { expect, test } from '@jest/globals';
import { fold, turnOf } from '@rollbook/game';
import { english } from '@rollbook/messages';
import { DAILY_MARGIN, DAILY_PLAN, dailyPosition, describeMove } from '@rollbook/strategy';
import { shippedTable } from '@rollbook/tables';

const dayOf = (date: string) => DAILY_PLAN.map((_, index) => dailyPosition(date, index, shippedTable));

test('each position has one clearly best move, which is not the obvious one, and none comes twice', () => {
  const positions = ['2027-01-01', '2027-01-02', '2027-06-15', '2028-02-29'].flatMap(dayOf);
  for (const { events, decision } of positions) {
    const [best, second] = decision.alternatives;
    expect(best!.value - second!.value).toBeGreaterThanOrEqual(DAILY_MARGIN);
    expect(decision.played).not.toBe(0);
    expect(best!.keep?.points ?? 0).toBeLessThan(turnOf(fold(events)).keeps[0]?.points ?? Infinity);
    expect(english(decision.why)).toContain(english(describeMove(best!)));
  }
  expect(new Set(positions.map(({ decision }) => english(decision.why))).size).toBe(positions.length);
});

test('a day is the same on every device and in every release', () => {
  expect(dayOf('2027-01-01').map(({ decision }) => english(describeMove(decision.alternatives[0]!)))).toEqual(
    ['Keep 1 for 100', 'Roll', 'Roll', 'Keep 6, 6, 6 for 60, with a flash of 6s', 'Keep 1 for 100'],
  );
});
