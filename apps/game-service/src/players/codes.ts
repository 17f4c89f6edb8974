import { randomInt } from 'node:crypto';
import { hashOf } from './players.js';

/** Crockford's base 32, which leaves out the letters that are taken for digits. */
export const SYMBOLS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** 100 random bits, in groups that can be written on paper. */
export function newCode(): string {
  const group = (): string => Array.from({ length: 5 }, () => SYMBOLS[randomInt(SYMBOLS.length)]).join('');
  return Array.from({ length: 4 }, group).join('-');
}

export const isCode = (text: string): boolean =>
  new RegExp(`^[${SYMBOLS}]{5}(-[${SYMBOLS}]{5}){3}$`).test(text);

/** The same however the code was copied or typed. */
export function hashOfCode(code: string): string {
  const symbols = code
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '');
  return hashOf(symbols.replaceAll('O', '0').replace(/[IL]/g, '1'));
}
