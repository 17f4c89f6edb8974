import { expect, test } from '@jest/globals';
import { useServer } from '../api/setup.js';
import { until } from '../nodes/two-nodes.js';
import { describeInChromium, expectFitAndAccessible, useBrowser } from '../support/browser.js';
import { useNetworks } from '../support/network.js';
import { beginSheet, SMALL_PHONE, tap, totals } from '../support/score-sheet.js';

describeInChromium('turns entered with no connection', () => {
  const visit = useBrowser();
  const networkTo = useNetworks();
  const suite = useServer();
  const statedIn = async (id: string) =>
    (await suite.ada.record(id)).events.flatMap(({ type, data }) =>
      type === 'TurnStated' ? data.points : [],
    );

  async function openSheet(options = {}) {
    const [id, network] = [await beginSheet(suite.ada), await networkTo(suite.server)];
    const { page } = await visit(`${network.url}/games/${id}`, {
      ...network.signedInAs(suite.ada, 'sheet'),
      ...SMALL_PHONE,
      ...options,
    });
    await page.getByText('Ann’s turn').waitFor();
    return { id, network, page };
  }

  test('in two tabs are one list, and are all sent in order, once', async () => {
    const { id, network, page } = await openSheet();
    const other = await page.context().newPage();
    await other.goto(page.url());
    await other.getByText('Ann’s turn').waitFor();
    network.drop();
    await tap(page, '500= 600= 700=');
    await until(async () => String(await totals(other)) === '1200,600');
    await tap(other, '800=');
    await until(async () => String(await totals(page)) === '1200,1400');
    await other.close();
    network.restore();
    await until(async () => (await statedIn(id)).length >= 4);
    await tap(page, '100=');
    await until(async () => (await statedIn(id)).length >= 5);
    expect(await statedIn(id)).toEqual([500, 600, 700, 800, 100]);
  });

  test('go out from any page, which tells of those that no longer fit', async () => {
    const { id, network, page } = await openSheet();
    const elsewhere = async () => {
      await page.goto('about:blank');
      network.restore();
      await page.goto(`${network.url}/scores`);
    };
    network.drop();
    await tap(page, '500= 600=');
    await elsewhere();
    await until(async () => (await statedIn(id)).length >= 2);

    await page.goto(`${network.url}/games/${id}`);
    await page.getByText('Ann’s turn').waitFor();
    network.drop();
    await tap(page, '700=');
    await suite.ada.score(id, 50);
    await elsewhere();
    await page.getByText('could not be saved').waitFor();
    await page.getByRole('link', { name: 'Open the sheet' }).click();
    await page.getByRole('alert').getByText('700').waitFor();
    expect(await statedIn(id)).toEqual([500, 600, 50]);
  });

  test('go on after a reload with no server, and the sheet catches up by itself', async () => {
    const { id, network, page } = await openSheet({ serviceWorkers: 'allow' });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await tap(page, '500=');
    await page.waitForFunction((key) => !localStorage.getItem(key), `rollbook.outbox.${id}`);
    network.drop();
    await tap(page, '600=');
    await page.reload();
    await page.getByText('Ann’s turn').waitFor();
    await tap(page, '700=');
    await until(async () => String(await totals(page)) === '1200,600');
    await suite.ada.call('renameSeat', { gameId: id, seat: 1, name: 'Benedict' });
    network.restore();
    await page.getByText('Benedict’s turn').waitFor();
    await until(async () => (await statedIn(id)).length >= 3);
    await suite.ada.score(id, 800);
    await until(async () => String(await totals(page)) === '1200,1400');
    await until(async () => (await page.getByRole('alert').count()) === 0);
    expect(await statedIn(id)).toEqual([500, 600, 700, 800]);
  });

  test.each([
    ['/', 'drop'],
    ['/score#ABCD', 'silence'],
  ])('can be begun from %s, after a %s, in a sheet that was left', async (path, fault) => {
    const { id, network, page } = await openSheet({ serviceWorkers: 'allow' });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    network[fault]();
    await page.goto(network.url + path);
    const link = page.getByRole('link', { name: 'Ann · Ben' });
    await link.waitFor();
    await expectFitAndAccessible(page);
    await link.click();
    await page.getByText('Ann’s turn').waitFor();
    await tap(page, '500=');
    await until(async () => String(await totals(page)) === '500,0');
    // Connections that a silence caught would hold the turn until they time out.
    network.drop();
    network.restore();
    await until(async () => (await statedIn(id)).length > 0);
    expect(await statedIn(id)).toEqual([500]);
  });

  test('a winning slip that cannot be taken back says when it can be put right', async () => {
    const { network, page } = await openSheet();
    await tap(page, '500=');
    await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes('outbox')));
    network.drop();
    await tap(page, '40000=');
    await page.getByText('A slip can be put right once it is saved.').waitFor();
    await expectFitAndAccessible(page);
  });

  test('wait in an older sheet that cannot be loaded, which opens by itself when the server is back', async () => {
    const { id, network, page } = await openSheet({ serviceWorkers: 'allow' });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const later = await page.context().newPage();
    for (let count = 0; count < 4; count++) {
      await later.goto(`${network.url}/games/${await beginSheet(suite.ada)}`);
      await later.getByText('Ann’s turn').waitFor();
    }
    await later.close();
    network.drop();
    await tap(page, '500=');
    await page.reload();
    await page.getByText('The game could not be loaded').waitFor();
    network.restore();
    await until(async () => (await statedIn(id)).length > 0);
    await until(async () => String(await totals(page)) === '500,0');
    expect(await statedIn(id)).toEqual([500]);
  });
});
