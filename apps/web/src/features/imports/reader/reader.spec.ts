import { expect, test } from '@jest/globals';
import { zipSync } from 'fflate';
import { workbook } from '../../../../../../test/support/workbook.js';
import { readFile } from './file.js';
import { readText } from './text.js';

const read = (bytes, name = 'club.csv') => readFile(new File([bytes], name));
const cellsOf = ({ rows }) => rows.map(({ cells }) => cells);

const TEXT = 'Name,Total\nIñaki Müller,10\n';
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

test.each([
  ['UTF-8', TEXT],
  ['UTF-8 with a mark', `\ufeff${TEXT}`],
  ['Unicode text', utf16(TEXT.replaceAll(',', '\t'))],
  ['big-endian UTF-16', utf16(TEXT).swap16()],
  ['Windows-1252', Buffer.from(TEXT, 'latin1')],
  ['semicolons and CRLF', TEXT.replaceAll(',', ';').replaceAll('\n', '\r\n')],
  ['sep= and CR', `sep=:\n${TEXT}`.replaceAll(',', ':').replaceAll('\n', '\r')],
  ['quotes, blanks and hard spaces', ',,\n,"Name","Total"\n\n,"Iñaki\u00a0Müller ",10'],
])('reads %s', async (_, bytes) => {
  expect((await read(bytes)).map(cellsOf)).toEqual([
    [
      ['Name', 'Total'],
      ['Iñaki Müller', '10'],
    ],
  ]);
});

test('numbers rows by their lines', () => {
  expect(readText('sep=;\na;"b\nc"\n\nd;e').rows.map(({ line }) => line)).toEqual([2, 5]);
});

test('keeps a stray quote to its own line', () => {
  expect(cellsOf(readText('"Ann,1\n"Lee, Bo",2'))).toEqual([
    ['"Ann', '1'],
    ['Lee, Bo', '2'],
  ]);
});

test('reads every sheet of a workbook, with its dates and formulas', async () => {
  const bytes = workbook({
    Empty: [],
    Dates: [[], [new Date('2025-03-04'), new Date('2025-03-04T19:10:00Z')]],
    Sums: [
      [
        { xml: '><f>1+2</f><v>3</v>' },
        { xml: 't="e"><f>1/0</f><v>#DIV/0!</v>' },
        { xml: '><f>A1</f><v/>' },
        1.234,
      ],
    ],
  });
  expect(await read(bytes, 'club.xlsx')).toEqual([
    { name: 'Dates', rows: [{ line: 2, cells: ['2025-03-04', '2025-03-04 19:10:00'] }] },
    { name: 'Sums', rows: [{ line: 1, cells: ['3', '#DIV/0!', '=A1', '1.2340'] }] },
  ]);
});

test.each([
  ['a.xls', () => 'x', 'cannot read .xls files'],
  ['a.ods', () => 'x', 'cannot read .ods files'],
  ['a.numbers', () => 'x', 'cannot read .numbers files'],
  ['locked.xlsx', () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'has a password'],
  ['cut.xlsx', () => workbook({ A: [['a']] }).subarray(0, 200), 'damaged'],
  ['other.xlsx', () => zipSync({ 'content.xml': Buffer.from('<a/>') }), 'is no .xlsx file'],
  ['photo.png', () => 'x', 'cannot read .png files'],
  ['scan.csv', () => '%PDF-1.4\n', 'neither text nor a workbook'],
  ['empty.csv', () => '', 'is empty'],
  ['large.csv', () => Buffer.alloc(10_000_001), 'larger than 10 MB'],
  ['long.csv', () => 'a\n'.repeat(50_001), 'more than 50,000 rows'],
  ['wide.csv', () => 'a,'.repeat(601), 'more than 600 columns'],
  [
    'swollen.xlsx',
    () => zipSync({ 'a.xml': new Uint8Array(50_000_001) }, { level: 1 }),
    'unpacks to more than 50 MB',
  ],
])('refuses %s, and says why', async (name, bytes, cause) => {
  await expect(read(bytes(), name)).rejects.toThrow(cause);
});
