import { expect, test } from '@jest/globals';
import { useServer } from '../api/setup.js';
import { describeInChromium, expectFitAndAccessible, useBrowser } from '../support/browser.js';
import { newClub } from '../support/club.js';
import { recordResult } from '../support/past.js';
import { follow, holding, press } from '../support/shell.js';
import { workbook } from '../support/workbook.js';

describeInChromium('an organiser with a spreadsheet', () => {
  const visit = useBrowser();
  const suite = useServer();

  async function open(path: string, names: string[] = [], options = {}) {
    const club = await newClub(suite.ada, names);
    const { page, requests } = await visit(`${suite.server.url}/clubs/${club.clubId}${path}`, {
      ...holding(suite.ada),
      viewport: { width: 360, height: 740 },
      ...options,
    });
    const upload = (name: string, bytes: string | Buffer) =>
      page.getByLabel('Choose a file').setInputFiles({ name, mimeType: '', buffer: Buffer.from(bytes) });
    const members = async () => (await club.read('members { name }')).members.map(({ name }) => name).sort();
    return { club, page, requests, upload, members, shown: (text: string) => page.getByText(text).waitFor() };
  }

  test('uploads a roster, tells two namesakes apart, and changes the columns of another', async () => {
    const { page, requests, upload, members, shown } = await open('', ["Pat O'Neil"]);
    await page.getByLabel('Add members').waitFor();
    expect(requests.filter((url) => /reader|workbook|decode|import-page/.test(url))).toEqual([]);
    await upload('club.ods', 'x');
    await shown('Rollbook cannot read .ods files.');
    const text =
      'Fridays;;\r\nVorname;Name;E-Mail\r\nZoë;Lee;a@b.example\r\nZoë;Lee;z@b.example\r\nPat;O\x92Neil;\r\n';
    await upload('club.csv', Buffer.from(text, 'latin1'));
    await shown("The club has Pat O'Neil already.");
    await page.getByLabel('Name for line 4').fill('Zoë Lee Jr');
    await expectFitAndAccessible(page);
    await press(page, 'Add 2 members');
    await page.getByRole('button', { name: 'Zoë Lee Jr' }).waitFor();

    await page.getByLabel('Add members').fill('Name\tKnown as\nRobert Kim\tBo\nCyril Ng\tCy');
    const columns = page.getByRole('group', { name: 'Names are in' });
    await columns.getByLabel('Known as').check();
    await columns.getByLabel('Name', { exact: true }).uncheck();
    await page.getByRole('checkbox', { name: 'Cy', exact: true }).uncheck();
    await press(page, 'Add member');
    await page.getByRole('button', { name: 'Bo', exact: true }).waitFor();
    expect(await members()).toEqual(['Bo', "Pat O'Neil", 'Zoë Lee', 'Zoë Lee Jr']);
  });

  test('is told of bad rows, is asked about a date, imports once, and undoes it', async () => {
    const { club, page, members, shown } = await open('', ['Ann']);
    await follow(page, 'Import results');
    const paste = (last: string) =>
      page.getByLabel('Paste results').fill(`Fridays\nDate;Ann;Bo;Visitor\n3/4/2025;10.000;8.450;\n${last}`);
    await paste('5/4/2025;lots;10050;300');
    await shown('Line 4: the total of Ann, “lots”, is not a whole number.');
    await paste('5/14/2099;500;10050;300');
    await shown('Line 4: The date must not be in the future.');
    expect(await page.getByRole('button', { name: /^Import/ }).count()).toBe(0);
    await paste('5/4/2025;500;10050;300');
    await page.getByLabel('April 3, 2025').check();
    await shown('New games: 2. Already in the club: 0.');
    await page.getByRole('checkbox', { name: 'Visitor' }).uncheck();
    await expectFitAndAccessible(page);
    await press(page, 'Import 2 games');
    await shown('Games imported: 2.');
    expect(await club.standings('(since: "2025-04-01", until: "2025-05-01")')).toEqual([
      'Bo 2 1 18500',
      'Ann 2 1 10500',
    ]);

    await paste('5/4/2025;550;10050;300');
    await page.getByLabel('April 3, 2025').check();
    await shown('New games: 0. Already in the club: 1.');
    await press(page, 'It is another game');
    await shown('New games: 1. Already in the club: 1.');

    await paste('5/4/2025;500;10050;300');
    await page.getByLabel('April 3, 2025').check();
    await shown('New games: 0. Already in the club: 2.');
    await press(page, 'Undo');
    await press(page, 'Undo it');
    await shown('The import is undone.');
    await shown('New games: 2. Already in the club: 0.');
    expect(await members()).toEqual(['Ann']);
  });

  test('brings a club’s Games CSV into another, to the same standings', async () => {
    const first = await newClub(suite.ada, ['=1+1', 'Lee, Ann', 'Zoë']);
    await first.play(['=1+1', 'Lee, Ann'], 500, 10_000);
    const scores = [
      { name: 'Zoë', score: -50, won: true },
      { name: '=1+1', score: 900 },
      { guest: 'Gus', score: 0 },
    ];
    await recordResult(suite.ada, { clubId: first.clubId, playedAt: '2025-03-14', scores });
    const { club, page, upload, shown } = await open('/import', [], { timezoneId: 'America/Los_Angeles' });
    await upload('games.csv', (await first.read('csv(table: GAMES)')).csv);
    await press(page, 'Import 2 games');
    await shown('Games imported: 2.');
    expect(await club.standings()).toEqual(await first.standings());
  });

  test.each(['Pacific/Auckland', 'Pacific/Honolulu'])('keeps a date on its day in %s', async (timezoneId) => {
    const { club, page, upload, shown } = await open('/import', [], { timezoneId });
    await upload(
      'club.xlsx',
      workbook({
        Notes: [['Bring dice']],
        Games: [
          ['Date', 'Ann', 'Bo'],
          [new Date('2025-01-01'), 1, 2],
        ],
      }),
    );
    await press(page, 'Import 1 game');
    await shown('Games imported: 1.');
    const [{ finishedAt }] = (await club.read('games { nodes { finishedAt } }')).games.nodes;
    expect(new Date(finishedAt).toLocaleDateString('sv', { timeZone: timezoneId })).toBe('2025-01-01');
  });

  test('sees a few rows of a workbook of 5,000 games', async () => {
    const { page, upload, shown } = await open('/import');
    const games = Array.from({ length: 5000 }, (_, n) => [
      new Date(Date.UTC(2010, 0, 1 + n)),
      10_000 + n,
      n,
      50,
      100,
    ]);
    await upload('years.xlsx', workbook({ Games: [['Date', 'Ann', 'Bo', 'Cy', 'Di'], ...games] }));
    await shown('New games: 5,000.');
    expect(await page.getByRole('row').count()).toBe(7);
  });
});
