import { expect, test } from '@jest/globals';
import { useServer } from '../api/setup.js';
import { named } from '../support/api.js';
import { describeInChromium, expectFitAndAccessible, useBrowser } from '../support/browser.js';
import { loseAnswer, useNetworks } from '../support/network.js';
import { beginSheet, sheet, SMALL_PHONE, tap, totals } from '../support/score-sheet.js';
import { press } from '../support/shell.js';
import { says, signedInAs } from '../support/table.js';

describeInChromium('the score sheet', () => {
  const visit = useBrowser();
  const networkTo = useNetworks();
  const suite = useServer();
  const scoresOf = async (id: string) => (await suite.ada.game(id)).position.seats.map(({ score }) => score);

  async function saved(id: string, version: number) {
    const frames = suite.visitor.frames(id, version - 1);
    await frames.next();
    await frames.close();
  }

  test('with 16 seats at 360 by 640, the keypad, Undo and whose turn it is are on screen, which stays awake', async () => {
    const id = await beginSheet(suite.ada, {
      preset: 'farkle-classic',
      seats: named(...Array.from({ length: 16 }, (_, seat) => `Wilhelmina Wolfe ${seat}`)),
    });
    await suite.ada.score(id, ...Array(16).fill(9950), ...Array(16 * 3 + 9).fill(0));
    await suite.ada.move('correctTurn', id, { turn: 25, points: 10_450 });
    const { page } = await visit(`${suite.server.url}/health/ready`, {
      ...signedInAs(suite.ada, 'sheet'),
      ...SMALL_PHONE,
    });
    await page.addInitScript(`const request = navigator.wakeLock.request.bind(navigator.wakeLock);
      navigator.wakeLock.request = (type) => request((window.locked = type));`);
    await page.goto(`${suite.server.url}/games/${id}`);
    for (const part of [
      page.getByRole('group', { name: 'Keypad' }),
      page.getByText('’s turn'),
      page.locator('th[aria-current]'),
      page.locator('[data-due]'),
    ]) {
      const { x, y, width, height } = (await part.boundingBox())!;
      expect([x >= 0, y >= 0, x + width <= 360, y + height <= 640]).toEqual([true, true, true, true]);
    }
    // Each total is whole, and wholly in view or out of it.
    const cut = await sheet(page)
      .locator('thead strong')
      .evaluateAll((totals) => {
        const edges = [
          document.querySelector('.score-pane thead td').getBoundingClientRect().right,
          document.querySelector('.score-pane').getBoundingClientRect().right,
        ];
        return totals.filter((total) => {
          const { left, right } = total.getBoundingClientRect();
          return (
            total.scrollWidth > total.clientWidth || edges.some((edge) => left < edge - 1 && right > edge + 1)
          );
        }).length;
      });
    expect(cut).toBe(0);
    expect(await page.evaluate('window.locked')).toBe('screen');
    await expectFitAndAccessible(page);
  });

  test('turns entered while the network is down outlast the page, and are sent in order, once', async () => {
    const id = await beginSheet(suite.ada);
    const network = await networkTo(suite.server);
    const { page } = await visit(`${network.url}/games/${id}`, {
      ...network.signedInAs(suite.ada, 'sheet'),
      ...SMALL_PHONE,
    });
    await page.getByText('Ann’s turn').waitFor();
    network.drop();
    await tap(page, '100= 200= x 400= u 450=');
    await says(page, '6 not sent yet');
    expect([await totals(page), await scoresOf(id)]).toEqual([
      [100, 650],
      [0, 0],
    ]);
    await page.goto('about:blank');
    network.restore();
    await loseAnswer(page, /"points":200/);
    await page.goto(`${network.url}/games/${id}`);
    await saved(id, 21);
    const { events } = await suite.ada.record(id);
    expect(events.filter(({ type }) => type === 'TurnStated').map(({ data }) => data.points)).toEqual([
      100, 200, 0, 400, 450,
    ]);
    expect([await totals(page), await scoresOf(id)]).toEqual([
      [100, 650],
      [100, 650],
    ]);
  });

  test('entries that another device has overtaken are shown, and not given to the wrong player', async () => {
    const id = await beginSheet(suite.ada);
    const network = await networkTo(suite.server);
    const { page } = await visit(`${network.url}/games/${id}`, {
      ...network.signedInAs(suite.ada, 'sheet'),
      ...SMALL_PHONE,
    });
    await page.getByText('Ann’s turn').waitFor();
    network.drop();
    await tap(page, '100= 200=');
    await suite.ada.score(id, 150);
    network.restore();
    const notice = page.getByRole('alert').filter({ hasText: 'were not made' });
    expect(await notice.innerText()).toMatch(/Ann's turn .* 100[^]*Ben's turn .* 200/);
    expect((await notice.boundingBox())!.y).toBeLessThan(300);
    expect([await totals(page), await scoresOf(id)]).toEqual([
      [150, 0],
      [150, 0],
    ]);
  });

  test('a game that ends while the network is down can be undone, and a double tap does not start another', async () => {
    const id = await beginSheet(suite.ada, { preset: 'farkle-classic' });
    const network = await networkTo(suite.server);
    const { page } = await visit(`${network.url}/games/${id}`, {
      ...network.signedInAs(suite.ada, 'sheet'),
      ...SMALL_PHONE,
    });
    await page.getByText('Ann’s turn').waitFor();
    network.drop();
    await tap(page, '10000= x');
    await press(page, 'Undo');
    await page.getByText('Ben’s turn').waitFor();
    network.restore();
    await tap(page, 'x');
    const { x, y } = (await page.getByRole('button', { name: 'Play again' }).boundingBox())!;
    await page.touchscreen.tap(x + 20, y + 20);
    await press(page, 'Reopen');
    await page.getByRole('dialog').waitFor();
    expect(page.url()).toContain(id);
  });

  test('a number and throws mix, by keyboard', async () => {
    const id = await beginSheet(suite.ada);
    const { page } = await visit(`${suite.server.url}/games/${id}`, signedInAs(suite.ada, 'sheet'));
    await page.getByText('Ann’s turn').waitFor();
    await page.keyboard.type('300\n');
    await press(page, 'Throw by throw');
    await page.getByRole('button', { name: /^Enter throw/ }).waitFor();
    await page.keyboard.type('444236rb');
    await page.getByText('Ben banks 400').first().waitFor();
    await press(page, 'Score sheet');
    expect(await totals(page)).toEqual([300, 400]);
  });
});
