import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Api, BOT, LOCAL, OPEN } from '../support/api.js';
import { describeInChromium, expectAccessible, useBrowser } from '../support/browser.js';
import { TestServer } from '../support/server.js';
import { follow, gameReached, holding, press } from '../support/shell.js';

describeInChromium('the menu and the set-up', () => {
  const visit = useBrowser();
  let server;

  beforeAll(async () => {
    server = await TestServer.start();
  });
  afterAll(() => server?.stop());

  test('a newcomer plays Cosmic Wimpout against the computer with one double click, once', async () => {
    const { page } = await visit(server.url);
    const menu = page.getByRole('navigation', { name: 'Menu' }).locator('a, button');
    await menu.first().waitFor();
    expect(await menu.allTextContents()).toEqual([
      'Start Game',
      'Game Description',
      'Change Difficulty',
      'View Scores',
      'End Game',
    ]);
    await menu.first().dblclick();
    const game = await gameReached(page);
    expect(game).toMatchObject({
      preset: 'wimpout-300',
      houseRules: null,
      mySeats: [0],
      position: { seats: [LOCAL, BOT] },
    });
    expect(game.position.status).not.toBe('WAITING');
    expect((await new Api(server).request('{ games { nodes { id } } }')).games.nodes).toEqual([
      { id: game.id },
    ]);
  });

  test.each(['en', 'es', 'de'])(
    'all five choices are on the first screen of a phone, in %s',
    async (locale) => {
      const { page } = await visit(server.url, { locale });
      for (const screen of [640, 720, 740, 816, 864]) {
        await page.setViewportSize({ width: 360, height: screen });
        const { y, height } = (await page.locator('nav.main-menu').boundingBox())!;
        expect(y + height).toBeLessThanOrEqual(screen);
      }
    },
  );

  test('Farkle is solo Rookie, by keyboard alone, with a forgotten token and damaged choices', async () => {
    const { page } = await visit(server.url, holding(new Api(server, 'forgotten')));
    await page.evaluate(`localStorage.setItem('rollbook.choices.farkle', '{"opponents":7}')`);
    await page.getByRole('radio', { name: 'Farkle' }).waitFor();
    for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'ArrowRight', 'Tab', 'Tab', 'Enter'])
      await page.keyboard.press(key);
    expect(await gameReached(page)).toMatchObject({
      preset: 'farkle-rookie',
      position: { status: 'PLAYING', seats: [LOCAL] },
    });
  });

  test('choices are remembered, and reach the description and the game', async () => {
    const { page } = await visit(server.url);
    await follow(page, 'Change Difficulty');
    await page.getByRole('radio', { name: 'Farkle', exact: true }).check();
    await page.getByRole('radio', { name: /^Roller/ }).check();
    await page.getByLabel('Goal', { exact: true }).fill(' 7,500 ');
    await page.getByText('House rules', { exact: true }).click();
    await page.getByLabel('Three pairs').fill('650');
    await page.getByLabel('Farkle penalty').uncheck();
    await page.getByLabel('Ending').selectOption('IMMEDIATE');
    await press(page, 'Add an opponent');
    await page.getByLabel('Scorekeeper mode').check();
    await page.getByLabel('Seat 2 name').fill('Bo');
    await press(page, 'Add an opponent');
    await page.getByLabel('Seat 3', { exact: true }).selectOption('Invited player');
    await page.getByLabel('Unlisted').check();
    await expectAccessible(page);

    await page.goto(server.url);
    await follow(page, 'Game Description');
    const { description } = await new Api(server).request(
      '{ description(preset: "farkle-roller", houseRules: { target: 7500, penalty: null, ending: IMMEDIATE }) }',
    );
    const paragraphs = page.getByRole('region', { name: 'Description' }).getByText(/\w/);
    await paragraphs.first().waitFor();
    expect((await paragraphs.allTextContents()).join('\n\n')).toBe(description);
    expect(await page.getByRole('row', { name: /^Three pairs/ }).textContent()).toContain('650');

    await press(page, 'Start Game');
    const game = await gameReached(page);
    expect(game.houseRules).toEqual({ target: 7500, threePairs: 650, penalty: null, ending: 'IMMEDIATE' });
    expect(game).toMatchObject({
      preset: 'farkle-roller',
      dice: 'TABLE',
      listed: false,
      position: { status: 'WAITING', seats: [{ name: 'Guest' }, { ...LOCAL, name: 'Bo' }, OPEN] },
    });
  });

  test('a house rule out of bounds says why, and starts nothing', async () => {
    const { page, requests } = await visit(`${server.url}/setup`);
    for (const typed of ['', '1.5', 'lots', '5001']) {
      await page.getByLabel('Goal', { exact: true }).fill(typed);
      await press(page, 'Start Game');
      await page.getByText('Goal must be a whole number from 1 to 5000.').waitFor();
      expect(await page.locator(':focus').getAttribute('aria-invalid')).toBe('true');
    }
    expect(requests.filter((url) => url.endsWith('/graphql'))).toEqual([]);
    await press(page, 'Use the standard rules');
    expect(await page.getByLabel('Goal', { exact: true }).inputValue()).toBe('300');
  });

  test('Start Game says when the server is away, and works once it is back', async () => {
    const { page } = await visit(`${server.url}/setup`);
    await page.getByRole('button', { name: 'Start Game' }).waitFor();
    await page.context().setOffline(true);
    await press(page, 'Start Game');
    expect(await page.getByRole('alert').textContent()).toContain('No Rollbook server answers');
    await page.context().setOffline(false);
    await press(page, 'Start Game');
    expect((await gameReached(page)).mySeats).toEqual([0]);
  });

  test('a page whose script cannot be fetched says so, and can be tried again', async () => {
    const { page } = await visit(server.url);
    await page.route('**/replay-*.js', (route) => route.abort());
    await follow(page, 'Open a record file');
    expect(await page.getByRole('alert').textContent()).toContain('could not be loaded');
    await page.unrouteAll();
    await press(page, 'Try again');
    await page.getByText('Choose a file').waitFor();
  });

  test('End Game says when there is none', async () => {
    const { page } = await visit(server.url);
    await press(page, 'End Game');
    await page.getByRole('dialog').getByText('You have no unfinished game to end.').waitFor();
  });

  test('End Game asks, then ends the newest game and no other', async () => {
    const [ada, bo] = [await Api.signUp(server), await Api.signUp(server, 'Bo')];
    const shared = await ada.begin({ seats: [LOCAL, LOCAL, LOCAL] });
    const { id: joined } = await bo.create({ seats: [LOCAL, OPEN] });
    await ada.lobby('joinGame', joined);
    const { id: hosted } = await ada.create({ seats: [LOCAL, OPEN] });
    const statuses = () =>
      Promise.all([shared, joined, hosted].map(async (id) => (await ada.game(id)).position.status));
    const { page } = await visit(server.url, holding(ada));

    await press(page, 'End Game');
    await page.getByText('Call this game off?').waitFor();
    await expectAccessible(page);
    await press(page, 'Keep playing');
    expect(await statuses()).toEqual(['PLAYING', 'WAITING', 'WAITING']);

    for (const [verb, said, after] of [
      ['Call it off', 'The game is called off.', ['PLAYING', 'WAITING', 'FINISHED']],
      ['Leave', 'You left the game.', ['PLAYING', 'WAITING', 'FINISHED']],
      ['Resign', 'You resigned.', ['FINISHED', 'WAITING', 'FINISHED']],
    ] as const) {
      await press(page, 'End Game');
      await press(page, verb);
      await page.getByText(said).waitFor();
      expect(await statuses()).toEqual(after);
      await press(page, 'Close');
    }
    expect((await ada.game(joined)).mySeats).toEqual([]);
    await page.getByText('Your unfinished games').waitFor({ state: 'detached' });
  });
});
