import { plain } from '../headings.js';

export type DateOrder = 'dayFirst' | 'monthFirst';

/** A cell's day in each order, as YYYY-MM-DD, or null where there is no such day. */
export interface When extends Readonly<Record<DateOrder, string | null>> {
  /** As HH:MM:SS, and then its zone if it names one. */
  readonly time: string | null;
}

const LANGUAGES = ['en', 'de', 'es', 'fr', 'it', 'nl', 'pt'];
const MONTHS = LANGUAGES.flatMap((language) => {
  const format = new Intl.DateTimeFormat(language, { month: 'long' });
  return Array.from({ length: 12 }, (_, month) => plain(format.format(new Date(2000, month, 15))));
});

const TIME =
  /(?:^|[ ,T]+)(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)? ?(?:([ap])\.? ?m\.?)? ?(Z|UTC|GMT)? ?(?:([+-])(\d\d?):?(\d\d)?)?$/i;
/** Day 0 of a spreadsheet's dates, which show as numbers where a cell has lost its format. */
const SERIAL_ZERO = Date.UTC(1899, 11, 30);

const two = (value: string | number = 0): string => String(value).padStart(2, '0');

function dayOf(year: string, month: string | number, day: string): string | null {
  const century = year.length === 4 ? '' : year < '70' ? '20' : '19';
  const text = `${century}${year}-${two(month)}-${two(day)}`;
  return new Date(`${text}T00:00Z`).toJSON()?.startsWith(text) ? text : null;
}

/** A weekday may look like a month, as Spanish "mar" does, and comes before it. */
function monthIn(text: string): number | undefined {
  const months = plain(text)
    .split(' ')
    .map(
      (word) =>
        new Set(
          MONTHS.flatMap((name, index) => (word.length > 2 && name.startsWith(word) ? (index % 12) + 1 : [])),
        ),
    );
  return [...(months.findLast(({ size }) => size === 1) ?? [])][0];
}

function daysIn(text: string): [dayFirst: string | null, monthFirst: string | null] {
  const only = (day: string | null): [string | null, string | null] => [day, day];
  if (/^[2-6]\d{4}$/.test(text))
    return only(new Date(SERIAL_ZERO + Number(text) * 86_400_000).toJSON().slice(0, 10));
  const numbers = /^((?:19|20)\d\d)(\d\d)(\d\d)$/.exec(text)?.slice(1) ?? text.match(/\d+/g) ?? [];
  const [a = '', b = '', c = ''] = numbers;
  const month = numbers.length === 2 ? monthIn(text) : undefined;
  if (month) return only(a.length === 4 ? dayOf(a, month, b) : dayOf(b, month, a));
  if (numbers.length !== 3) return only(null);
  return a.length === 4 ? only(dayOf(a, b, c)) : [dayOf(c, b, a), dayOf(c, a, b)];
}

/** Null if it is no date in either order. */
export function whenOf(cell: string): When | null {
  const match = TIME.exec(cell);
  const [dayFirst, monthFirst] = daysIn(cell.slice(0, match?.index));
  if (dayFirst === null && monthFirst === null) return null;
  if (!match) return { dayFirst, monthFirst, time: null };
  const [, hour, minute, second, half, utc, sign, zoneHour, zoneMinute] = match;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour;
  const zone = sign ? `${sign}${two(zoneHour)}:${two(zoneMinute)}` : utc ? 'Z' : '';
  const time = `${two(hours)}:${minute}:${two(second)}${zone}`;
  return Number.isNaN(Date.parse(`2000-01-01T${time}`)) ? null : { dayFirst, monthFirst, time };
}

/** Sweden writes a date as ISO 8601 does. */
const LOCAL_DAY = new Intl.DateTimeFormat('sv');

/** A day and a time as the API takes them. A time with no zone is the organiser's, unless `utc`. */
export function playedAtOf(day: string, time: string | null, utc: boolean): string {
  if (time !== null) return new Date(`${day}T${time}${utc && time.length === 8 ? 'Z' : ''}`).toISOString();
  // The server takes a date as its noon in UTC, which is the next day in New Zealand.
  return LOCAL_DAY.format(new Date(`${day}T12:00Z`)) === day ? day : new Date(`${day}T00:00`).toISOString();
}
