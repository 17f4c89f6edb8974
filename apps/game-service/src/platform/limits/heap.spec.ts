import { expect, it } from '@jest/globals';
import { lastingHeap, sharesOf } from './heap.js';

const MIB = 2 ** 20;

it.each([
  [448, '--max-old-space-size=256', 256],
  [304, '--max_old_space_size=4096 --max-semi-space-size=16 --max-old-space-size=256', 256],
  [4288, '', 4096],
  [256, '--max-heap-size=256', 192],
])('leaves the space for new objects out of %i MiB, with "%s"', (limit, flags, lasting) => {
  expect(lastingHeap(limit * MIB, flags)).toBe(lasting * MIB);
});

it('takes fewer connections on a small heap alone', () => {
  expect([256, 1024, 4096].map((heap) => sharesOf(heap * MIB).connections)).toEqual([4194, 10_000, 10_000]);
});
