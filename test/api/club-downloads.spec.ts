import { expect, test } from '@jest/globals';
import Papa from 'papaparse';
import { Api, LOCAL, named, OPEN } from '../support/api.js';
import { newClub } from '../support/club.js';
import { useServer } from './setup.js';

const suite = useServer();
const rowsOf = (text: string) => Papa.parse<string[]>(text, { skipEmptyLines: true }).data.slice(1);
/** Without each game's time and id. */
const linesOf = (text: string) => rowsOf(text).map((row) => row.toSpliced(1, 2).join());

test('downloads follow undone moves, reopenings, strikings out, new names and erasures', async () => {
  const { ada } = suite;
  const zed = await Api.signUp(suite.server, 'Zed');
  const club = await newClub(ada, ['Ann', 'Ben', 'Cy']);
  const { clubId } = club;
  const files = async () => {
    const { games, turns } = await club.read('games: csv(table: GAMES) turns: csv(table: TURNS)');
    return [linesOf(games), linesOf(turns)];
  };
  const seats = [...club.seats('Ann'), ...named('Gus'), OPEN, LOCAL];
  const first = await ada.begin({ preset: 'farkle-tavern', dice: 'TABLE', clubId, seats }, [zed]);
  await ada.score(first, 100, 200, 300, 350, 950);
  // A read in mid-game, so that the read model has the turn before it is undone.
  expect(await files()).toEqual([[], []]);
  await ada.move('undo', first);
  await ada.addSeat(first, { name: 'Late' });
  await ada.move('correctTurn', first, { turn: 2, points: 250 });
  await ada.score(first, 0, 50, 50, 50, 4000);
  const second = await club.play(['Ben', 'Cy'], 50, 4000);
  const struck = await club.play(['Ann', 'Cy'], 50, 4100);
  await ada.call('strikeOut', { gameId: struck });
  await ada.call('renameSeat', { gameId: first, seat: 1, name: 'Gustav' });
  await ada.call('renameMember', { clubId, memberId: club.member('Ann').id, name: 'Anna' });
  await ada.score((await ada.call('reopenGame', { gameId: second })).id, 0, 4200);
  await ada.call('eraseMember', { clubId, memberId: club.member('Cy').id });
  const expected = [
    [
      '1,farkle-tavern,1,Anna,100,0,2,1,100,0,played',
      '1,farkle-tavern,2,Gustav,300,0,2,0,250,1,played',
      '1,farkle-tavern,3,Zed,350,0,2,0,300,1,played',
      '1,farkle-tavern,4,Ada,400,0,2,0,350,1,played',
      '1,farkle-tavern,5,Late,4000,1,1,0,4000,1,played',
      '2,farkle-tavern,1,Ben,4250,1,2,0,4200,0,played',
      '2,farkle-tavern,2,(erased),0,0,1,1,0,0,played',
    ],
    [
      ...['1,1,1,Anna,100,0,', '1,2,1,Gustav,250,0,200', '1,3,1,Zed,300,0,', '1,4,1,Ada,350,0,'],
      ...[
        '1,5,2,Anna,0,0,',
        '1,6,2,Gustav,50,0,',
        '1,7,2,Zed,50,0,',
        '1,8,2,Ada,50,0,',
        '1,9,2,Late,4000,0,',
      ],
      ...['2,1,1,Ben,50,0,', '2,2,1,(erased),0,0,', '2,3,2,Ben,4200,0,'],
    ].map((line) => `${line},stated`),
  ];
  expect(await files()).toEqual(expected);

  await suite.server.act({ type: 'erase', id: zed.id });
  expect(await files()).toEqual(
    expected.map((lines) => lines.map((line) => line.replace('Zed', '(erased)'))),
  );
});

test('a long file comes in pages, and a long history is whole', async () => {
  const { ada } = suite;
  const names = [...'ABCDEFG'];
  const club = await newClub(ada, names);
  // Many games share a time, and seven seats do not divide a step's, so both kinds of edge fall inside.
  const games = Array.from({ length: 730 }, (_, number) => ({
    playedAt: number < 700 ? '2024-01-01' : '2024-01-02',
    scores: names.map((name, seat) => ({ name, score: seat === 0 ? 9000 + number : seat })),
  }));
  await ada.request('mutation ($input: ImportResultsInput!) { importResults(input: $input) { newGames } }', {
    input: { clubId: club.clubId, games },
  });
  const page = async (args: string) => (await club.read(`csvPage(${args}) { text next }`)).csvPage;
  const { csv, history } =
    await club.read(`csv(table: GAMES) history { longestStreak { value } progress { wins }
    headToHead(memberId: "${club.member('B').id}") { games wins losses } }`);
  expect(rowsOf(csv).map((row) => `${row[0]} ${row[5]}`)).toEqual(
    games.flatMap((_, number) => names.map((name) => `${number + 1} ${name}`)),
  );
  expect(history).toEqual({
    longestStreak: { value: 730 },
    progress: names.map((_, seat) => ({
      wins: Array.from({ length: 57 }, (_, point) => (seat === 0 ? 2 + 13 * point : 0)),
    })),
    headToHead: [730, 0, 0, 0, 0, 0].map((losses) => ({ games: 730, wins: 0, losses })),
  });

  const first = await page('table: GAMES');
  const last = await page(`table: GAMES, after: "${first.next}"`);
  expect([rowsOf(first.text).length, first.text + last.text, last.next]).toEqual([5005, csv, null]);
  expect(rowsOf((await page('table: GAMES, since: "2024-01-02"')).text)).toHaveLength(30 * 7);
  expect(await page('table: STANDINGS')).toEqual({
    text: (await club.read('csv(table: STANDINGS)')).csv,
    next: null,
  });
  for (const args of ['table: GAMES, after: "nonsense"', `table: STANDINGS, after: "${first.next}"`])
    await expect(page(args)).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
}, 60_000);
