import { expect, test } from '@jest/globals';
import { useServer } from '../api/setup.js';
import { describeInChromium, useBrowser } from '../support/browser.js';
import { holding } from '../support/shell.js';
import { runIntoDebt, spendReserve } from '../support/spend.js';

describeInChromium('a browser whose address and player are both over the rate', () => {
  const visit = useBrowser();
  const suite = useServer();

  test('shows the wait, asks nothing during it, and then loads the page by itself', async () => {
    const { server, ada } = suite;
    const { page, requests } = await visit(`${server.url}/health/live`, holding(ada));
    const asked = () => requests.filter((url) => url.endsWith('/graphql')).length;
    await runIntoDebt(server);
    await spendReserve(ada);
    await page.clock.install();
    await page.goto(`${server.url}/lobby`);
    for (const name of ['Open games', 'Live games', 'Everyone’s finished games'])
      await page
        .getByRole('region', { name })
        .getByText(/Try again in \d+/)
        .waitFor();
    // A request that the restart cut off would rightly be tried again sooner.
    await page.waitForLoadState('networkidle');

    // A server counts from its start, so a request that came early would now clear its alert.
    await server.restart();
    const before = asked();
    await page.clock.fastForward('00:30');
    await page.evaluate(`fetch('/health/live').then(() => null)`);
    expect(asked()).toBe(before);

    await page.clock.fastForward('05:00');
    await page.getByText('No game is in play.').waitFor();
    await page.getByText('Nobody is waiting for an opponent.').waitFor();
  });
});
