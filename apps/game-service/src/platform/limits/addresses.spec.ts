import { expect, test } from '@jest/globals';
import { networkOf } from './addresses.js';

test.each([
  ['192.0.2.7', '192.0.2.7'],
  ['192.0.2.7:5150', '192.0.2.7'],
  ['::ffff:192.0.2.7', '192.0.2.7'],
  ['2001:db8:1:2:3:4:5:6', '2001:db8:1:2::/64'],
  ['[2001:DB8:1:2::9]:443', '2001:db8:1:2::/64'],
  ['not:an address', 'not:an address'],
])('%s counts as %s', (address, network) => {
  expect(networkOf(address)).toBe(network);
});
