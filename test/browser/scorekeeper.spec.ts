import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Api } from '../support/api.js';
import {
  describeInChromium,
  expectAccessible,
  expectNoSidewaysScroll,
  useBrowser,
} from '../support/browser.js';
import { TestServer } from '../support/server.js';
import {
  advice,
  bankButton,
  button,
  hurry,
  listen,
  PHONE,
  press,
  rested,
  says,
  signedInAs,
  totals,
} from '../support/table.js';

const seats = (...names) => names.map((name) => ({ kind: 'LOCAL', name }));

describeInChromium('the scorekeeper', () => {
  const visit = useBrowser();
  let server, ada;

  beforeAll(async () => {
    server = await TestServer.start();
    ada = await Api.signUp(server);
  });
  afterAll(() => server?.stop());

  async function keepScore(input, options = {}) {
    const id = await ada.begin({ dice: 'TABLE', seats: seats('Ann', 'Ben'), ...input });
    const { page } = await visit(`${server.url}/games/${id}`, { ...signedInAs(ada), ...options });
    const heard = await listen(page);
    /** Types each run of keys once the table takes them. */
    const type = async (...runs) => {
      for (const run of runs) {
        await rested(page);
        await page.keyboard.type(run);
      }
    };
    return { id, page, heard, type };
  }

  test('Farkle by keyboard: hot dice, a farkle, a penalty, an undo, and a question before the end', async () => {
    const penalty = { after: 1, points: 100, consecutive: false };
    const { id, page, heard, type } = await keepScore({ houseRules: { target: 1500, penalty } });
    await hurry(page);
    await type('2 2 3 3 4 6\n');
    await says(page, 'Turn 2');
    expect((await heard()).slice(1, 4)).toEqual([
      { text: 'Ann rolls 2, 2, 3, 3, 4, 6.', call: undefined, faces: ['2', '2', '3', '3', '4', '6'] },
      { text: expect.stringContaining('A farkle'), call: 'farkle!', faces: ['2', '2', '3', '3', '4', '6'] },
      expect.objectContaining({ text: expect.stringContaining('penalty of 100'), call: 'Penalty −100' }),
    ]);
    expect(await totals(page)).toEqual([-100, 0]);

    await type('z');
    await says(page, 'Ann takes back');
    expect(await totals(page)).toEqual([0, 0]);
    await type('123455');
    await page.keyboard.press('Backspace');
    await type('6\n', 'b');
    await says(page, 'Ben to roll, for the last time');
    const calls = (await heard()).map(({ call }) => call);
    expect(calls).toEqual(
      expect.arrayContaining(['Hot dice!', 'Banked +1500', 'On the board', 'Last turns']),
    );

    await type('1,5,5,2,3,4\n', '15', 'b');
    const dialog = page.getByRole('dialog', { name: 'Banking 150 loses the game' });
    expect(await dialog.innerText()).toContain("You need 1550 this turn to pass Ann's 1500.");
    await press(page, 'Go back');
    expect((await ada.game(id)).position.turn.thrown).toHaveLength(6);
    await press(page, 'Keep and bank 150 points');
    await press(page, 'Bank anyway');
    await says(page, 'Ann wins with 1500');
    expect(await totals(page)).toEqual([1500, 150]);
    expect((await ada.record(id)).events.filter((event) => event.type === 'MoveUndone')).toHaveLength(1);
    expect((await ada.game(id, 'audit { findings { message } }')).audit.findings).toEqual([]);
  });

  test('what is typed while a move is on its way is entered after it, and a doubled key counts once', async () => {
    const { id, page, type } = await keepScore({});
    let arrive;
    const slow = new Promise((resolve) => (arrive = resolve));
    await page.route('**/graphql', (route) => slow.then(() => route.continue()));
    await type('155234\n\n15b22334');
    await page.getByRole('group', { name: 'Faces' }).getByRole('button', { name: '6' }).click();
    await page.keyboard.press('r');
    arrive();
    await says(page, 'Turn 3');
    expect(await totals(page)).toEqual([150, 0]);
    const throws = (await ada.record(id)).events.filter((event) => event.type === 'DiceRolled');
    expect(throws.map(({ data }) => data.dice.map(({ face }) => face).join(''))).toEqual([
      '155234',
      '223346',
    ]);
  });

  test('Cosmic Wimpout by tap at 360 px: the Sun, a flash to clear and a void throw', async () => {
    const { id, page } = await keepScore({ preset: 'wimpout-300' }, PHONE);
    await hurry(page);
    const tap = async (faces) => {
      for (const name of faces.split(' '))
        await page.getByRole('group', { name: 'Faces' }).getByRole('button', { name, exact: true }).tap();
    };
    const latest = async (type) =>
      (await ada.record(id)).events.findLast((event) => event.type === type).data;

    await tap('2 4 6 10 3');
    expect(await advice(page)).toContain('The black die has no 3');
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    await press(page, 'Clear the 10');
    await tap('Sun 10');
    await press(page, 'Enter throw');
    await press(page, 'Sun as 5');
    expect((await latest('DiceRolled')).dice.at(-1)).toEqual({ id: 4, face: 'SUN' });
    expect(await advice(page)).toMatch(/= 15\s+Opening score/);
    await press(page, 'Leave the Sun');
    await button(page, 'Keep and roll 4 dice').waitFor();
    await press(page, 'Undo');

    await tap('4 4 6 6 Sun');
    await press(page, 'Enter throw');
    await press(page, 'Flash of 4s');
    expect(await advice(page)).toContain('The Futtless Rule');
    expect(await bankButton(page).isDisabled()).toBe(true);
    await expectAccessible(page);
    await press(page, 'Keep and roll 2 dice');
    await page.getByText('Flash of 4s to clear', { exact: true }).waitFor();
    await tap('4 5');
    await press(page, 'Enter throw');
    await says(page, 'it is void');
    await tap('5 2');
    await press(page, 'Enter throw');
    await press(page, 'Keep and bank 45 points');
    await says(page, 'Ben to roll');
    expect(await totals(page)).toEqual([45, 0]);
    expect(await page.getByText('Flash of 4s to clear', { exact: true }).count()).toBe(0);
  });

  test('a Freight Train, a forced roll, a wimpout and a Supernova are announced, also to someone who types ahead', async () => {
    const { page, heard, type } = await keepScore({
      preset: 'wimpout-300',
      seats: seats('Ann', 'Ben', 'Cy'),
    });
    await type('44444\n', 'r');
    await says(page, 'a Freight Train; all five scored and must be rolled again');
    expect(await advice(page)).toContain('You May Not Want To But You Must');
    await type('23462\n', '10 10 10 10 10\n');
    await says(page, 'Cy to roll');
    const all = await heard();
    expect(all.map(({ call }) => call)).toEqual(expect.arrayContaining(['Freight Train!', 'Supernova!']));
    expect(all.map(({ text }) => text).join(' ')).toContain("A wimpout: Ann loses the turn's 400 points.");
    await type('sun 2 3 4 6\n');
    await says(page, 'Cy rolls 2, 3, 4, 6, Sun.');
  });
});
