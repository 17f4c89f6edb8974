import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { idsOf } from '../api/setup.js';
import { until } from '../faults/waiting.js';
import { Api } from '../support/api.js';
import { describeInChromium, expectFitAndAccessible, HOME_HOST, useBrowser } from '../support/browser.js';
import { newClub } from '../support/club.js';
import { TestServer } from '../support/server.js';
import { follow, holding, press, tokenIn } from '../support/shell.js';
import { byKeyboard, hurry, PHONE, playOut, rollButton, says } from '../support/table.js';

const idIn = (page) => new URL(page.url()).pathname.split('/')[2];
const historyOf = async (player: Api) =>
  idsOf((await player.request('{ me { games { nodes { id } } } }')).me.games);

async function choose(page, choices) {
  await page.evaluate((kept) => {
    localStorage.setItem('rollbook.choices', 'wimpout');
    localStorage.setItem('rollbook.choices.wimpout', JSON.stringify(kept));
  }, choices);
  await page.goto(new URL('/', page.url()).href);
}

async function score(page, ...turns) {
  for (const points of turns) {
    await page.getByRole('textbox', { name: 'Points' }).waitFor();
    await page.waitForTimeout(400);
    await page.keyboard.type(`${points}\n`);
  }
}

describeInChromium('with no server', () => {
  const visit = useBrowser();
  let server;

  beforeAll(async () => (server = await TestServer.start()));
  afterAll(() => server?.stop());

  /** One visit, and then the server stops until `work` is done. */
  async function afterOneVisit(path, options, work) {
    const { page } = await visit(server.url + path, { ...PHONE, serviceWorkers: 'allow', ...options });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await server.halt();
    await work(page).finally(() => server.resume());
    return page;
  }

  test('a newcomer plays the best computer, through a reload, studies the game, and it joins their history', async () => {
    let id;
    const page = await afterOneVisit('/', {}, async (page) => {
      await choose(page, { houseRules: {}, opponents: [{ kind: 'BOT', level: 'MASTER' }] });
      await press(page, 'Start Game');
      await page.getByText('On this device').waitFor();
      id = idIn(page);
      await page.keyboard.press('Escape');
      await page.locator('[aria-keyshortcuts=r]:not([aria-disabled=true])').click();
      await page.goto(server.url);
      await expectFitAndAccessible(page);
      await page.locator(`a[href="/games/${id}"]`).click();
      await rollButton(page).waitFor();
      await hurry(page);
      await playOut(page, byKeyboard);
      await says(page, /wins/);
      await follow(page, 'Watch the replay');
      await page.locator('.seat-summaries').waitFor();
      await page.getByText('The player’s own device threw these dice').waitFor();
      await page.goto(`${server.url}/practice`);
      await page.getByRole('group', { name: 'Your try' }).waitFor();
      await page.goto(`${server.url}/description`);
      await page.getByText('Flaming Sun').first().waitFor();
      await page.goto(server.url);
    });
    await page.evaluate(`dispatchEvent(new Event('online'))`);
    await page
      .getByRole('region', { name: 'Your finished games' })
      .getByText('dice thrown on a device')
      .waitFor();
    const player = new Api(server, await tokenIn(page));
    expect(await historyOf(player)).toEqual([id]);
    expect(await page.getByRole('region', { name: 'On this device' }).count()).toBe(0);
    // It has left the device's games, and its replay still opens.
    await server.halt();
    await page.goto(`${server.url}/games/${id}/replay`).finally(() =>
      page
        .locator('.seat-summaries')
        .waitFor()
        .finally(() => server.resume()),
    );
  });

  test('an organiser keeps a club’s sheets, puts a slip right, and they count', async () => {
    const ada = await Api.signUp(server);
    const club = await newClub(ada, ['Ann', 'Ben']);
    const page = await afterOneVisit(`/clubs/${club.clubId}`, holding(ada), async (page) => {
      await page.goto(`${server.url}/clubs`);
      await follow(page, 'Fridays');
      await press(page, 'Next game');
      await press(page, 'Start');
      await score(page, 3000, 600);
      await press(page, 'End the game');
      await press(page, 'End it');
      await press(page, 'Reopen');
      await press(page, 'Reopen it');
      await page.locator('.score-line', { hasText: 'Ann’s turn' }).waitFor();
      expect(await page.getByRole('dialog').count()).toBe(0);
      await score(page, 0, 3000);
      await press(page, 'End the game');
      await press(page, 'End it');
      const first = page.url();
      await press(page, 'Play again');
      await page.waitForURL((url) => url.href !== first);
      await score(page, 700, 500);
      await page.goto(server.url);
      await press(page, 'End Game');
      await press(page, 'End it');
      await says(page, 'Ann wins with 700');
    });
    await page.reload();
    await until(async () => (await club.read('games { nodes { id } }')).games.nodes.length === 2);
    expect(await club.standings()).toEqual(['Ben 2 1 4100', 'Ann 2 1 3700']);
  });

  test('the daily five is played, kept and shared', async () => {
    await afterOneVisit('/', { permissions: ['clipboard-read', 'clipboard-write'] }, async (page) => {
      await follow(page, 'Play today’s five');
      for (let position = 1; position <= 5; position++) {
        if (position === 3) await page.reload();
        await page.getByText(`Position ${position} of 5`).waitFor();
        await page.getByRole('group', { name: 'Your try' }).getByRole('button').first().click();
        await page.getByText('The obvious move').waitFor();
        if (position === 1) await expectFitAndAccessible(page);
        await press(page, 'Next');
      }
      await press(page, 'Copy the result');
      expect(await page.evaluate('navigator.clipboard.readText()')).toMatch(
        /^Rollbook daily five, [\d-]+\n[🟩⬛]{5} \d\/5\nhttp\S+\/daily$/u,
      );
      await expectFitAndAccessible(page);
      await page.goto(server.url);
      await page.getByText('1 day in a row').waitFor();
    });
  });

  test('on plain HTTP the page says what is needed', async () => {
    const { page } = await visit(server.url.replace('127.0.0.1', HOME_HOST), { serviceWorkers: 'allow' });
    await follow(page, 'Get the app');
    await page.getByRole('heading', { name: 'This needs HTTPS' }).waitFor();
    await page.goBack();
    await press(page, 'Start Game');
    await rollButton(page).waitFor();
  });
});
