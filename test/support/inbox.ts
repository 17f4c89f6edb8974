import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { Api } from './api.js';

export const NOTICE = 'id kind at read gameId preset moveSeconds other won';

export const inboxOf = async (player: Api) => (await player.request(`{ inbox { ${NOTICE} } }`)).inbox;

/** Each player reads their inbox, and so knows of the games that have begun. */
export async function readInboxes(...players: Api[]) {
  for (const player of players) {
    const ids = (await inboxOf(player)).map(({ id }) => id);
    await player.request('mutation ($ids: [ID!]!) { readNotices(ids: $ids) }', { ids });
  }
}

const hkdf = (key, salt, info, length) => Buffer.from(hkdfSync('sha256', key, salt, info, length));

/** As a browser does, by RFC 8291. */
function decrypt(body: Buffer, curve: ReturnType<typeof createECDH>, auth: Buffer) {
  const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), curve.getPublicKey(), sender]);
  const secret = hkdf(curve.computeSecret(sender), auth, info, 32);
  const [key, nonce] = [
    hkdf(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
    hkdf(secret, salt, 'Content-Encoding: nonce\0', 12),
  ];
  const cipher = createDecipheriv('aes-128-gcm', key, nonce).setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
}

/** The key that signed a request, by RFC 8292. Null if the signature does not hold. */
function signerOf(authorization = '') {
  const [, signed, signature, key] = /^vapid t=(.+)\.([\w-]+), k=([\w-]+)$/.exec(authorization)!;
  const point = Buffer.from(key!, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((part) => part.toString('base64url'));
  const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  return verify(
    'sha256',
    Buffer.from(signed!),
    { key: publicKey, dsaEncoding: 'ieee-p1363' },
    Buffer.from(signature!, 'base64url'),
  )
    ? key
    : null;
}

/** A push service on loopback. It opens what it is sent, as the browser behind each address would. */
export async function startPushService() {
  const browsers = new Map();
  const server = createServer(async (request, response) => {
    const browser = browsers.get(request.url);
    if (!browser) return void response.writeHead(404).end();
    const notice = decrypt(await buffer(request), browser.curve, browser.secret);
    browser.received.push({ ...notice, signer: signerOf(request.headers.authorization) });
    const status = browser.answers.shift() ?? 201;
    if (status !== 'never') response.writeHead(status, { location: request.url }).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${(server.address() as { port: number }).port}`;
  return {
    origin,
    /** A new subscription. `answers` are the statuses for its first pushes. */
    browser(...answers: (number | 'never')[]) {
      const [curve, secret, path] = [
        createECDH('prime256v1'),
        randomBytes(16),
        `/${randomBytes(8).toString('hex')}`,
      ];
      const input = {
        endpoint: origin + path,
        p256dh: curve.generateKeys('base64url'),
        auth: secret.toString('base64url'),
      };
      const browser = {
        ...{ curve, secret, answers, input, received: [] as Record<string, unknown>[] },
        kinds: () => browser.received.map(({ kind }) => kind),
        subscribe: (player: Api, change = {}) =>
          player.request('mutation ($input: PushSubscriptionInput!) { subscribeToPush(input: $input) }', {
            input: { ...input, ...change },
          }),
      };
      browsers.set(path, browser);
      return browser;
    },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
