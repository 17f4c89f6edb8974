import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

export const MAX_ENTROPY_LENGTH = 64;

/** The largest multiple of 6 in a byte. Bytes from here up would favour the low faces. */
const FAIR_BYTES = 252;

export function isEntropy(text: string): boolean {
  return text.length <= MAX_ENTROPY_LENGTH && /^[\x20-\x7e]*$/.test(text);
}

/** A game's seed, in hex. It is derived when needed, so no store holds it while the game runs. */
export function deriveSeed(secret: string, gameId: string, restoredAt?: string): string {
  const name = restoredAt === undefined ? gameId : `${gameId}:${restoredAt}`;
  return bytesToHex(hmac(sha256, utf8ToBytes(secret), utf8ToBytes(`rollbook/1 seed:${name}`)));
}

/** The id of a game that a device makes from a random key. So nobody can choose an id, or upload another's game. */
export const idOfKey = (key: string): string => deriveSeed(key, 'id').slice(0, 32);

export function commitTo(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

export interface ThrowInputs {
  readonly seed: string;
  readonly gameId: string;
  readonly roll: number;
  readonly entropy: string;
}

/** The face that each die shows. A die is given as its six faces. */
export function throwDice<Face>(
  { seed, gameId, roll, entropy }: ThrowInputs,
  dice: readonly (readonly Face[])[],
): Face[] {
  const key = hexToBytes(seed);
  const faces: Face[] = [];
  for (let block = 0; faces.length < dice.length; block++) {
    for (const byte of hmac(sha256, key, utf8ToBytes(`${gameId}:${roll}:${block}:${entropy}`))) {
      const die = dice[faces.length];
      if (die && byte < FAIR_BYTES) faces.push(die[byte % 6]!);
    }
  }
  return faces;
}
