import { expect, test } from '@jest/globals';
import { lanAddresses } from './addresses.js';

const on = (adapters: Record<string, string>) => () =>
  Object.fromEntries(
    Object.entries(adapters).map(([name, address]) => [
      name,
      [{ address, family: address.includes(':') ? 'IPv6' : 'IPv4', internal: name === 'lo' }],
    ]),
  ) as never;
const LAN = { lan: 'on', host: '0.0.0.0' } as const;

test.each([
  [{ lo: '127.0.0.1', docker0: '172.17.0.1', 'br-1f': '172.18.0.1', wlp3s0: '192.168.1.20' }],
  [{ utun3: '10.8.0.2', en5: '169.254.7.7', en1: 'fe80::1', en0: '192.168.1.20' }],
  [{ 'vEthernet (WSL)': '172.29.0.1', 'VirtualBox Host-Only': '192.168.56.1', 'Wi-Fi': '192.168.1.20' }],
])('the Wi-Fi comes first among %j', (adapters) => {
  expect(lanAddresses(LAN, on(adapters))[0]).toBe('192.168.1.20');
});

test('a named host is the address, and there is none without --lan or a network', () => {
  const wifi = on({ wlan0: '192.168.1.20' });
  expect(lanAddresses({ ...LAN, host: '10.0.0.7' }, wifi)).toEqual(['10.0.0.7']);
  expect(lanAddresses({ ...LAN, lan: 'off' }, wifi)).toEqual([]);
  expect(lanAddresses(LAN, on({ lo: '127.0.0.1' }))).toEqual([]);
});
