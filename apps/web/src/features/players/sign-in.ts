import { freshEntropy, graphql } from '@rollbook/client';
import { client, spectator } from '../../api/client.js';
import { twice } from '../../api/retry.js';
import { storage } from '../../api/storage.js';
import { keepToken, recall, type Me } from '../../api/token.js';
import { t } from '../../ui/words.js';

const RECOVER = graphql(`
  mutation Recover($code: String!, $secret: String, $deviceName: String) {
    session: recover(code: $code, secret: $secret, deviceName: $deviceName, keepCode: true) {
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

const END_RECOVERY_CODE = graphql(`
  mutation EndRecoveryCode($code: String!) {
    endRecoveryCode(code: $code) {
      hasRecoveryCode
    }
  }
`);

/** Kept until a code has worked, so that trying again after a lost answer gives the same token. */
const SECRET_KEY = 'rollbook.code-secret';

/** Later ones are named in the earlier ones' user agents too. */
const BROWSERS = {
  Edg: 'Edge', // not shown
  Firefox: 'Firefox', // not shown
  FxiOS: 'Firefox', // not shown
  Chrome: 'Chrome', // not shown
  CriOS: 'Chrome', // not shown
  Safari: 'Safari', // not shown
};
const SYSTEMS = ['Android', 'iPhone', 'iPad', 'Windows', 'Mac', 'Linux']; // not shown

function deviceName(): string {
  const agent = navigator.userAgent;
  const browser = Object.entries(BROWSERS).find(([mark]) => agent.includes(mark))?.[1] ?? t('A browser');
  const system = SYSTEMS.find((each) => agent.includes(each));
  return system ? t('{browser} on {system}', { browser, system }) : browser;
}

/** The same for the same code, which is known by its end, so that the code itself is not stored. */
function secretFor(code: string): string {
  const end = code.trim().slice(-3).toUpperCase();
  const [kept, keptFor = end] = storage.getItem(SECRET_KEY)?.split('\n') ?? [];
  const secret = kept && keptFor === end ? kept : freshEntropy() + freshEntropy();
  storage.setItem(SECRET_KEY, `${secret}\n${end}`);
  return secret;
}

/** Makes this browser the player whose code this is. A recovery code is used up only once the token is here. */
export async function signInWith(kind: 'recovery' | 'device', code: string): Promise<Me> {
  await recall();
  const variables = { code, secret: secretFor(code), deviceName: deviceName() };
  const { session } = await twice(() =>
    spectator.request(kind === 'recovery' ? RECOVER : SIGN_IN, variables),
  );
  keepToken(session.token);
  storage.removeItem(SECRET_KEY);
  // If this fails, the page lists the code as one that still works.
  if (kind === 'recovery') await twice(() => client.request(END_RECOVERY_CODE, { code })).catch(() => {});
  return session.player;
}
