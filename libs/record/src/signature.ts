import * as ed25519 from '@noble/ed25519';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256, sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Signature } from './format.js';

// The library brings no hash of its own, which keeps it small enough for the replay page.
ed25519.hashes.sha512 = sha512;

export interface Signer {
  readonly publicKey: string;
  sign(lastHash: string): Signature;
}

/** The private Ed25519 key that belongs to one of the server's secrets. */
export const signingKeyOf = (secret: string): Uint8Array =>
  hmac(sha256, utf8ToBytes(secret), utf8ToBytes('rollbook/1 signing key'));

export function signerOf(secret: string): Signer {
  const key = signingKeyOf(secret);
  const publicKey = bytesToHex(ed25519.getPublicKey(key));
  return {
    publicKey,
    sign: (lastHash) => ({ publicKey, value: bytesToHex(ed25519.sign(utf8ToBytes(lastHash), key)) }),
  };
}

export function isSignatureOf(lastHash: string, { publicKey, value }: Signature): boolean {
  if (!/^[0-9a-f]{64}$/.test(publicKey) || !/^[0-9a-f]{128}$/.test(value)) return false;
  // Strict RFC 8032: the looser default accepts keys under which any signature holds.
  return ed25519.verify(hexToBytes(value), utf8ToBytes(lastHash), hexToBytes(publicKey), { zip215: false });
}
