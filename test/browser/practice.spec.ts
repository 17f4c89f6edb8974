import { beforeAll, expect, test } from '@jest/globals';
import { english } from '@rollbook/messages';
import { analyse, describeMove } from '@rollbook/strategy';
import { shippedTable } from '@rollbook/tables';
import { useServer } from '../api/setup.js';
import { BOT, LOCAL, playToEnd } from '../support/api.js';
import { until } from '../faults/waiting.js';
import { describeInChromium, expectFitAndAccessible, useBrowser } from '../support/browser.js';
import { playGame } from '../support/play-game.js';
import { pick, region, step } from '../support/replay-page.js';
import { NO_RATE_LIMITS } from '../support/server.js';
import { follow, press } from '../support/shell.js';
import { PHONE, signedInAs } from '../support/table.js';

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

describeInChromium('learning from a game', () => {
  const visit = useBrowser();
  // One test makes fifty games at once.
  const suite = useServer(NO_RATE_LIMITS);
  let gameId, mistakes;

  beforeAll(async () => {
    // Keeps the least that it may. The dice are the server's, so it plays until it has a blunder to show.
    const timid = ({ keeps, canBank }) =>
      keeps.length > 0 ? ['setAside', { dice: keeps.at(-1).dice }] : [canBank ? 'bank' : 'roll'];
    do {
      gameId = await suite.ada.begin({ preset: 'farkle-tavern', seats: [LOCAL, BOT] });
      await playToEnd(gameId, [suite.ada], timid);
      mistakes = analyse((await suite.ada.record(gameId)).events, shippedTable)
        .steps.filter(({ seat, decision }) => seat === 0 && decision?.grade)
        .sort((a, b) => b.cost - a.cost);
      // Only the first nine moves of a position have a key.
    } while (mistakes[0]?.decision.grade !== 'BLUNDER' || !(mistakes[1]?.decision.alternatives.length <= 9));
  });

  test('one button goes through the costliest choices, and Practice brings back the one got wrong', async () => {
    const { page } = await visit(`${suite.server.url}/games/${gameId}`, {
      ...PHONE,
      ...signedInAs(suite.ada),
    });
    await follow(page, 'Learn from your mistakes');
    const [worst, second] = mistakes.map(({ decision }) => decision);
    const verdict = page.getByRole('group', { name: 'Verdict' });
    await page.getByText('What should Ada do?').waitFor();
    expect(await page.locator('main').innerText()).not.toMatch(/best|%/i);
    await expectFitAndAccessible(page);
    await press(page, english(describeMove(worst.alternatives[worst.played])));
    expect(await verdict.innerText()).toMatch(/Blunder\. It cost/);
    expect(await verdict.innerText()).toContain(english(worst.why));
    await expectFitAndAccessible(page);

    await page.keyboard.press('Enter');
    await page.getByRole('heading', { name: /^Position 2 of/ }).waitFor();
    const right = page.getByRole('button', {
      name: english(describeMove(second.alternatives[0])),
      exact: true,
    });
    await page.keyboard.press((await right.getAttribute('aria-keyshortcuts'))!);
    await verdict.getByText('Best move.').waitFor();

    await follow(page, 'Rollbook');
    await follow(page, 'Practice');
    await region(page, /^Your costliest habits/)
      .getByRole('rowheader', { name: /^You / })
      .first()
      .waitFor();
    await press(page, english(describeMove(worst.alternatives[0])));
    await follow(page, 'See it in the replay');
    await page.locator('.step-grade').getByText('Blunder.').waitFor();
    expect(await step(page)).toBe(mistakes[0].version);
    await page.goBack();
    await verdict.getByText('Best move.').waitFor();
  });

  test('practice games and games with no choice push no real game out of Practice', async () => {
    const { ada, server } = suite;
    const { page } = await visit(server.url, signedInAs(ada));
    const count = async () => {
      await page.goto(`${server.url}/practice`);
      return page.locator('#habits').textContent();
    };
    const before = await count();
    await ada.move('resign', await ada.begin({ seats: [LOCAL] }));
    // More than a page of the history.
    for (let made = 0; made < 50; made++) {
      const { id } = await ada.call('playFrom', { gameId, version: mistakes[0].version - 1, seat: 0 });
      await ada.move('resign', id);
    }
    expect(await count()).toBe(before);
  });

  test("a phone's replay opens on the verdict, and one press goes to the worst move", async () => {
    const { page } = await visit(`${suite.server.url}/games/${gameId}/replay`, SMALL_PHONE);
    const table = region(page, 'Table');
    await table.getByText(/Ada's choices gave away/).waitFor();
    for (const empty of ['No rule decides', 'No choice and no throw'])
      expect(await page.getByText(empty).isVisible()).toBe(false);
    await expectFitAndAccessible(page);
    await table.getByRole('button', { name: 'Worst move' }).click();
    expect(await step(page)).toBe(mistakes[0].version);
    const better = page
      .locator('.step-grade')
      .getByText(`Better: ${english(describeMove(mistakes[0].decision.alternatives[0]))}`);
    const { y, height } = (await better.boundingBox())!;
    expect(y >= 0 && y + height <= 640).toBe(true);
  });

  test.each([
    ['stalls', () => undefined, 'still loading'],
    ['fails', (route) => route.abort(), 'could not be loaded'],
  ])(
    'if the table %s, play on takes a blunder back, and the coach says that it is away',
    async (_, answer, cause) => {
      const [{ version, decision }] = mistakes;
      const { page } = await visit(suite.server.url, { ...SMALL_PHONE, ...signedInAs(suite.ada) });
      await page.context().route('**/*.f32', answer);
      await page.goto(`${suite.server.url}/games/${gameId}/replay?v=${version}`);
      await press(page, 'Play on from here');
      await page.getByLabel('Coach').check();
      await press(page, 'Play on');
      await page.getByRole('button', { name: 'Hint' }).waitFor();
      const practice = page.url().split('/').at(-1)!;
      expect((await suite.ada.game(practice, 'origin { version }')).origin.version).toBe(version - 1);

      const { faces, choice } = decision.alternatives[decision.played];
      for (const face of faces) await page.keyboard.press(face);
      await page.keyboard.press(choice.type === 'bank' ? 'b' : 'r');
      await page
        .getByRole('dialog', { name: 'The coach has not checked this move' })
        .getByText(cause)
        .waitFor();
      await press(page, 'Play it anyway');
      await until(async () => (await suite.ada.game(practice)).position.version > 3);
      const notice = (await page.locator('#advice').getByText('The coach is away').boundingBox())!;
      expect(notice.y + notice.height).toBeLessThanOrEqual(640);
    },
  );

  test('the card prints dark on white in the dark too', async () => {
    const { page } = await visit(`${suite.server.url}/card?preset=farkle-high-stakes`, PHONE);
    await page.getByRole('cell', { name: /^400–750/ }).waitFor();
    await expectFitAndAccessible(page);
    const printed = async (colorScheme) => {
      await page.emulateMedia({ media: 'print', colorScheme });
      return page.evaluate(`['html', '.strategy-card', '.strategy-card td'].map((part) => {
        const { color, backgroundColor, colorScheme } = getComputedStyle(document.querySelector(part));
        return [color, backgroundColor, colorScheme];
      })`);
    };
    expect(await printed('dark')).toEqual(await printed('light'));
  });

  test('a phone shows position, grade and steps together, and plays on from there with a coach', async () => {
    const [{ version, decision }] = mistakes;
    const { page } = await visit(`${suite.server.url}/games/${gameId}/replay?v=${version}`, {
      ...SMALL_PHONE,
      ...signedInAs(suite.ada),
    });
    await page.locator('.step-grade').getByText('Blunder.').waitFor();
    const steps = (await page.locator('.steps').boundingBox())!;
    expect([await page.evaluate('scrollY'), steps.y + steps.height <= 640]).toEqual([0, true]);

    await press(page, 'Play on from here');
    await page.getByLabel('Coach').check();
    await expectFitAndAccessible(page);
    await press(page, 'Play on');
    await page.getByText('practice, with a coach').waitFor();
    await press(page, 'Hint');
    // A hint comes before the move, so it cannot speak of the keep that was made.
    await page.locator('#advice').getByText(english(decision.why).split(' After the keep')[0]).waitFor();
    await expectFitAndAccessible(page);

    const { faces, choice } = decision.alternatives[decision.played];
    for (const face of faces) await page.keyboard.press(face);
    await page.keyboard.press(choice.type === 'bank' ? 'b' : 'r');
    await page.getByRole('dialog', { name: /is a blunder/ }).waitFor();
    const practice = page.url().split('/').at(-1)!;
    expect((await suite.ada.game(practice)).position.version).toBe(3);
    await press(page, 'Play it anyway');
    const frames = suite.ada.frames(practice, 3);
    expect((await frames.next()).event.data.seat).toBe(0);
    await frames.close();
  });

  test('a strategy card for house rules fits a phone and prints on one page', async () => {
    const { page } = await visit(`${suite.server.url}/card?preset=wimpout-500&rules={"target":400}`, PHONE);
    await page.getByRole('columnheader', { name: 'Far behind you 80, rival 320' }).waitFor();
    await page.getByText('Estimate').waitFor();
    await expectFitAndAccessible(page);
    expect(
      (await page.pdf({ format: 'Letter' })).toString('latin1').match(/\/Type\s*\/Page\b/g),
    ).toHaveLength(1);
  });

  test("a long game's analysis comes in parts, with its progress", async () => {
    const { page } = await visit(`${suite.server.url}/replay`);
    // The worker's parts are let through one by one, or a fast machine would show them all at once.
    await page.evaluate(`{
      window.held = [];
      MessagePort.prototype.addEventListener = function (type, hear) {
        EventTarget.prototype.addEventListener.call(this, type, (message) =>
          message.data?.argumentList?.[0]?.value?.part ? held.push(() => hear(message)) : hear(message));
      };
    }`);
    const record = playGame({
      preset: 'farkle-minimal',
      houseRules: { target: 50_000 },
      seats: Array(4).fill('BOT'),
    });
    await pick(page, record);
    async function letOnePartThrough() {
      await until(() => page.evaluate<boolean>('held.length === 1'));
      await page.evaluate('held.shift()()');
    }
    await letOnePartThrough();
    const progress = page.getByRole('progressbar', { name: 'Analysed so far' });
    expect(Number(await progress.getAttribute('value'))).toBeCloseTo(2000 / record.events.length);
    expect(await region(page, 'Luck and skill').count()).toBe(0);
    await letOnePartThrough();
    await region(page, 'Luck and skill').waitFor();
    expect(await progress.count()).toBe(0);
  });
});
