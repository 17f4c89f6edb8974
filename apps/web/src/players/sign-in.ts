import { freshEntropy, graphql } from '@rollbook/client';
import { spectator } from '../api/client.js';
import { storage } from '../api/storage.js';
import { keepToken, type Me } from '../api/token.js';

const RECOVER = graphql(`
  mutation Recover($code: String!, $secret: String, $deviceName: String) {
    session: recover(code: $code, secret: $secret, deviceName: $deviceName) {
      token
      player {
        id
        name
      }
    }
  }
`);

const SIGN_IN = graphql(`
  mutation SignIn($code: String!, $secret: String, $deviceName: String) {
    session: signIn(code: $code, secret: $secret, deviceName: $deviceName) {
      token
      player {
        id
        name
      }
    }
  }
`);

/** Kept until a code has worked, so that trying again after a lost answer gives the same token. */
const SECRET_KEY = 'rollbook.code-secret';

/** Later ones are named in the earlier ones' user agents too. */
const BROWSERS = {
  Edg: 'Edge',
  Firefox: 'Firefox',
  FxiOS: 'Firefox',
  Chrome: 'Chrome',
  CriOS: 'Chrome',
  Safari: 'Safari',
};
const SYSTEMS = ['Android', 'iPhone', 'iPad', 'Windows', 'Mac', 'Linux'];

function deviceName(): string {
  const agent = navigator.userAgent;
  const browser = Object.entries(BROWSERS).find(([mark]) => agent.includes(mark))?.[1] ?? 'A browser';
  const system = SYSTEMS.find((each) => agent.includes(each));
  return system ? `${browser} on ${system}` : browser;
}

/** Makes this browser the player whose code this is. */
export async function signInWith(kind: 'recovery' | 'device', code: string): Promise<Me> {
  const secret = storage.getItem(SECRET_KEY) ?? freshEntropy() + freshEntropy();
  storage.setItem(SECRET_KEY, secret);
  const { session } = await spectator.request(kind === 'recovery' ? RECOVER : SIGN_IN, {
    code,
    secret,
    deviceName: deviceName(),
  });
  keepToken(session.token);
  storage.removeItem(SECRET_KEY);
  return session.player;
}
