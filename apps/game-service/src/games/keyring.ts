import { createHmac, createPrivateKey, sign } from 'node:crypto';
import { commitTo, deriveSeed, throwDice } from '@rollbook/fair-dice';
import type { Cup, SeedCommitment } from '@rollbook/game';
import { msg } from '@rollbook/messages';
import { signerOf, signingKeyOf, type Signer } from '@rollbook/record';
import {
  DomainError,
  secretsIn,
  StartupError,
  type SecretOptions,
  type Settings,
} from '../platform/offline.js';

/** A game names its secret by the start of that secret's public key. */
export const secretIdOf = (publicKey: string): string => publicKey.slice(0, 16);

/** Gives the same signatures as `signerOf`, in a fraction of the time. An import needs thousands. */
function nativeSignerOf(secret: string): Signer {
  const { publicKey } = signerOf(secret);
  const d = Buffer.from(signingKeyOf(secret)).toString('base64url');
  const x = Buffer.from(publicKey, 'hex').toString('base64url');
  const key = createPrivateKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', d, x } });
  return {
    publicKey,
    sign: (lastHash) => ({ publicKey, value: sign(null, Buffer.from(lastHash), key).toString('hex') }),
  };
}

/** The server's secrets, and all that comes from them: seeds and signatures. */
export class Keyring {
  /** The current secret's. It signs every ending, whichever secret the game began under. */
  readonly signer: Signer;
  /** Every key whose signature this server trusts, the current one first. */
  readonly publicKeys: string[];
  private readonly secrets: ReadonlyMap<string, string>;

  constructor(
    private readonly current: string,
    retiredSecrets: readonly string[],
    retiredKeys: readonly string[],
  ) {
    const held = [current, ...retiredSecrets].map((secret) => ({ secret, key: signerOf(secret).publicKey }));
    this.signer = nativeSignerOf(current);
    this.publicKeys = [...new Set([...held.map(({ key }) => key), ...retiredKeys])];
    this.secrets = new Map(held.map(({ secret, key }) => [secretIdOf(key), secret]));
  }

  /** Binds the server to a game's dice. */
  commit(gameId: string, restoredAt?: string): { commitment: string; secretId: string; restoredAt?: string } {
    return {
      commitment: commitTo(deriveSeed(this.current, gameId, restoredAt)),
      secretId: secretIdOf(this.signer.publicKey),
      ...(restoredAt && { restoredAt }),
    };
  }

  /** A key for one purpose from each secret that it holds, the current one first. */
  keysFor(purpose: string): Buffer[] {
    return [...this.secrets.values()].map((secret) => createHmac('sha256', secret).update(purpose).digest());
  }

  /** Whether the dice come from a secret that this server does not have. */
  lacks({ secretId }: SeedCommitment): boolean {
    return secretId !== null && !this.secrets.has(secretId);
  }

  cupFor(gameId: string, { secretId, restoredAt }: SeedCommitment): Cup {
    const reveal = (): string | null => {
      const secret = this.secrets.get(secretId ?? '');
      return secret === undefined ? null : deriveSeed(secret, gameId, restoredAt);
    };
    return {
      reveal,
      throw(roll, entropy, dice) {
        const seed = reveal();
        if (seed !== null) return throwDice({ seed, gameId, roll, entropy }, dice);
        throw new DomainError(
          'UNAVAILABLE',
          msg(
            "This server lacks the secret ({secretId}) that this game's dice come from. Its operator must restore it, or end the game.",
            { secretId: String(secretId) },
          ),
        );
      },
    };
  }
}

/**
 * With ROLLBOOK_SECRET set the folder's file is not read, so whoever can write to the folder cannot add a key.
 * Without `create`, a missing secret is an error and not a new one.
 */
export function secretsOf(settings: Settings, options: SecretOptions): [string, ...string[]] {
  // A secret made in each node's own folder would leave no node able to roll for another's games.
  if (settings.secret === undefined && (settings.databaseUrl ?? settings.eventstoreUrl) !== undefined)
    throw new StartupError(
      'ROLLBOOK_SECRET must be set, to the same value on every node, when a store is given by URL. ' +
        'Make one with: openssl rand -hex 32',
    );
  const [current, ...retired] =
    settings.secret === undefined ? secretsIn(settings.data, options) : [settings.secret];
  return [current, ...retired, ...settings.retiredSecrets];
}

export function openKeyring(settings: Settings, options: SecretOptions): Keyring {
  const [current, ...retired] = secretsOf(settings, options);
  return new Keyring(current, retired, settings.retiredKeys);
}
