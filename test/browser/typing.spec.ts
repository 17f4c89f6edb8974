import { expect, test } from '@jest/globals';
import { useServer } from '../api/setup.js';
import { Api, LOCAL, OPEN } from '../support/api.js';
import { describeInChromium, useBrowser } from '../support/browser.js';
import { region } from '../support/replay-page.js';
import { follow, gameReached, holding, press } from '../support/shell.js';

describeInChromium('what is typed is what is meant', () => {
  const visit = useBrowser();
  const suite = useServer();
  const open = async (path: string, options = {}) => (await visit(suite.server.url + path, options)).page;
  const summary = (page) => page.locator('.welcome p a').innerText();

  test('advice says what it understood', async () => {
    const page = await open('/advice');
    for (const [search, words] of [
      [
        'points=350&dice=3&score=1,000&others=50,350',
        'You have 1,000, and your 2 opponents have 50 and 350.',
      ],
      ['points=350&dice=3&score=2.500&others=0,500', 'You have 2,500, and your 2 opponents have 0 and 500.'],
      ['points=350&dice=3&score=500&others=9,500', 'You have 500, and your opponent has 9,500.'],
      ['preset=wimpout-300&points=20&faces=5+10+3', 'a throw of 5, 3, 10 (the last 10 is the Sun die’s)'],
      ['preset=wimpout-300&points=20&faces=3+3+3', 'a throw of 3, 3, 3 (without the Sun die)'],
      ['preset=nope', 'There is no game called “nope”.'],
    ]) {
      await page.goto(`${suite.server.url}/advice?${search}`);
      await region(page, 'Advice').getByText(words).waitFor();
    }
  });

  test('the dice count follows the faces, and Ask works again after a network failure', async () => {
    const page = await open('/advice');
    await page.getByLabel('Faces thrown').fill('1 5');
    expect(await page.getByLabel('Dice in hand').inputValue()).toBe('2');
    await page.route('**/graphql', (route) => route.abort());
    await press(page, 'Ask');
    await page.getByRole('alert').waitFor();
    await page.unrouteAll();
    await press(page, 'Ask');
    await region(page, 'Advice').getByText('a throw of 1, 5').waitFor();
  });

  test('a half-typed goal is not kept, and other changes are', async () => {
    const page = await open('/setup');
    await page.getByRole('radio', { name: 'Farkle', exact: true }).check();
    const goal = page.getByLabel('Goal', { exact: true });
    await goal.fill('5000');
    await goal.blur();
    await goal.press('End');
    for (let count = 0; count < 4; count++) await goal.press('Backspace');
    await page.getByLabel('Unlisted').check();
    await follow(page, 'Menu');
    expect(await summary(page)).toMatch(/goal 5,000 .* unlisted/);
  });

  test("ticking the penalty off and on leaves Rookie's", async () => {
    const page = await open('/setup');
    await page.getByRole('radio', { name: 'Farkle', exact: true }).check();
    for (const reload of [false, true]) {
      await page.getByText('House rules', { exact: true }).click();
      await page.getByLabel('Farkle penalty').uncheck();
      if (reload) await page.reload().then(() => page.getByText('House rules', { exact: true }).click());
      await page.getByLabel('Farkle penalty').check();
      expect(await page.locator('.start-bar p').innerText()).not.toContain('house rules');
      await page.reload();
    }
  });

  test('Host a game keeps its open seat in either game, and leaves the menu as it was', async () => {
    const page = await open('/');
    const before = await summary(page);
    await follow(page, 'Lobby');
    await press(page, 'Host a game');
    await page.getByRole('radio', { name: 'Farkle', exact: true }).check();
    await page.getByLabel('Unlisted').check();
    await press(page, 'Start Game');
    expect(await gameReached(page)).toMatchObject({
      preset: 'farkle-rookie',
      position: { seats: [LOCAL, OPEN] },
    });
    await follow(page, 'Rollbook');
    expect(await summary(page)).toBe(before);
  });

  test('a waiting room takes names, says what that does, and shows them to the others', async () => {
    const [host, guest] = [await Api.signUp(suite.server, 'Guest'), await Api.signUp(suite.server, 'Bo')];
    const { id } = await host.create({ seats: [LOCAL, OPEN, OPEN] });
    const [page, other] = [
      await open(`/games/${id}`, holding(host)),
      await open(`/games/${id}`, holding(guest)),
    ];
    await other.getByText('A new name shows in all your games, past ones too.').waitFor();
    await other.getByLabel('Your name').fill('\u2800');
    await press(other, 'Join the game');
    expect(await other.getByRole('alert').innerText()).toBe(
      'A name must have a letter, digit or symbol that can be seen.',
    );
    await page.getByLabel('Your name').fill('Hal');
    await press(page, 'Save name');
    for (const each of [page, other])
      await each.getByRole('list', { name: 'Seats' }).getByText('Hal').waitFor();
  });
});
