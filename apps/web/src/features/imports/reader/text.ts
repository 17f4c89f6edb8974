import { msg, WordedError } from '@rollbook/messages';
import Papa from 'papaparse';
import { headingOf } from '../headings.js';
import { MAX_MEGABYTES, sheetOf, type Row, type Sheet } from './sheet.js';

/** Excel's way to name the delimiter, on the first line. */
const SEP = /^"?sep=(.)"?[,;\t]*$/im;
/** Such as "Lee, Ann". */
const ONE_NAME = /^[^,]*(, [^,\d@]+)?$/;

function cellsOf(text: string, delimiter: string): string[][] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  if (errors.length === 0) return data;
  // A stray quote, as in `"Doc" Brown`, must not swallow the lines after it.
  return text.includes('\n')
    ? text.split('\n').map((line) => cellsOf(line, delimiter)[0] ?? [])
    : [text.split(delimiter)];
}

/** The mark that parts most lines. Papa's own guess is thrown by a title, and by a list of one column. */
function delimiterOf(text: string): string {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  const sample = lines.slice(0, 200).join('\n');
  const namesOnly =
    lines.length > 1 && lines.every((line) => ONE_NAME.test(line)) && !lines[0]!.split(',').every(headingOf);
  const marks = namesOnly ? ['\t', ';', '|'] : ['\t', ';', ',', '|'];
  const parted = marks.map((mark) => cellsOf(sample, mark).filter((cells) => cells.length > 1).length);
  return marks[parted.indexOf(Math.max(...parted))]!;
}

/** Pasted cells, a list, or the text of a CSV or TSV file. */
export function readText(given: string): Sheet {
  if (given.length > MAX_MEGABYTES * 1e6)
    throw new WordedError(msg('This is larger than {most} MB. Import it in parts.', { most: MAX_MEGABYTES }));
  const whole = given.replace(/^\ufeff/, '').replace(/\r\n?|[\u2028\u2029]/g, '\n');
  const text = whole.replace(SEP, '');
  let next = 1;
  const rows = cellsOf(text, SEP.exec(whole)?.[1] ?? delimiterOf(text)).map((cells): Row => {
    const line = next;
    next += cells.join('').split('\n').length;
    return { line, cells };
  });
  return sheetOf('', rows);
}
