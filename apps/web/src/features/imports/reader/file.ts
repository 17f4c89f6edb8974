import { msg, WordedError } from '@rollbook/messages';
import { MAX_MEGABYTES, type Sheet } from './sheet.js';
import { readText } from './text.js';

const OTHER_FORMAT =
  /\.(xls|xlsb|f?ods|numbers|gsheet|docx?|odt|rtf|pages|pdf|html?|xml|json|zip|png|jpe?g|heic)$/i;

async function sheetsIn(file: File): Promise<Sheet[]> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const startsWith = (...mark: number[]): boolean => mark.every((byte, index) => bytes[index] === byte);
  if (startsWith(0xd0, 0xcf, 0x11, 0xe0))
    throw new WordedError(
      msg('This workbook has a password, or is an old .xls file. Save it as .xlsx with no password.'),
    );
  if (startsWith(0x50, 0x4b, 3, 4)) return (await import('./workbook.js')).readWorkbook(bytes);
  const text = (await import('./decode.js')).decode(bytes);
  if (text === null)
    throw new WordedError(msg('This file is neither text nor a workbook. Choose a CSV or .xlsx file.'));
  return [readText(text)];
}

/** The sheets of a file that have anything in them. Each kind of file loads only its own libraries. */
export async function readFile(file: File): Promise<Sheet[]> {
  const [ending] = OTHER_FORMAT.exec(file.name) ?? [];
  if (ending)
    throw new WordedError(
      msg('Rollbook cannot read {ending} files. Save it as .xlsx or CSV, or paste its cells.', { ending }),
    );
  if (file.size > MAX_MEGABYTES * 1e6)
    throw new WordedError(
      msg('This file is larger than {most} MB. Import it in parts.', { most: MAX_MEGABYTES }),
    );
  const sheets = file.size === 0 ? [] : (await sheetsIn(file)).filter(({ rows }) => rows.length > 0);
  if (sheets.length === 0) throw new WordedError(msg('This file is empty.'));
  return sheets;
}
