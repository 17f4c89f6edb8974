import { expect, test } from '@jest/globals';
import { readText } from '../reader/text.js';
import { whenOf } from './dates.js';
import { readGames } from './games.js';
import { guessResults } from './guess.js';
import { totalOf } from './totals.js';

function read(text, answers = {}) {
  const { rows } = readText(text);
  return readGames(rows, guessResults(rows), answers);
}
const gamesIn = (text, answers = {}) =>
  read(text, answers).games.map(({ playedAt, scores }) => {
    const day = playedAt.includes('T') ? new Date(playedAt).toLocaleDateString('sv') : playedAt;
    return `${day} ${scores.map(({ name, score }) => `${name} ${score}`).join(' ')}`;
  });
const texts = (remarks) => remarks.map(({ text }) => text);

test.each([
  ['a column a player', 'Date,Ann,Bo,Cy\n2025-03-14,"10,000",8450,\n2025-03-14,0,-,10050'],
  ['German', 'Datum;Ann;Bo;Cy;Notizen\n14.03.2025;10.000;8.450;;knapp\n14.03.2025;0;;10.050;'],
  [
    'a title, a date given once and totals',
    'Fridays 2025\n\nDate\tGame\tAnn\tBo\tCy\tWinner\n3/14/25\t1\t10 000\t8450\t\tAnn\n\t2\t0\t\t10050\tcy\nTotal\t\t10000\t8450\t10050',
  ],
  [
    'totals with no label',
    'Date,Ann,Bo,Cy\n14 Mar 2025,10000,8450,\n14 Mar 2025,0,,10050\n,10000,8450,10050',
  ],
  [
    'a row a player',
    'Date,Game,Player,Score\n2025-03-14,1,Ann,10000\n2025-03-14,2,Ann,0\n2025-03-14,1,Bo,8450\n2025-03-14,2,Cy,10050',
  ],
  ['merged cells', 'Fecha;Partida;Jugador;Puntos\n14/3/2025;1;Ann;10000\n;;Bo;8450\n;2;Ann;0\n;;Cy;10050'],
  [
    'games told apart by their times',
    'Date,Time,Name,Points\n2025-03-14,7:00 PM,Ann,10000\n2025-03-14,7:00 PM,Bo,8450\n2025-03-14,20:00,Ann,0\n2025-03-14,20:00,Cy,10050',
  ],
  ['no headings', '2025-03-14,1,Ann,10000\n2025-03-14,1,Bo,8450\n2025-03-14,2,Ann,0\n2025-03-14,2,Cy,10050'],
  [
    'names beside their totals',
    'Date,Player 1,Score 1,Player 2,Score 2\n2025-03-14,Ann,10000,Bo,8450\n2025-03-14,Ann,0,Cy,10050',
  ],
])('reads %s', (_, text) => {
  expect(read(text)).toMatchObject({ faults: [], doubt: null });
  expect(gamesIn(text)).toEqual(['2025-03-14 Ann 10000 Bo 8450', '2025-03-14 Ann 0 Cy 10050']);
});

test('takes players whose names are also headings', () => {
  expect(gamesIn('Date,Won,Day,Player 3\n2025-03-14,500,600,700')).toEqual([
    '2025-03-14 Won 500 Day 600 Player 3 700',
  ]);
});

test('reads the Games CSV of the released version', () => {
  const { games } = read(
    '\ufeffGame,Finished (UTC),Game id,Preset,Seat,Player,Total,Won,Turns,Busts,Best turn\r\n' +
      `1,2025-03-14 23:30:00,g1,farkle-tavern,1,"'=1+1",-50,1,3,0,500\r\n1,2025-03-14 23:30:00,g1,farkle-tavern,2,Bo,900,0,3,1,450\r\n`,
  );
  expect(games).toMatchObject([
    {
      gameId: 'g1',
      playedAt: '2025-03-14T23:30:00.000Z',
      scores: [
        { name: '=1+1', score: -50, won: true },
        { name: 'Bo', score: 900, won: false },
      ],
    },
  ]);
});

