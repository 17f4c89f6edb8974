import { expect, test } from '@jest/globals';
import { isPushService } from './services.js';

test.each([
  'https://fcm.googleapis.com/fcm/send/x',
  'https://updates.push.services.mozilla.com/wpush/v2/x',
  'https://web.push.apple.com/x',
  'https://wns2-par02p.notify.windows.com/w/?token=x',
])('%s is allowed, unless the operator names other services', (endpoint) => {
  const allowedBy = (services) => isPushService(endpoint, services);
  expect([[], ['none'], ['https://push.example.org']].map(allowedBy)).toEqual([true, false, false]);
});

test.each([
  'http://fcm.googleapis.com/x',
  'https://fcm.googleapis.com:8443/x',
  'https://fcm.googleapis.com.example.org/x',
  'https://fcm.googleapis.com@example.org/x',
  'https://user@fcm.googleapis.com/x',
  'https://example.org/.push.apple.com',
  'https://notpush.apple.com/x',
  'https://127.0.0.1/x',
  'blob:https://fcm.googleapis.com/x',
  'no address',
])('%s is refused', (endpoint) => expect(isPushService(endpoint, [])).toBe(false));
