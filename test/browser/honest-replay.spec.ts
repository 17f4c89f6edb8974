import { expect, test } from '@jest/globals';
import { useServer } from '../api/setup.js';
import { copyOf, forge } from '../audit/forge.js';
import { BOT, cautious, LOCAL, playToEnd } from '../support/api.js';
import { describeInChromium, HOME_HOST, secondTab, useBrowser } from '../support/browser.js';
import { useNetworks } from '../support/network.js';
import { drop, pick, press, region, step, verdicts } from '../support/replay-page.js';
import { signedInAs } from '../support/table.js';

describeInChromium('an honest game never fails, and a forged one never looks fine', () => {
  const visit = useBrowser();
  const networkTo = useNetworks();
  const suite = useServer();
  const outcome = (page) => page.locator('.tools .verdict').innerText();

  /** Makes a move, and waits until the table in `page` has kept its hash. */
  async function moveInView(page, id: string) {
    const [name, details] = cautious((await suite.ada.game(id)).position.turn);
    const { hash } = (await suite.ada.move(name, id, details)).events.at(-1);
    await page.waitForFunction(
      ([id, hash]) => localStorage.getItem(`rollbook.game.${id}`)?.includes(hash),
      [id, hash],
    );
  }

  test('a file saved in mid-play is sound so far, but not if it is changed or given an ending', async () => {
    const { ada, server } = suite;
    const id = await ada.begin();
    const { page } = await visit(`${server.url}/games/${id}`, signedInAs(ada));
    await moveInView(page, id);
    const saved = await ada.record(id);
    await moveInView(page, id);
    await page.goto(`${server.url}/replay`);
    await pick(page, saved, 'early.json');
    expect([(await verdicts(page)).at(-1), await outcome(page)]).toEqual(['Match', 'Sound so far']);
    expect(await region(page, 'Audit').innerText()).toContain('this file is an earlier copy');

    await pick(
      page,
      forge(saved, (events) => (events[0].data.listed = false)),
      'changed.json',
    );
    expect([(await verdicts(page)).at(-1), await outcome(page)]).toEqual(['Differ', 'Audit failed']);
    await pick(
      page,
      forge(saved, (events) => events.splice(1, Infinity, { ...events[0], type: 'GameEnded' })),
      'ended.json',
    );
    expect((await verdicts(page)).at(-1)).toBe('Differ');
  });

  test("a live game's replay is sound when another tab sees a move while the record is on its way", async () => {
    const id = await suite.ada.begin();
    const network = await networkTo(suite.server);
    const { page: table } = await visit(`${network.url}/games/${id}`, network.signedInAs(suite.ada));
    await moveInView(table, id);
    const page = await secondTab(table, '/health/ready');
    await page.route('**/graphql', async (route) => {
      const response = await route.fetch();
      if (route.request().postData()!.includes('record')) await moveInView(table, id);
      await route.fulfill({ response });
    });
    network.delay(300);
    await page.goto(`${network.url}/games/${id}/replay`);
    expect([(await verdicts(page)).at(-1), await outcome(page)]).toEqual(['Match', 'Sound so far']);
    // A request that is still in the route when the page closes would fail the whole file.
    await page.unrouteAll({ behavior: 'wait' });
  });

  test('a tampered file has no green tick, and its findings are in plain words', async () => {
    const { ada, server } = suite;
    const id = await ada.begin({ seats: [LOCAL, BOT], houseRules: { target: 500, ending: 'IMMEDIATE' } });
    await playToEnd(id, [ada]);
    const record = await ada.record(id);
    const { page } = await visit(`${server.url}/replay`);
    const ticks = page.locator('[data-tone=good]');
    await pick(page, { ...record, names: record.names.toReversed() }, 'swapped.json');
    await ticks.first().waitFor();
    expect(await region(page, 'Audit').innerText()).toMatch(
      /Names are not vouched for.*computer played seat 2/,
    );

    const banked = copyOf(record);
    banked.events.find(({ type }) => type === 'PointsBanked').data.points += 50;
    await pick(page, banked, 'banked.json');
    expect([(await verdicts(page))[4], await ticks.count()]).toEqual(['Does not hold', 0]);
    const text = await region(page, 'Audit').innerText();
    expect(text).toContain("The bank's number of points is");
    expect(text).not.toContain('PointsBanked');

    const added = copyOf(record);
    added.events[3].winner = 'Ada';
    await pick(page, JSON.stringify(added), 'added.json');
    expect([(await verdicts(page))[0], await ticks.count()]).toEqual(['Failed', 0]);
  });

  test('the arrows step after a speed is chosen, and a dropped file does not come back', async () => {
    const id = await suite.ada.begin();
    const { page } = await visit(`${suite.server.url}/games/${id}/replay`);
    const speed = page.getByLabel('Speed');
    await speed.focus();
    await speed.selectOption('2');
    await page.keyboard.press('ArrowRight');
    expect([await step(page), await speed.inputValue()]).toEqual([2, '2']);

    await drop(page, (await suite.ada.game(id, 'record')).record);
    await page.goBack();
    await page.getByRole('link', { name: 'Open a record file' }).click();
    await page.getByText('Choose a file').waitFor();
  });

  test('Copy link works over plain HTTP on a home network', async () => {
    const home = suite.server.url.replace('127.0.0.1', HOME_HOST);
    const { page } = await visit(`${home}/games/${await suite.ada.begin()}/replay`);
    const link = page.url();
    expect(await page.evaluate('isSecureContext')).toBe(false);
    await press(page, 'Copy link');
    await page.getByText('Link copied').waitFor();
    await page.goto(`${home}/me`);
    await page.getByLabel('Your name').press('ControlOrMeta+v');
    expect(await page.getByLabel('Your name').inputValue()).toBe(link);
  });
});
