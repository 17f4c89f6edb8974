import { expect, test } from '@jest/globals';
import { signerOf } from '@rollbook/record';
import { signedByOneOf } from './own-signatures.js';

const [own, stranger] = [signerOf('the secret of this server'), signerOf('the secret of another')];
const signed = signedByOneOf([own.publicKey]);
const hash = 'ab'.repeat(32);

test('only a signature of that very hash, by a key of its own, passes', () => {
  const signature = own.sign(hash);
  expect(signed(hash, signature)).toBe(true);
  expect(signed('cd'.repeat(32), signature)).toBe(false);
  expect(signed(hash, stranger.sign(hash))).toBe(false);
  expect(signed(hash, { ...stranger.sign(hash), publicKey: own.publicKey })).toBe(false);
  expect(signed(hash, { ...signature, value: `${signature.value}zz` })).toBe(false);
});
