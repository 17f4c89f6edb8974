import { storage } from '../../../api/storage.js';
import { t } from '../../../api/words.js';

export const POSITIONS = 5;

/** How one day has gone, and the run of days before it. This is a stored format. */
export interface Day {
  readonly date: string;
  /** For each position that has been tried, the place of the try among its moves. The best is 0. */
  readonly tries: readonly number[];
  /** The days in a row that were finished, up to the day before. */
  readonly before: number;
}

const KEY = 'rollbook.daily';
const DAY_MS = 24 * 60 * 60 * 1000;

/** By the device's own calendar, as YYYY-MM-DD. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

export const isDone = ({ tries }: Day): boolean => tries.length === POSITIONS;
export const streakOf = (day: Day): number => day.before + Number(isDone(day));
export const rightIn = ({ tries }: Day): number => tries.filter((place) => place === 0).length;

/** Someone who flies west keeps the later day, so no day is played twice and no streak is lost. */
export function dayOf(date: string): Day {
  const last = JSON.parse(storage.getItem(KEY) ?? 'null') as Day | null;
  const daysSince = last ? (Date.parse(date) - Date.parse(last.date)) / DAY_MS : Infinity;
  if (daysSince === 0 || daysSince === -1) return last!;
  return { date, tries: [], before: daysSince === 1 && isDone(last!) ? streakOf(last!) : 0 };
}

/** The first try at a position stands, in whichever tab it was made. */
export function noteTry(date: string, index: number, place: number): Day {
  const day = dayOf(date);
  if (day.date !== date || day.tries.length !== index) return day;
  const next = { ...day, tries: [...day.tries, place] };
  storage.setItem(KEY, JSON.stringify(next));
  return next;
}

/** It says which were right, and nothing of any move. */
export function shareText(day: Day, link: string): string {
  const marks = day.tries.map((place) => (place === 0 ? '🟩' : '⬛')).join('');
  const streak = streakOf(day) > 1 ? ` 🔥${streakOf(day)}` : '';
  const title = t('Rollbook daily five, {date}', { date: day.date });
  return `${title}\n${marks} ${rightIn(day)}/${POSITIONS}${streak}\n${link}`;
}
