import { expect, test } from '@jest/globals';
import { useServer } from '../api/setup.js';
import { BOT, LOCAL } from '../support/api.js';
import { describeInChromium, expectFitAndAccessible, useBrowser } from '../support/browser.js';
import { gameReached } from '../support/shell.js';
import {
  advice,
  bankButton,
  button,
  hurry,
  PHONE,
  playOut,
  press,
  rested,
  rollButton,
  says,
  signedInAs,
  totals,
} from '../support/table.js';

describeInChromium('house rules in the browser', () => {
  const visit = useBrowser();
  const suite = useServer();
  const sit = async (input: object, options = {}) => {
    const id = await suite.ada.begin(input);
    return {
      id,
      ...(await visit(`${suite.server.url}/games/${id}`, { ...signedInAs(suite.ada), ...options })),
    };
  };
  const realDice = (houseRules: object, options = {}) =>
    sit(
      { preset: 'farkle-tavern', houseRules, dice: 'TABLE', seats: [LOCAL, { ...LOCAL, name: 'Ben' }] },
      options,
    );
  const openRules = (page) => page.getByText('House rules', { exact: true }).click();

  test('a rule set is saved under a name, and its link starts the same game for someone else', async () => {
    const { page } = await visit(`${suite.server.url}/setup`, {
      ...PHONE,
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await page.getByRole('radio', { name: 'Farkle', exact: true }).check();
    expect(await page.getByLabel('Piggyback').isVisible()).toBe(false);
    await openRules(page);
    await page.getByRole('group', { name: 'Risk' }).getByLabel('Piggyback').check();
    await page.getByText('Example: Ada banks 400 with three dice left').waitFor();
    await page.getByRole('group', { name: 'Scoring' }).getByLabel('Full house').fill('1,250');
    await page.getByText('Save or share these rules').click();
    await page.getByLabel('Call them').fill('<b>Gran</b> & co');
    await page.keyboard.press('Enter');
    const saved = page.getByRole('radio', { name: /^<b>Gran<\/b> & co/ });
    expect(await saved.isChecked()).toBe(true);
    await press(page, 'Copy link');
    await page.getByText('Link copied').waitFor();
    await expectFitAndAccessible(page);
    const link = await page.evaluate<string>('navigator.clipboard.readText()');

    await press(page, 'More presets');
    await page.getByRole('radio', { name: /^Tavern/ }).check();
    await page.reload();
    await saved.check();
    await openRules(page);
    expect(await page.getByLabel('Full house').inputValue()).toBe('1250');

    const { page: friend } = await visit(link);
    await friend.getByText('This link has set the rules, as “<b>Gran</b> & co”.').waitFor();
    await press(friend, 'Start Game');
    expect(await gameReached(friend)).toMatchObject({
      preset: 'farkle-rookie',
      houseRules: { piggyback: true, fullHouse: 1250 },
    });
  });

  test('a damaged link and a mix that cannot be played are explained, and start nothing', async () => {
    const { page } = await visit(`${suite.server.url}/health/ready`);
    const operations = new Set<string>();
    page.on('request', (request) => {
      if (request.url().endsWith('/graphql')) operations.add(request.postDataJSON().query.split(' {')[0]);
    });
    await page.goto(`${suite.server.url}/setup?preset=zilch&rules={"bump":tr`);
    await page.getByRole('alert').getByText('Check that the link is whole').waitFor();
    await page.getByRole('radio', { name: 'Farkle', exact: true }).check();
    await page.getByLabel('Goal', { exact: true }).fill('1025');
    await openRules(page);
    await page.getByLabel('Exact target').check();
    await press(page, 'Start Game');
    await page.getByText('Goal must be a multiple of 50 with “Exact target”').waitFor();
    // The link to the rules, offered while they could still be played, needs the server's address.
    expect([...operations]).toEqual(['query LanUrl']);
  });

  test('a goal of 100 is never labelled 300, and How to play is that of the game', async () => {
    const { page } = await sit({
      preset: 'wimpout-300',
      houseRules: { target: 100, clearing: 'EVERY_DIE' },
      seats: [LOCAL],
    });
    await page.getByText('How to play').click();
    await page.getByText(/goal is 100\. Reach it in as few turns.*every die thrown scores/).waitFor();
    expect(await page.locator('main').innerText()).not.toMatch(/300|Last Licks/);
    await page.goto(suite.server.url);
    await page.getByRole('heading', { name: 'Cosmic Wimpout to 100' }).waitFor();
  });

  test('with real dice, a piggyback is chosen and then its dice are entered', async () => {
    const { page } = await realDice({ piggyback: true, bump: true }, PHONE);
    await rested(page);
    await page.keyboard.type('444236rb');
    await press(page, 'Piggyback: take 400 and 3 dice');
    await button(page, 'Enter throw 0 of 3 dice').waitFor();
    await expectFitAndAccessible(page);
    await page.keyboard.type('123rb');
    await page.getByText('Ben banks 500').first().waitFor();
    await page.keyboard.type('123346r');
    await page.getByText('Banking 100 sends Ben back to 400.').waitFor();
    await page.keyboard.type('b');
    await page.getByText('Ben is bumped back to 400.').first().waitFor();
    expect(await totals(page)).toEqual([500, 400]);
  });

  test('a last throw can only be kept and banked', async () => {
    const { page } = await realDice({ target: 1000, ending: 'LAST_THROW' });
    await rested(page);
    await page.keyboard.type('111234rb111523r');
    await page.getByText('Last throw: needs 1050').waitFor();
    await button(page, 'Keep and bank 1050 points').waitFor();
    expect(await rollButton(page).isDisabled()).toBe(true);
    await bankButton(page).click();
    await press(page, 'End the game');
    await says(page, 'Ben wins with 1050.');
  });

  test('an exact target bars a keep that passes it, and asks before a win is rolled away', async () => {
    const { page } = await realDice({ target: 150, exactTarget: true });
    await rested(page);
    await page.keyboard.type('115233r');
    await page.getByText('That lands on the target').waitFor();
    await page.keyboard.type('11');
    expect(await advice(page)).toContain('Those dice make 200, and you are only 150 from the target');
    await page.keyboard.type('ar');
    await page.getByText('Bank to win', { exact: true }).waitFor();
    await page.keyboard.type('1111r');
    await page.getByRole('dialog', { name: 'Rolling throws the win away' }).waitFor();
  });

  test("a piggyback with server dice, and the replay's audit and estimate", async () => {
    const houseRules = { opening: 0, target: 1500, ending: 'UNTIL_UNBEATEN' };
    const { id, page } = await sit({ preset: 'farkle-high-stakes', houseRules, seats: [LOCAL, LOCAL, BOT] });
    await hurry(page);
    await playOut(page, async (_, step) => {
      const offered = step === 'roll' && (await button(page, /^Piggyback/).isVisible());
      await page.keyboard.press(offered ? 'p' : { skip: 'Escape', pick: 'a', bank: 'b', roll: 'r' }[step]);
    });
    const { events } = await suite.ada.record(id);
    const offers = (
      await suite.ada.game(id, 'replay(first: 5000) { position { turn { seat piggyback { points } } } }')
    ).replay.filter(({ position: { turn } }) => turn?.piggyback && turn.seat < 2);
    expect(events.filter(({ data }) => data.piggyback && data.seat < 2)).toHaveLength(offers.length);
    await page.getByRole('link', { name: 'Watch the replay' }).click();
    await page.getByText('Estimate').first().waitFor();
    expect((await page.locator('.audit .verdict').allTextContents()).slice(0, 4)).toEqual(
      Array(4).fill('Passed'),
    );
  });

  test('advice takes house rules and a piggyback, and keeps them in its address', async () => {
    const { page } = await visit(`${suite.server.url}/advice?preset=farkle-tavern&points=1000&dice=3`, PHONE);
    await openRules(page);
    await page.getByLabel('Piggyback').check();
    await page.getByLabel('The last player left these').check();
    await press(page, 'Ask');
    await page.getByRole('heading', { name: 'Piggyback' }).waitFor();
    await page.reload();
    await page.getByText('3 dice on offer').waitFor();
    await expectFitAndAccessible(page);
  });
});
