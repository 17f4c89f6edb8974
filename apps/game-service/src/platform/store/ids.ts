import { createHmac, randomBytes } from 'node:crypto';

/** 128 bits in hex: too many to guess, and safe in a URL, a stream name and a shell. */
export function newId(): string {
  return randomBytes(16).toString('hex');
}

/** An id that is the same for the same text, and that only the holder of `salt` can work out. */
export function repeatableId(salt: string, text: string): string {
  return createHmac('sha256', salt).update(text).digest('hex').slice(0, 32);
}

export function isId(text: string): boolean {
  return /^[0-9a-f]{32}$/.test(text);
}
