import { expect, test } from '@jest/globals';
import { useServer } from '../api/setup.js';
import { Api, BOT, cautious, LOCAL, OPEN } from '../support/api.js';
import { describeInChromium, expectNoSidewaysScroll, useBrowser } from '../support/browser.js';
import { advice, button, PHONE, press, rested, says, signedInAs } from '../support/table.js';

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const seats = (count: number) =>
  ['Ann', 'Ben', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'].slice(0, count).map((name) => ({ ...LOCAL, name }));

/** The texts of those of the elements that do not show whole. */
const cutAmong = (page, selector: string) =>
  page
    .locator(selector)
    .evaluateAll((all) =>
      all
        .filter((each) => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight + 1)
        .map((each) => each.textContent),
    );

describeInChromium('what is shown is true, and in view', () => {
  const visit = useBrowser();
  const suite = useServer();
  const sit = async (id: string, options = {}, player = suite.ada) =>
    (await visit(`${suite.server.url}/games/${id}`, { ...signedInAs(player), ...options })).page;

  /** A game with real dice, after these throws, keeps (the dearest) and banks. */
  async function staged(input: object, ...moves: string[]) {
    const { ada } = suite;
    const id = await ada.begin({ dice: 'TABLE', seats: seats(2), ...input });
    for (const move of moves) {
      const [, keep] = cautious((await ada.game(id)).position.turn);
      const { refusal } =
        move === 'keep'
          ? await ada.move('setAside', id, keep)
          : move === 'bank'
            ? await ada.move('bank', id)
            : await ada.move('roll', id, { faces: move.split(' ') });
      expect(refusal).toBeNull();
    }
    return id;
  }

  const WIMPOUT = { preset: 'wimpout-300' };
  const OPENED = { ...WIMPOUT, houseRules: { opening: 0 } };
  test.each([
    ['a lone Sun', OPENED, ['2 3 4 6 SUN'], /The Flaming Sun Nothing else scores, so it must be kept/],
    ['a free Sun', OPENED, ['2 3 4 5 SUN'], /The Flaming Sun .* or stays in hand/],
    ['a void throw', WIMPOUT, ['4 4 4 2 6', 'keep', '4 5'], /The Futtless Rule .* void/],
    [
      "a turn after another's wimpout",
      WIMPOUT,
      ['2 3 4 6 2'],
      /Opening score Your first bank needs 35 points in one turn/,
    ],
    ['a turn of a seat that has entered', OPENED, [], /last\.$/],
  ])('the hint for %s', async (_, input, moves, hint) => {
    const page = await sit(await staged(input, ...moves));
    await page.locator('#advice').waitFor();
    expect((await advice(page)).trim()).toMatch(hint);
  });

  test('a button that is pressed stays where it is', async () => {
    const page = await sit(await suite.ada.begin());
    const roll = button(page, /^Roll/);
    await roll.hover();
    const place = await roll.boundingBox();
    await page.mouse.down();
    expect(await roll.boundingBox()).toEqual(place);
  });

  test('a last turn says what it needs, asks before a bank that only ties, and explains the tie', async () => {
    const page = await sit(
      await staged({ houseRules: { target: 200 } }, '1 1 2 3 4 6', 'keep', 'bank', '1 1 2 3 4 6'),
    );
    await page.getByText('Last turn: needs 250').waitFor();
    await button(page, 'Pick the most points: 200').waitFor();
    expect(await advice(page)).toContain('200 only ties, and a tie goes to Ann');
    await press(page, 'Keep and bank');
    await page.getByRole('dialog', { name: 'Banking 200 loses the game' }).waitFor();
    await press(page, 'Bank anyway');
    await says(page, 'Ann wins the tie at 200');
  });

  test('in a last throw, Keep and roll says why it is barred', async () => {
    const houseRules = { target: 200, ending: 'LAST_THROW' };
    const page = await sit(await staged({ houseRules }, '1 1 2 3 4 6', 'keep', 'bank', '1 1 2 3 4 6'));
    await rested(page);
    await button(page, 'Keep and roll no throw is left').click({ force: true });
    await page.getByRole('alert').getByText('This is your only throw.').waitFor();
  });

  test('with real dice, a winning bank is asked about too', async () => {
    const page = await sit(await staged({ houseRules: { target: 200, ending: 'IMMEDIATE' } }, '1 1 2 3 4 6'));
    await press(page, 'Keep and bank');
    expect(await page.getByRole('dialog', { name: 'This ends the game' }).innerText()).toContain('Ann wins');
    await press(page, 'End the game');
    await says(page, 'Ann wins with 200');
  });

  test('three quick taps on Undo take back three moves', async () => {
    const id = await staged({}, '1 2 3 4 6 6', 'keep', '5 2 3 4 4', 'keep');
    const page = await sit(id);
    await button(page, 'Undo').click({ clickCount: 3, delay: 100 });
    await page.waitForFunction(
      () => document.querySelector('.play-log').textContent.split('takes back').length === 4,
    );
    expect((await suite.ada.game(id)).position.turn).toMatchObject({ points: 0, thrown: { length: 6 } });
  });

  test('a reload keeps the dice that were picked, and the faces that were entered', async () => {
    const page = await sit(await staged({}, '1 5 2 3 6 6'));
    await rested(page);
    await page.keyboard.press('5');
    await page.reload();
    await press(page, 'Keep and roll 5 dice');
    await button(page, 'Enter throw').waitFor();
    await rested(page);
    await page.keyboard.type('12');
    await page.reload();
    await button(page, 'Enter throw 2 of 5 dice').waitFor();
  });

  test('the focus stays in the page after Resign, in a game that goes on', async () => {
    const cy = await Api.signUp(suite.server, 'Cy');
    const page = await sit(await suite.ada.begin({ seats: [LOCAL, OPEN, OPEN] }, [suite.bob, cy]));
    await button(page, 'Resign').press('Enter');
    await page.getByRole('dialog').getByRole('button', { name: 'Resign', disabled: false }).press('Enter');
    await button(page, 'Resign').first().waitFor({ state: 'detached' });
    expect(await page.evaluate('document.activeElement.closest("main") !== null')).toBe(true);
  });

  test('a game that was called off has no scores, and nothing to play again', async () => {
    const { id } = await suite.ada.create({ seats: [LOCAL, OPEN] });
    await suite.ada.lobby('leaveGame', id);
    const page = await sit(id);
    await says(page, 'The game is called off');
    expect([await page.getByLabel('Scores').count(), await button(page, 'Play again').count()]).toEqual([
      0, 0,
    ]);
  });

  test.each([2, 8])(
    'at 360 by 640 with %d seats, a clock and a notice, the dice and the reason for a forbidden bank are on screen',
    async (count) => {
      const player = await Api.signUp(suite.server, 'Cy');
      await player.begin({ seats: [LOCAL], moveSeconds: 600 });
      const id = await player.begin({ ...WIMPOUT, dice: 'TABLE', seats: seats(count), moveSeconds: 600 });
      await player.move('roll', id, { faces: ['4', '4', '6', '6', 'SUN'] });
      const page = await sit(id, SMALL_PHONE, player);
      await page.getByText('Your clock is running').waitFor();
      await page.getByRole('timer').waitFor();
      // A notice that swelled or tilted would widen the page, and a phone would zoom out.
      const notice = await page.getByRole('region', { name: 'Your turn' }).evaluate((banner) => {
        const { rotate, animationName } = getComputedStyle(banner);
        return { rotate, animationName };
      });
      expect(notice).toEqual({ rotate: 'none', animationName: 'none' });
      const reason = (await page
        .locator('#advice')
        .getByText('must be cleared before you bank')
        .boundingBox())!;
      expect(reason.y + reason.height).toBeLessThanOrEqual(640);
      const [dice, controls] = [
        await page.getByLabel('Throw').boundingBox(),
        await page.getByLabel('Your move').boundingBox(),
      ];
      expect(dice!.y + dice!.height).toBeLessThanOrEqual(controls!.y);
    },
  );

  test.each([3, 8])(
    "at 360 px a long name leaves the navigation whole, and %d seats' roll-off labels are whole",
    async (count) => {
      const player = await Api.signUp(suite.server, 'Wilhelmina Wolfeschlegel');
      const id = await player.begin({
        seats: [{ ...LOCAL, name: 'Wilhelmina' }, ...Array(count - 1).fill(BOT)],
      });
      const page = await sit(id, SMALL_PHONE, player);
      await page.getByRole('banner').getByText('Wolfeschlegel').waitFor();
      await page.locator('.roll-off').first().waitFor();
      expect(await page.locator('.roll-off').count()).toBe(count);
      expect(await cutAmong(page, '.masthead nav a:not(:last-child), .roll-off figcaption')).toEqual([]);
      const [felt, last] = [
        await page.getByLabel('Throw').boundingBox(),
        await page.locator('.roll-off').last().boundingBox(),
      ];
      expect(last!.y + last!.height).toBeLessThanOrEqual(felt!.y + felt!.height);
      await expectNoSidewaysScroll(page);
    },
  );
});
