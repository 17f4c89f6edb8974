import { createPublicKey, verify } from 'node:crypto';
import type { Signature } from '@rollbook/record';

/** Checks signatures by the server's own keys natively. The portable check takes a quarter of a store's audit. */
export function signedByOneOf(
  publicKeys: readonly string[],
): (hash: string, signature: Signature) => boolean {
  const keys = new Map(
    publicKeys.map((hex) => {
      const x = Buffer.from(hex, 'hex').toString('base64url');
      return [hex, createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } })];
    }),
  );
  return (hash, { publicKey, value }) => {
    const key = keys.get(publicKey);
    return (
      key !== undefined &&
      /^[0-9a-f]{128}$/.test(value) &&
      verify(null, Buffer.from(hash), key, Buffer.from(value, 'hex'))
    );
  };
}