test('says what it leaves out or fills in', () => {
  expect(texts(read('Fridays\nDate,Ann,Bo\n2025-03-14,1,2\n,3,4\n2025-03-21,,\nTotal,4,6').notes)).toEqual([
    'Line 1, “Fridays”, is left out as a title or a note.',
    'Line 4 has no date, and takes 2025-03-14 from above.',
    'Line 5 is left out, as it has no totals.',
    'Line 6 is left out as a total.',
  ]);
});

test('asks about a date only if no other settles it', () => {
  const text = 'Date,Ann,Bo\n3/3/2025,1,2\n3/4/2025,1,2';
  expect(read(text).doubt).toMatchObject({
    cell: '3/4/2025',
    dayFirst: '2025-04-03',
    monthFirst: '2025-03-04',
  });
  expect(gamesIn(text, { order: 'monthFirst' })[1]).toMatch('2025-03-04');
  expect(read(`${text}\n3/13/2025,1,2`).doubt).toBeNull();
  expect(gamesIn(`${text}\n3/13/2025,1,2`)[1]).toMatch('2025-03-04');
  expect(gamesIn(`${text}\n13/3/2025,1,2`)[1]).toMatch('2025-04-03');
});

test.each([
  ['14/3/2025,1O0,2', 'Line 3: the total of Ann, “1O0”, is not a whole number.'],
  ['14/3/2025,#REF!,2', 'Line 3: the total of Ann, “#REF!”, is not a whole number.'],
  ['14/3/2025,2000000,2', 'Line 3: the total of Ann is beyond 1,000,000.'],
  ['14/3/2025,10,000,450', 'Line 3: the total “450” has no player’s name.'],
  ['14/3/2025,1,', 'Line 3: this game has only one player.'],
  ['30/2/2025,1,2', 'Line 3: “30/2/2025” is not a date with a day, a month and a year.'],
  ['3/14/2025,1,2', 'Line 3: “3/14/2025” has its day and month in another order than line 2.'],
])('names the fault in %s', (row, fault) => {
  expect(texts(read(`Date,Ann,Bo\n13/3/2025,1,2\n${row}`).faults)).toEqual([fault]);
});

test('does not guess where one game of a day ends', () => {
  const { faults } = read('Date,Player,Total\n2025-03-14,Ann,1\n2025-03-14,Bo,2\n2025-03-14,ann,3');
  expect(texts(faults)).toEqual([expect.stringContaining('Line 4: ann is in this game already, on line 2.')]);
});

test('reads totals as people write them', () => {
  for (const cell of ['10000', '10,000', '10.000', '10 000', '10’000', '10,000.00', '10.000,0', '１００００'])
    expect([cell, totalOf(cell)]).toEqual([cell, 10_000]);
  expect(['−50', '(50)', '10.5', '1,00,0', '0.500', '1e4', ''].map(totalOf)).toEqual([
    -50,
    -50,
    null,
    null,
    null,
    null,
    null,
  ]);
});

test.each([
  '2025/3/4',
  '20250304',
  '45720',
  'Tuesday, March 4th, 2025',
  '4-Mar-25',
  '4. März 2025',
  '4 de marzo de 2025',
])('reads %s as one day', (cell) =>
  expect(whenOf(cell)).toEqual({ dayFirst: '2025-03-04', monthFirst: '2025-03-04', time: null }),
);

test('reads times and zones', () => {
  const cells = ['2025/03/04 12:15:09 AM GMT+1', '2025-03-04T18:15:00.000Z', '2025-03-04 25:00'];
  expect(cells.map((cell) => whenOf(cell)?.time)).toEqual(['00:15:09+01:00', '18:15:00Z', undefined]);
});

test('does not pass over a player who has only bad totals', () => {
  expect(texts(read('Date;Ann;Bo;Cy\n2025-03-14;1;2;2,5').faults)).toEqual([
    'Line 2: the total of Cy, “2,5”, is not a whole number.',
  ]);
});
