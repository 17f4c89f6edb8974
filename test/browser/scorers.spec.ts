import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { useServer } from '../api/setup.js';
import { until } from '../nodes/two-nodes.js';
import { describeInChromium, expectFitAndAccessible, useBrowser } from '../support/browser.js';
import { loseAnswer, useNetworks } from '../support/network.js';
import { beginSheet, sheet, SMALL_PHONE, tap, totals } from '../support/score-sheet.js';
import { codeOf, clubNight } from '../support/scorers.js';
import { button, press, says, signedInAs } from '../support/table.js';

describeInChromium('scorers', () => {
  const visit = useBrowser();
  const networkTo = useNetworks();
  const suite = useServer();
  const scan = (code: string, { url }: { url: string } = suite.server) =>
    visit(`${url}/score#${code}`, SMALL_PHONE);
  const keypad = (page: Page) => page.getByRole('group', { name: 'Keypad' });
  const shows = (page: Page, ...scores: number[]) =>
    until(async () => String(await totals(page)) === String(scores));
  const statedIn = async (id: string) =>
    (await suite.ada.record(id)).events.flatMap(({ type, data }) =>
      type === 'TurnStated' ? `${['Ann', 'Ben'][data.seat]} ${data.points}` : [],
    );

  test('a sheet is handed to another phone, played again there, and taken back', async () => {
    const id = await beginSheet(suite.ada);
    const { page: host } = await visit(`${suite.server.url}/games/${id}`, {
      ...signedInAs(suite.ada, 'sheet'),
      ...SMALL_PHONE,
    });
    await press(host, 'Hand over');
    const link = await host.getByLabel('Link').inputValue();
    const { page, requests } = await visit(link, SMALL_PHONE);
    await tap(page, '500=');
    await shows(host, 500, 0);
    expect(await button(page, 'Hand over').count()).toBe(0);
    expect([page.url(), ...requests].filter((url) => url.includes(new URL(link).hash.slice(1)))).toEqual([]);

    await page.goto(suite.server.url);
    await page
      .getByRole('region', { name: 'Scores that you keep' })
      .getByRole('link', { name: /Resume/ })
      .click();
    await tap(page, '4000=');
    await press(page, 'Play again');
    await shows(page, 0, 0);
    await tap(page, '300=');
    await shows(host, 300, 0);

    await press(host, 'Hand over');
    await press(host, 'Replace the code');
    await loseAnswer(host, /replaceScorerCode/);
    await press(host, 'Replace it');
    await page.getByText('Your scorer’s code no longer works.').waitFor();
    expect(await keypad(page).count()).toBe(0);
    await page.goto(link);
    await page.getByText('This code does not work.').waitFor();
    await expectFitAndAccessible(page);
    const code = await codeOf(suite.ada, id);
    await until(async () => (await host.getByLabel('Link').inputValue()).endsWith(code));
    await page.getByLabel('The scorer’s code').fill(code.toLowerCase().replaceAll('-', ' '));
    await press(page, 'Keep score');
    await keypad(page).waitFor();
  });

  test('two at one table never double a turn, and the later one is told', async () => {
    const [id, network] = [await beginSheet(suite.ada), await networkTo(suite.server)];
    const code = await codeOf(suite.ada, id);
    const [{ page: one }, { page: two }] = [await scan(code), await scan(code, network)];

    await tap(two, '500');
    await tap(one, '500=');
    await shows(two, 500, 0);
    await tap(two, '=');
    await says(two, 'Another device has just entered this for Ann, and it counts once.');

    await tap(two, '350');
    await tap(one, '300=');
    await shows(two, 500, 300);
    await tap(two, '=');
    await says(two, 'Another device changed the turn while you typed');

    await tap(one, 'x');
    await two.getByText('Ben’s turn').waitFor();
    await tap(two, 'x');
    await says(two, 'Another device has just entered this for Ann');

    network.drop();
    await tap(two, '200= 100=');
    await tap(one, '200=');
    await until(async () => (await statedIn(id)).length === 4);
    network.restore();
    await says(two, 'Another device had already entered that, and it counts once.');
    await shows(one, 600, 500);

    network.drop();
    await tap(two, '600= 700=');
    await tap(one, '650=');
    await until(async () => (await statedIn(id)).length === 6);
    network.restore();
    await two.getByText('these entries were not made').waitFor();
    await shows(two, 600, 1150);
    expect(await statedIn(id)).toEqual(['Ann 500', 'Ben 300', 'Ann 0', 'Ben 200', 'Ann 100', 'Ben 650']);
  });

  test('a phone follows its table from before the start to the end of the night', async () => {
    const { cup, codes } = await clubNight(suite.ada, 'KNOCKOUT');
    const [{ page: one }, { page: two }] = [await scan(codes[0]), await scan(codes[1])];
    await one.clock.install();
    await says(one, 'The tournament has not started.');
    await cup.start();
    await one.getByText('Round 1, table 1', { exact: true }).waitFor();
    await keypad(one).waitFor();
    for (const name of ['Players', 'End the game', 'Hand over'])
      expect(await button(one, name).count()).toBe(0);
    await tap(two, '4000=');
    await says(two, 'The next round is not paired yet.');
    await tap(one, '4000=');
    await says(two, 'Table 2 is not in use in this round.');
    await says(one, 'The next game at table 1 is ready.');
    const { y, height } = (await button(one, 'Reopen').boundingBox())!;
    expect(y + height).toBeLessThanOrEqual(SMALL_PHONE.viewport.height);
    await expectFitAndAccessible(one);

    await press(one, 'Reopen');
    await one.clock.runFor(60_000);
    await press(one, 'Reopen it');
    await tap(one, '400= 4000=');
    const [{ gameId: final }] = await cup.games(2, 1);
    await says(one, 'The next game at table 1 is ready.');
    expect(await totals(one)).toEqual([400, 4000]);
    await one.clock.runFor(20_000);
    await one.waitForURL(`**/games/${final}`);
    await keypad(one).waitFor();
    await tap(one, '4000=');
    for (const page of [one, two]) await says(page, 'The tournament is over.');
  });

  test.each([6, 15, 30])(
    'the cards of %i tables print on one page, and their phones share an address',
    async (tables) => {
      const names = Array.from({ length: 2 * tables }, (_, index) => `Player ${index}`);
      const { cup, codes } = await clubNight(suite.ada, 'SWISS', names);
      const { page } = await visit(`${suite.server.url}/tournaments/${cup.id}/cards`, signedInAs(suite.ada));
      await page.getByRole('heading', { name: `Table ${tables}` }).waitFor();
      expect(await page.locator('li code').allTextContents()).toEqual(codes);
      for (const format of ['A4', 'Letter']) {
        const pdf = await page.pdf({
          format,
          margin: { top: '1cm', right: '1cm', bottom: '1cm', left: '1cm' },
        });
        expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
      }
      if (tables > 6) return;
      await expectFitAndAccessible(page);
      await press(page, 'Replace the code of table 2');
      await press(page, 'Replace it');
      await page.getByText(codes[1]).waitFor({ state: 'detached' });
      const printed = await page.locator('li code').allTextContents();
      expect(printed.toSpliced(1, 1)).toEqual(codes.toSpliced(1, 1));
      await cup.start();
      for (const code of printed) await tap((await scan(code)).page, '500=');
      await until(async () => {
        const { games } = await cup.read('games { position { seats { score } } }');
        return games.every(({ position }) => position.seats[0].score === 500);
      });
    },
  );

  test('a phone goes at once to the game that takes the place of its own', async () => {
    const names = ['Ann', 'Ben', 'Cy', 'Di', 'Eve', 'Flo', 'Gus', 'Hal'];
    const { cup, codes } = await clubNight(suite.ada, 'ROTATION', names, { tableSize: 4 });
    await cup.start();
    const [here, there] = await cup.games(1, 2);
    const { page } = await scan(codes[0]);
    await keypad(page).waitFor();
    const [first, second] = [here.players[0], there.players[0]];
    await suite.ada.call('swapEntrants', {
      id: cup.id,
      round: 1,
      first: first.id,
      second: second.id,
      commandId: 'swap',
    });
    await sheet(page).getByText(second.name, { exact: true }).waitFor();
    await tap(page, '500=');
    await shows(page, 500, 0, 0, 0);
    expect(codes).toHaveLength(2);
  });
});
