import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { english } from '@rollbook/messages';
import { analyse, nameMove, sumUp } from '@rollbook/strategy';
import { shippedTable } from '@rollbook/tables';
import { forge, shortGame } from '../audit/forge.js';
import { Api, BOT, LOCAL, playToEnd } from '../support/api.js';
import { describeInChromium, expectFitAndAccessible, useBrowser } from '../support/browser.js';
import { playGame } from '../support/play-game.js';
import { asked, PHONE, pick, press, region, step, verdicts } from '../support/replay-page.js';
import { TestServer } from '../support/server.js';

const duel = playGame({ preset: 'wimpout-300', seats: ['LOCAL', 'BOT'], levels: [null, 'MASTER'], seed: 3 });
const analysis = analyse(duel.events, shippedTable);
const slips = analysis.steps.filter(({ decision }) => decision?.grade);
const percent = (value) => `${(100 * value).toFixed(1)}%`;
const tablesIn = (requests) => requests.filter((url) => url.endsWith('.f32'));

describeInChromium('analysis and advice', () => {
  const visit = useBrowser();
  let server, ada;

  async function open(options = {}) {
    const { page, requests } = await visit(`${server.url}/replay`, options);
    await page.waitForLoadState('networkidle');
    requests.length = 0;
    return { page, requests };
  }

  beforeAll(async () => {
    server = await TestServer.start();
    ada = await Api.signUp(server, 'Ada');
  });
  afterAll(() => server?.stop());

  test("a file gets the library's analysis for one table's fetch, and M visits each graded choice", async () => {
    expect(slips.length).toBeGreaterThan(1);
    const { page, requests } = await open();
    await pick(page, duel);
    expect(await region(page, 'Luck and skill').textContent()).toContain(
      english(sumUp(analysis, 0, 'Player 1')),
    );
    expect((await verdicts(page))[3]).toBe('Passed');

    const [panel, chart] = [region(page, 'Analysis'), region(page, 'Chance of winning')];
    for (const { version, values, decision } of slips) {
      await page.keyboard.press('m');
      expect(await step(page)).toBe(version);
      const { alternatives, played, grade, cost } = decision!;
      expect(await panel.locator('.judgement').textContent()).toMatch(
        new RegExp(`${grade}. It cost ${percent(cost)}`, 'i'),
      );
      expect(await panel.locator('td').allTextContents()).toEqual(
        alternatives.map(({ value }) => percent(value)),
      );
      expect(await panel.locator('[data-played]').textContent()).toContain(
        english(nameMove(alternatives[played]!)),
      );
      expect(await chart.locator('strong').allTextContents()).toEqual(values.map(percent));
    }
    await page.keyboard.press('Shift+M');
    expect(await step(page)).toBe(slips.at(-2)!.version);
    await press(page, 'Next mistake');
    expect(await step(page)).toBe(slips.at(-1)!.version);

    const [{ version, values, seat }] = slips;
    const { width, height } = (await chart.locator('.area').boundingBox())!;
    const x = (width * (version - 1)) / (duel.events.length - 1);
    await chart.locator('.area').click({ position: { x: x + 3, y: height * (1 - values[seat]) } });
    expect(await step(page)).toBe(version);

    const unlucky = analysis.steps.find(({ luck }) => luck! < -0.02)!;
    await page.getByRole('slider').fill(String(unlucky.version));
    expect(await panel.textContent()).toContain(`Unlucky throw. It took off ${percent(-unlucky.luck!)}.`);
    expect(await page.getByText('Estimate').count()).toBe(0);
    expect(asked(requests).sort()).toEqual([
      expect.stringMatching(/\/assets\/vega-[\w-]+\.svg$/),
      expect.stringMatching(/\/assets\/wimpout-300\.duel-[\w-]+\.f32$/),
    ]);
  });

  test('the replay works while a table loads and if it fails, and a retry keeps the step', async () => {
    const { page } = await open();
    const held = new Promise((resolve) => page.context().route('**/*.f32', resolve, { times: 1 }));
    await pick(page, duel);
    await page.keyboard.press('ArrowRight');
    expect(await region(page, 'Analysis').textContent()).toContain('Analysing');
    expect((await verdicts(page))[3]).toBe('Pending');
    await (await held).abort();
    await page.getByText('could not be loaded').waitFor();
    await page.getByText('Audit incomplete').waitFor();
    expect((await verdicts(page)).slice(0, 4)).toEqual(['Passed', 'Passed', 'Passed', 'Not checked']);
    await press(page, 'Try again');
    await region(page, 'Luck and skill').waitFor();
    expect([await step(page), (await verdicts(page))[3]]).toEqual([2, 'Passed']);
  });

  test('a bot that strays from its strategy fails, and an illegal game is not analysed', async () => {
    const { page, requests } = await open();
    const record = shortGame({
      preset: 'farkle-classic',
      seats: ['BOT', 'BOT'],
      botMove: ({ turn: { step, seat, points } }) =>
        step === 'CHOOSE' && points < 700 ? { type: 'roll', seat, strategy: 'casual/1' } : undefined,
    });
    await pick(page, record);
    expect((await verdicts(page)).slice(0, 4)).toEqual(['Passed', 'Passed', 'Passed', 'Failed']);
    const forged = forge(
      record,
      (events) => (events.find(({ type }) => type === 'PointsBanked').data.points += 50),
    );
    await pick(page, forged, 'forged.json');
    expect(await region(page, 'Analysis').textContent()).toContain('breaks its own rules');
    expect(tablesIn(requests)).toEqual([]);
  });

  test('a solo game counts turns', async () => {
    const { page } = await open();
    const solo = playGame({ preset: 'farkle-rookie', seats: 1 });
    await pick(page, solo);
    const { version, values } = analyse(solo.events, shippedTable).steps[0]!;
    await page.getByRole('slider').fill(String(version));
    expect(await region(page, 'Expected turns left').locator('strong').textContent()).toBe(
      values[0]!.toFixed(2),
    );
  });

  test("a server's game with house rules shows the API's figures, marked as estimates", async () => {
    const id = await ada.begin({ houseRules: { target: 1500 }, seats: [LOCAL, BOT] });
    await playToEnd(id, [ada]);
    const [{ version, values }] = (await ada.game(id, 'analysis { steps { version values } }')).analysis
      .steps;
    const { page, requests } = await visit(`${server.url}/games/${id}/replay?v=${version}`);
    for (const name of ['Analysis', 'Chance of winning', 'Luck and skill'])
      await region(page, name).getByText('Estimate', { exact: true }).waitFor();
    expect(await region(page, 'Chance of winning').locator('strong').allTextContents()).toEqual(
      values.map(percent),
    );
    expect(tablesIn(requests)).toEqual([]);
  });

  test('advice is in the navigation, and its address holds the question', async () => {
    const { page } = await visit(server.url);
    await page.getByRole('link', { name: 'Advice' }).click();
    const answer = region(page, 'Advice');
    await answer.getByText('350 points and 3 dice: bank or roll?').waitFor();
    // 60 of the 216 throws of three dice score nothing.
    expect(await answer.textContent()).toContain(`if you roll: ${percent(60 / 216)}`);

    await page.getByLabel('Your score').fill('2,000');
    await page.getByLabel('Other scores').fill('9500, 3000');
    await page.keyboard.press('Enter');
    await answer.getByText('Estimate').waitFor();
    const text = await answer.textContent();
    await page.reload();
    await answer.getByText('Chance of winning').waitFor();
    expect(await answer.textContent()).toBe(text);

    await page.getByLabel('Your score').fill('7');
    await press(page, 'Ask');
    expect(await page.getByRole('alert').textContent()).toContain('Your score must be a multiple of 50');
    await page.goBack();
    await answer.getByText('Estimate').waitFor();
    expect(await page.getByLabel('Your score').inputValue()).toBe('2,000');
  });

  test.each([
    ['preset=wimpout-300&faces=*+4+4+2+3&score=50&others=50,120', /4, 4, 2, 3, Sun: what.*Estimate/],
    ['preset=farkle-facebook&points=３５０&dice=3&score=−500&others=1,000', /350 points.*Chance of winning/],
    ['preset=farkle-minimal&points=500&faces=153&score=9900&others=0', /Another move is just as good/],
  ])('advice reads %s', async (search, words) => {
    const { page } = await visit(`${server.url}/advice?${search}`);
    await region(page, 'Advice').getByRole('table').waitFor();
    expect(await region(page, 'Advice').textContent()).toMatch(words);
  });

  test('the set-up says what each level is', async () => {
    const { page } = await visit(`${server.url}/setup`);
    const levels = {
      Casual: 'Pip. Grabs all that scores',
      Steady: 'Tally. Squeezes the most points',
      Master: 'Vega. Plays to win',
    };
    for (const [level, words] of Object.entries(levels)) {
      await page.getByLabel('Seat 2', { exact: true }).selectOption(`Computer: ${level}`);
      expect(await region(page, 'Players').textContent()).toContain(words);
    }
  });

  test('both are accessible and fit 360 px, in the light and the dark', async () => {
    const { page } = await open(PHONE);
    await pick(page, duel);
    await press(page, 'Next mistake');
    await expectFitAndAccessible(page);
    await page.goto(`${server.url}/advice?preset=wimpout-300&faces=5+10+2+3+S&score=100&others=50`);
    await region(page, 'Advice').getByRole('table').waitFor();
    await expectFitAndAccessible(page);
  });
});
