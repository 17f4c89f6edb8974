import { strToU8, zipSync } from 'fflate';

const NS = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** Text, a number, a date, or a cell's own XML after its address. */
type Cell = string | number | Date | { xml: string };

function xmlOf(cell: Cell): string {
  if (cell instanceof Date) return `s="1"><v>${cell.getTime() / 86_400_000 + 25_569}</v>`;
  if (typeof cell === 'object') return cell.xml;
  return typeof cell === 'number' ? `><v>${cell}</v>` : `t="inlineStr"><is><t>${cell}</t></is>`;
}

/** An .xlsx file with these sheets, of up to 26 columns. */
export function workbook(sheets: Record<string, Cell[][]>): Buffer {
  const names = Object.keys(sheets);
  const row = (cells: Cell[], index: number) =>
    `<row r="${index + 1}">${cells.map((cell, column) => `<c r="${String.fromCharCode(65 + column)}${index + 1}" ${xmlOf(cell)}</c>`).join('')}</row>`;
  const parts = {
    'xl/workbook.xml': `<workbook ${NS} xmlns:r="${RELATIONS}"><sheets>${names.map((name, n) => `<sheet name="${name}" sheetId="${n + 1}" r:id="s${n}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, n) => `<Relationship Id="s${n}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${n}.xml"/>`).join('')}<Relationship Id="styles" Type="${RELATIONS}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': `<styleSheet ${NS}><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
  };
  for (const [n, name] of names.entries())
    parts[`xl/worksheets/sheet${n}.xml`] =
      `<worksheet ${NS}><sheetData>${sheets[name]!.map(row).join('')}</sheetData></worksheet>`;
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]))),
  );
}
