import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { until } from '../faults/waiting.js';
import { Api } from '../support/api.js';
import { describeInChromium, expectFitAndAccessible, useBrowser } from '../support/browser.js';
import { newClub } from '../support/club.js';
import { TestServer } from '../support/server.js';
import { follow, holding, press } from '../support/shell.js';
import { PHONE } from '../support/table.js';

const statusesOf = async (player: Api) =>
  (await player.request('{ me { games { nodes { position { status } } } } }')).me.games.nodes.map(
    ({ position }) => position.status,
  );

describeInChromium('when the network slips', () => {
  const visit = useBrowser();
  let server;

  beforeAll(async () => (server = await TestServer.start()));
  afterAll(() => server?.stop());

  async function installed(path, player: Api) {
    const { page } = await visit(server.url + path, {
      ...PHONE,
      serviceWorkers: 'allow',
      ...holding(player),
    });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    return page;
  }

  test('a club lists its sheets on the device, and a refusal shows on the game’s own page', async () => {
    const ada = await Api.signUp(server, 'Ada');
    const { clubId } = await newClub(ada, ['Ann', 'Ben']);
    const page = await installed(`/clubs/${clubId}`, ada);
    await page.getByRole('button', { name: 'Next game' }).waitFor();
    await page.context().route('**/graphql', (route) => route.abort());
    await page.reload();
    await page.getByRole('link', { name: 'Ada', exact: true }).waitFor();
    await press(page, 'Next game');
    await press(page, 'Start');
    for (const points of [3000, 600]) {
      await page.getByRole('textbox', { name: 'Points' }).waitFor();
      await page.waitForTimeout(400);
      await page.keyboard.type(`${points}\n`);
    }
    const sheet = page.url();
    await page.goto(`${server.url}/clubs/${clubId}`);
    await page.getByRole('region', { name: 'On this device' }).getByRole('link').waitFor();
    await press(page, 'Next game');
    await follow(page, 'Go on with it');
    await press(page, 'End the game');
    await press(page, 'End it');
    await page.getByText('This game is kept here').waitFor();

    await ada.call('closeClub', { clubId });
    await page.context().unroute('**/graphql');
    await page.evaluate(`dispatchEvent(new Event('online'))`);
    await page.getByText('The server did not take this game.').waitFor();
    expect(await page.getByText('This game is kept here').count()).toBe(0);
    await page.getByRole('button', { name: 'Keep it without the club' }).dblclick({ delay: 60 });
    await until(async () => (await statusesOf(ada)).length > 0);
    await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes('device-game')));
    expect([page.url(), await statusesOf(ada)]).toEqual([sheet, ['FINISHED']]);

    await page.context().route('**/graphql', (route) => route.abort());
    await page.reload();
    await page.getByText('The game could not be loaded').waitFor();
    await page.getByRole('link', { name: 'Watch the replay' }).waitFor();
  });

  test.each([
    ['never arrives', []],
    ['loses its answer', ['FINISHED']],
  ])('if createGame %s, the game runs on the device and nothing is left waiting', async (_, left) => {
    const ada = await Api.signUp(server);
    const page = await installed('/', ada);
    let silent = false;
    await page.context().route('**/graphql', async (route) => {
      const creates = route.request().postData()?.includes('createGame');
      silent ||= creates;
      if (!silent) await route.continue();
      else if (creates && left.length > 0) await route.fetch();
    });
    await press(page, 'Start Game');
    await page.getByText('On this device').waitFor({ timeout: 10_000 });
    silent = false;
    await page.goto(server.url);
    await until(async () => (await statusesOf(ada)).join() === left.join());
    expect(await page.getByRole('region', { name: 'Your unfinished games' }).count()).toBe(0);
  });

  test('the daily five speaks only of the move that was chosen, and a history fits a phone', async () => {
    const ada = await Api.signUp(server);
    const page = await installed('/daily', ada);
    const choices = page.getByRole('group', { name: 'Your try' }).getByRole('button');
    const verdicts: string[] = [];
    for (let place = 0; !verdicts.at(-1)?.startsWith('Best move'); place++) {
      await page.evaluate(
        `Object.keys(localStorage).filter((key) => key.includes('daily')).forEach((key) => localStorage.removeItem(key))`,
      );
      await page.reload();
      await choices.nth(place).click();
      verdicts.push((await page.getByRole('group', { name: 'Verdict' }).textContent())!);
    }
    expect(verdicts.at(-1)).not.toMatch(/After the keep|then roll:.*A bank/);
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(`${server.url}/players/${(await ada.request('{ me { id } }')).me.id}?from=2026-01-01`);
    await page.getByLabel('From').scrollIntoViewIfNeeded();
    await expectFitAndAccessible(page);
  });
});
