import { msg, WordedError } from '@rollbook/messages';
import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import readXlsx from 'read-excel-file/universal';
import { sheetOf, type Sheet } from './sheet.js';

const MAX_UNPACKED_MEGABYTES = 50;
const DAMAGED = msg(
  'This workbook is damaged, or is no .xlsx file. Open it, and save it again as .xlsx or CSV.',
);

/** A zip states the size of each part, and no more than that is unpacked. */
function unpack(bytes: Uint8Array): Unzipped {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) =>
      /\.(xml|rels)$/.test(name) && (size += originalSize) <= MAX_UNPACKED_MEGABYTES * 1e6,
  });
  if (size > MAX_UNPACKED_MEGABYTES * 1e6)
    throw new WordedError(
      msg('This workbook unpacks to more than {most} MB. Save the sheet that you need as CSV.', {
        most: MAX_UNPACKED_MEGABYTES,
      }),
    );
  return parts;
}

/** The parser reads a failed or uncalculated formula as an empty cell, which would drop a player from a game. */
const withFaultsAsText = (xml: string): string =>
  xml
    .replace(/(<c [^>]*)t="e"/g, '$1t="str"')
    .replace(
      /<c (?![^>]*t="str")[^>]*?(r="\w+")[^>]*><f>([^<]*)<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/g,
      '<c $1 t="str"><v>=$2</v></c>',
    );

function textOf(cell: unknown): string {
  if (cell instanceof Date) {
    // A cell has no time zone: the parser gives its clock time as UTC. A time alone falls in 1899.
    const [day, time] = new Date(Math.round(cell.getTime() / 1000) * 1000).toISOString().split(/[T.]/);
    return day! < '1900' ? time! : time === '00:00:00' ? day! : `${day} ${time}`;
  }
  // The fourth decimal keeps 1.234 from being read as a thousand and more.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15))).replace(/\.\d{3}$/, '$&0');
  return typeof cell === 'string' || typeof cell === 'boolean' ? String(cell) : '';
}

async function parse(bytes: Uint8Array): ReturnType<typeof readXlsx> {
  const parts = unpack(bytes);
  for (const name of Object.keys(parts).filter((path) => path.includes('worksheets/')))
    parts[name] = strToU8(withFaultsAsText(strFromU8(parts[name]!)));
  // The parser inflates large parts in blob: workers, which the Content-Security-Policy forbids. So it gets them stored.
  return readXlsx(zipSync(parts, { level: 0 }).buffer);
}

export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  const sheets = await parse(bytes).catch((cause: unknown) => {
    throw cause instanceof WordedError ? cause : new WordedError(DAMAGED, { cause });
  });
  return sheets.map(({ sheet, data }) =>
    sheetOf(
      sheet,
      data.map((cells, index) => ({ line: index + 1, cells: cells.map(textOf) })),
    ),
  );
}
