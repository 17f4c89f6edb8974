import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { readFile } from '../reader/file.js';
import { readText } from '../reader/text.js';
import { entriesOf, namesToAdd } from './entries.js';
import { guessRoster, passedOver } from './guess.js';

const THREE = ['Ann Lee', 'Ann Diaz', 'Bo Kim'];
const FOLDER = 'test/fixtures/rosters';

function read(text, members = [], choices = {}) {
  const { rows } = readText(text);
  return entriesOf(rows, guessRoster(rows), members, choices);
}
const names = (text, members = [], choices = {}) => namesToAdd(read(text, members, choices));

test.each(readdirSync(FOLDER))('%s gives its three people, pasted or uploaded', async (name) => {
  const bytes = readFileSync(`${FOLDER}/${name}`);
  const [{ rows }] = await readFile(new File([bytes], name));
  expect([names(bytes.toString()), namesToAdd(entriesOf(rows, guessRoster(rows), []))]).toEqual([
    THREE,
    THREE,
  ]);
});

test.each([
  ['a name a line', '\ufeff Ann  Lee \r\n\r\n\u00a0Ann Diaz\r\nBo Kim'],
  ['a list on one line', 'Ann Lee, Ann Diaz, Bo Kim'],
  ['addresses from an email', 'Ann Lee <a@b.example>; Ann Diaz <d@b.example>; Bo Kim <k@b.example>'],
  ['a row of cells', 'Ann Lee\tAnn Diaz\tBo Kim\t\n'],
  ['a list from a message', 'Coming on Friday:\n1. Ann Lee\n2) Ann Diaz\n• Bo Kim'],
  ['names with contacts', 'Ann Lee <a@b.example>\nAnn Diaz - 0171 555 0100\nBo Kim bo@b.example'],
  ['one column under a title', 'Fridays\nName\nAnn Lee\nAnn Diaz\nBo Kim\nTotal: 3'],
  ['a line break in a cell', '"Ann\nLee"\nAnn Diaz\nBo Kim'],
  ['German', 'Nr.;Name;Vorname;Ort\n1;Lee;Ann;Bad Ems\n2;Diaz;Ann;Ulm\n3;Kim;Bo;Bad Orb'],
  ['Spanish', 'Apellidos,Nombre,Teléfono\nLee,Ann,600 123 456\nDiaz,Ann,\nKim,Bo,'],
  ['French', 'Nom\tPrénom\nLee\tAnn\nDiaz\tAnn\nKim\tBo'],
  ['unknown headings', 'Imię\tTelefon komórkowy\nAnn Lee\t555 0100\nAnn Diaz\t555 0101\nBo Kim\t555 0102'],
  ['no headings', 'a@b.example,Ann Lee,+1 555 0100\nd@b.example,Ann Diaz,\nk@b.example,Bo Kim,555 0102'],
  ['no headings, in two columns', 'Ann,Lee\nAnn,Diaz\nBo,Kim'],
  ['no headings, and a role', 'Ann Lee\tMember\nAnn Diaz\tMember\nBo Kim\tGuest'],
  ['no headings, and a missing address', 'Ann Lee\nAnn Diaz\td@b.example\nBo Kim\tk@b.example'],
  ['a team first', 'Team name,Your name\nRed Hots,Ann Lee\nBig Dice,Ann Diaz\nOld Hands,Bo Kim'],
  ['a whole name beside its part', 'Name,Surname\nAnn Lee,Lee\nAnn Diaz,Diaz\nBo Kim,Kim'],
  ['headings with spaces', 'Last, First\nLee, Ann\nDiaz, Ann\nKim, Bo'],
  ['years as headings', 'Player,2024,2025\nAnn Lee,1,2\nAnn Diaz,3,4\nBo Kim,5,6'],
  ['headings twice', 'Name,Paid\nAnn Lee,yes\nAnn Diaz,no\nName,Paid\nBo Kim,no'],
])('reads %s', (_, text) => expect(names(text)).toEqual(THREE));

test.each([
  [['"Doc" Brown', 'Lee, Ann', '=1+1']],
  [['Lee, Ann', 'Diaz, Ann', 'Kim, Bo']],
  [['Player 1', 'Player 2']],
  [['Ann', 'Won', 'Day', '李']],
  [['Day', 'Ann', 'Bo']],
  [['Ann']],
])('keeps %j as typed', (list) => expect(names(list.join('\n'))).toEqual(list));

test('takes one name from two keyboards as one person, says so, and can be told otherwise', () => {
  const text = "Pat O'Neil\npat O’Neil";
  expect(read(text)[1]).toMatchObject({
    wanted: false,
    note: expect.stringContaining('same person as on line 1'),
  });
  expect(names(text, [], { '2.0': { wanted: true } })).toEqual(["Pat O'Neil", 'pat O’Neil (2)']);
});

test('lets in two people of one name, and neither a second time', () => {
  const text = 'Name,Email\nAnn Lee,a@b.example\nAnn Lee,lee@c.example';
  expect(names(text)).toEqual(['Ann Lee', 'Ann Lee (2)']);
  expect(read(text)[2].note).toContain('Line 2 has this name too');
  expect(names(text, names(text))).toEqual([]);
  expect(names(text, [], { '3.0': { wanted: false } })).toEqual(['Ann Lee']);
  expect(read(text, [], { '3.0': { name: 'ANN LEE' } })[2].problem).toBe('Someone else has this name.');
});

test('takes a form that was sent twice as one person', () => {
  expect(names('Timestamp,Name\n3/4/2026 18:15,Ann\n3/5/2026 9:02,Ann')).toEqual(['Ann']);
});

test('adds Jose beside José, and points it out', () => {
  expect(read('Jose', ['José'])).toMatchObject([
    { wanted: true, note: expect.stringContaining('much like José') },
  ]);
});

test('gives every row that it leaves out a reason', () => {
  const entries = read('Fridays,\nName,Phone\nAnn,1\n,2\nBo,3\nTotal,6', ['bo']);
  expect(entries.map(({ note }) => note)).toEqual([
    'Left out as a title.',
    'Left out as the headings.',
    null,
    'Left out, as it has no name.',
    'The club has bo already. Tick it if this is another.',
    'Left out as a total.',
  ]);
});

test('marks a name that is too long', () => {
  expect(read(`Ann\n${'x'.repeat(41)}`)[1].problem).toBe('A name must have 1 to 40 characters.');
});

test('finds nobody in headings alone, or in a rule between names', () => {
  expect([names('First name,Surname'), names('Ann\n=====\nBo')]).toEqual([[], ['Ann', 'Bo']]);
});

test.each(['Di, Ed, Flo\nGus, Hal, Ivy\nJo, Kit, Lu', 'Ann Lee\tBo Kim\nCy Diaz\tDi Fox'])(
  'takes each name of %j as a person',
  (text) => expect(names(text)).toEqual(text.split(/, |\s*[\t\n]/)),
);

test('points out a column of names that it does not read', () => {
  const { rows } = readText('Name,Partner,Email,Team\nAnn Lee,Cy Diaz,a@b.example,Red\nBo Kim,Di Fox,,Blue');
  expect(passedOver(rows, guessRoster(rows))).toEqual([1]);
});
