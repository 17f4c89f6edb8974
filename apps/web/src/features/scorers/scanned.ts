import { storage } from '../../api/storage.js';

/** A code that this device has used, and the table that it is for. */
export interface Scanned {
  readonly code: string;
  readonly tournamentId: string | null;
  readonly number: number | null;
}

const KEY = 'rollbook.scorer-codes';
const MOST_KEPT = 8;

/** The latest first. */
export const scanned = (): Scanned[] => JSON.parse(storage.getItem(KEY) ?? '[]') as Scanned[];

const others = (code: string): Scanned[] => scanned().filter((each) => each.code !== code);

export const rememberScan = (scan: Scanned): void =>
  storage.setItem(KEY, JSON.stringify([scan, ...others(scan.code)].slice(0, MOST_KEPT)));

export const forgetScan = (code: string): void => storage.setItem(KEY, JSON.stringify(others(code)));

/** The code is in the fragment, which a browser sends to no server, proxy or other site. */
export const scorePath = (code: string): string => `/score#${code}`;
