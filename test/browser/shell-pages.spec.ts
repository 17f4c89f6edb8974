import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Api, BOT, LOCAL, OPEN, playToEnd } from '../support/api.js';
import {
  describeInChromium,
  expectFitAndAccessible,
  expectNoSidewaysScroll,
  useBrowser,
} from '../support/browser.js';
import { TestServer } from '../support/server.js';
import { follow, gameReached, holding, press, tokenIn, unfoldTokens } from '../support/shell.js';

const NAME = `<b>x</b>${'W'.repeat(32)}`;

async function linksIn(page, name) {
  const links = page.getByRole('region', { name, exact: true }).getByRole('link');
  await links.first().waitFor();
  return links.evaluateAll((all) => all.map((link) => link.getAttribute('href')));
}

describeInChromium('the pages around the table', () => {
  const visit = useBrowser();
  let server, ada, won, live, open, unlisted;

  beforeAll(async () => {
    server = await TestServer.start();
    ada = await Api.signUp(server, NAME);
    won = await ada.begin({ preset: 'farkle-tavern' });
    await playToEnd(won, [ada]);
    // More than a page of them, so that they would hide the finished game.
    for (let count = 0; count < 13; count += 1)
      await ada.lobby('leaveGame', (await ada.create({ seats: [LOCAL, OPEN] })).id);
    live = await ada.begin();
    unlisted = await ada.begin({ listed: false });
    open = (await ada.create({ seats: [LOCAL, OPEN] })).id;
  });
  afterAll(() => server?.stop());

  test('the welcome offers unfinished games, and finished ones that were not called off', async () => {
    const { page } = await visit(server.url, holding(ada));
    expect(await linksIn(page, 'Your unfinished games')).toEqual(
      [open, unlisted, live].map((id) => `/games/${id}`),
    );
    expect(await linksIn(page, 'Your finished games')).toEqual([`/games/${won}/replay`]);
    expect(await page.getByRole('link', { name: 'Open a record file' }).getAttribute('href')).toBe('/replay');
  });

  test('an unknown address says so, and leads back to the menu', async () => {
    const { page } = await visit(`${server.url}/no/such/page`);
    await page.getByRole('heading', { name: 'No such page' }).waitFor();
    await page.getByRole('link', { name: 'Menu' }).click();
    await page.getByRole('button', { name: 'Start Game' }).waitFor();
  });

  test('a page that throws says so under the masthead, and leads on', async () => {
    const { page } = await visit(server.url);
    // The page cannot draw a player who has no statistics.
    await page.route('**/graphql', (route) =>
      route.request().postData()?.includes('query Player(')
        ? route.fulfill({ json: { data: { player: { id: ada.id, name: 'Ada', stats: null } } } })
        : route.continue(),
    );
    const failure = page.getByRole('heading', { name: 'This page could not be shown' });
    await page.goto(`${server.url}/players/${ada.id}`);
    await failure.waitFor();
    await page.getByRole('banner').getByRole('link', { name: 'Lobby' }).click();
    expect(await linksIn(page, 'Live games')).toContain(`/games/${live}`);

    await page.goBack();
    await failure.waitFor();
    await page.unroute('**/graphql');
    await press(page, 'Try again');
    await page.getByRole('heading', { name: NAME }).waitFor();
  });

  test('the lobby shows listed games, and a new one without a reload', async () => {
    const { page } = await visit(`${server.url}/lobby`);
    expect(await linksIn(page, 'Open games')).toEqual([`/games/${open}`]);
    expect(await linksIn(page, 'Live games')).toEqual([`/games/${live}`]);
    const { id } = await (await Api.signUp(server, 'Bo')).create({ seats: [LOCAL, OPEN] });
    await page.locator(`a[href="/games/${id}"]`).waitFor();
  });

  test("high scores lead to a player's statistics and history", async () => {
    const { stats } = (await ada.request('{ me { stats { turns bestTurn } } }')).me;
    const { page } = await visit(server.url);
    await follow(page, 'View Scores');
    await page.getByLabel('Game and difficulty').selectOption('farkle-tavern');
    expect(await linksIn(page, 'Solo')).toEqual([`/players/${ada.id}`, `/games/${won}/replay`]);
    expect(await page.getByRole('cell').last().textContent()).toBe(String(stats.turns));
    await follow(page, NAME);
    expect(await linksIn(page, 'History')).toEqual([
      `/games/${open}`,
      `/games/${live}`,
      `/games/${won}/replay`,
    ]);
    expect(await page.getByRole('definition').allTextContents()).toEqual([
      '1',
      '1',
      String(stats.turns),
      expect.stringMatching(/^\d+%$/),
      stats.bestTurn.toLocaleString('en'),
    ]);
    await page.goto(`${server.url}/players/nobody`);
    expect(await page.getByRole('alert').textContent()).toContain('No such player');
  });

  test('a newcomer takes a name and carries it to another browser', async () => {
    const { page } = await visit(`${server.url}/me`);
    await page.getByLabel('Your name').fill('x'.repeat(41));
    await press(page, 'Rename');
    expect(await page.getByRole('alert').textContent()).toContain('40');
    await page.getByLabel('Your name').fill(' Cy ');
    await press(page, 'Rename');
    await page.getByRole('link', { name: 'Cy', exact: true }).waitFor();
    const old = await tokenIn(page);
    expect(await page.content()).not.toContain(old);
    await unfoldTokens(page);
    await press(page, 'Show my token');
    await press(page, 'Replace it');
    await press(page, 'Replace');
    await page.waitForFunction((was) => document.querySelector('[readonly]')?.value.replace(was, ''), old);
    await expect(new Api(server, old).request('{ me { id } }')).rejects.toMatchObject({
      code: 'UNAUTHENTICATED',
    });
    const token = await tokenIn(page);
    expect(await page.getByLabel('Command for the terminal').inputValue()).toBe(
      `rollbook play --server ${server.url} --token ${token}`,
    );

    const { page: other } = await visit(await page.getByLabel('Link for another browser').inputValue());
    await other.getByText('You now play as Cy').waitFor();
    expect([other.url(), await tokenIn(other)]).toEqual([`${server.url}/`, token]);
  });

  test('a token replaces a player only when it is good and they agree', async () => {
    const di = await Api.signUp(server, 'Di');
    const { page } = await visit(`${server.url}/me`, holding(di));
    await unfoldTokens(page);
    for (const [pasted, answer, kept] of [
      ['wrong…', 'Close', di.token],
      [ada.token, 'Stay as I am', di.token],
      [` ${server.url}/#token=${ada.token} `, 'Switch', ada.token],
    ]) {
      await page.getByLabel('Bring a player from elsewhere').fill(pasted);
      await press(page, 'Use it');
      await press(page, answer);
      expect([page.url(), await tokenIn(page)]).toEqual([`${server.url}/me`, kept]);
    }
    await page.getByRole('heading', { name: NAME }).waitFor();
  });

  /** A player on a phone, for whom each load is a first one and must be within the budget for script, as the server sends it. */
  async function firstLoads() {
    const { page, requests } = await visit(`${server.url}/health/ready`, {
      ...holding(ada),
      viewport: { width: 360, height: 740 },
    });
    // Routing turns the cache off.
    await page.context().route('**/*.js', (route) => route.continue());
    const sizes = new Map<string, number>();
    async function load(path, meanwhile = async () => {}) {
      requests.length = 0;
      await page.goto(server.url + path);
      await meanwhile();
      // Lazy scripts and the worker count too.
      await page.waitForLoadState('networkidle');
      let bytes = 0;
      for (const url of new Set(requests.filter((address) => address.endsWith('.js')))) {
        if (!sizes.has(url))
          sizes.set(
            url,
            Number(
              (await fetch(url, { headers: { 'accept-encoding': 'br, gzip' } })).headers.get(
                'content-length',
              ),
            ),
          );
        bytes += sizes.get(url)!;
      }
      expect({ path, bytes, within: bytes > 0 && bytes <= 200_000 }).toEqual({ path, bytes, within: true });
    }
    return { page, load };
  }

  test('each page loads at most 200 kB, fits 360 px, passes axe in the light and the dark, and keeps a name as text', async () => {
    const { page, load } = await firstLoads();
    for (const [path, last] of [
      ['/', 'a[href$="/replay"] bdi'],
      ['/setup', '.seat-rows select'],
      ['/description', '.prose p + p'],
      ['/lobby', '[aria-label="Live games"] bdi'],
      ['/scores?preset=farkle-tavern', 'table bdi'],
      [`/players/${ada.id}`, '[aria-label=History] bdi'],
      ['/me', 'text=Download'],
      ['/advice', '.alternatives'],
    ])
      await load(path, async () => {
        await page.locator(last).first().waitFor();
        await page.getByRole('banner').getByText(NAME).waitFor();
        expect(await page.locator('b').allTextContents()).toEqual(path === '/setup' ? ['Pip.'] : []);
        await expectFitAndAccessible(page);
      });
  });

  test('the table and the replays load at most 200 kB, and fit 360 px with a long name', async () => {
    const { page, load } = await firstLoads();
    for (const [path, last] of [
      [`/games/${live}`, '[aria-keyshortcuts=r]'],
      [`/games/${won}/replay`, '.seat-summaries'],
      ['/replay', 'text=Choose a file'],
    ])
      await load(path, async () => {
        await page.locator(last).waitFor();
        await expectNoSidewaysScroll(page);
      });
  });

  test('the lobby starts a game between two bots', async () => {
    const { page } = await visit(`${server.url}/lobby`);
    await press(page, 'Watch the computer play');
    const { position } = await gameReached(page);
    expect(position.seats).toMatchObject([BOT, BOT]);
    expect(position.status).not.toBe('WAITING');
  });
});
