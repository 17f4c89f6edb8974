import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { describeInChromium, useBrowser } from '../support/browser.js';
import { TestServer } from '../support/server.js';

describeInChromium('GraphiQL', () => {
  const visit = useBrowser();
  let server;

  beforeAll(async () => {
    server = await TestServer.start();
  });
  afterAll(() => server?.stop());

  test('its example plays a turn with nothing typed, and nothing comes from another origin', async () => {
    const { page } = await visit(`${server.url}/graphiql`);
    await page.getByText('Play a turn of Farkle').waitFor();

    async function choose(operation) {
      await page.getByRole('button', { name: /choose operation/i }).click();
      await page.getByRole('menuitemradio', { name: operation }).click();
      await page.getByRole('button', { name: 'Run operation' }).click();
    }

    async function run(operation) {
      const answered = page.waitForResponse(
        (response) => response.request().postDataJSON()?.operationName === operation,
      );
      await choose(operation);
      const { data, errors } = await (await answered).json();
      expect(errors).toBeUndefined();
      const [[field, value]] = Object.entries(data);
      await page.locator('.result-window').getByText(`"${field}"`).waitFor();
      return value;
    }

    await run('Presets');
    await choose('CreateGame');
    await page.locator('.result-window').getByText('UNAUTHENTICATED').waitFor();
    expect(await page.getByRole('contentinfo').last().innerText()).toContain('Connected');
    for (const operation of ['SignUp', 'CreateGame']) await run(operation);
    await page.waitForFunction(() =>
      /Bearer[^]*gameId|gameId[^]*Bearer/.test(
        localStorage['graphiql:headers'] + localStorage['graphiql:variables'],
      ),
    );
    await page.reload();
    await run('Start');
    let keep;
    while (!keep) [keep] = (await run('Roll')).game.position.turn.keeps;
    expect((await run('Keep')).refusal).toBeNull();
    expect((await run('Bank')).events[0]).toEqual({
      type: 'PointsBanked',
      data: { seat: 0, points: keep.points },
    });
    await choose('Watch');
    for (const text of ['Ada banks', 'Ada keeps'])
      await page.locator('.result-window').getByText(text).first().waitFor();
  });

  test.each(['Presets', 'Watch'])('%s says in words that the server has gone away', async (operation) => {
    const { page } = await visit(`${server.url}/graphiql`);
    // The editors fetch their workers late, and throw if they cannot.
    await page
      .context()
      .route('**/assets/**', (route) =>
        route.fulfill({ path: `dist/web${new URL(route.request().url()).pathname}` }),
      );
    await page.getByText('Play a turn of Farkle').waitFor();
    await page.getByRole('button', { name: /choose operation/i }).click();
    await page.getByRole('menuitemradio', { name: operation }).click();
    await server.halt();
    try {
      await page.getByRole('button', { name: 'Run operation' }).click();
      await page.locator('.result-window').getByText('No Rollbook server answers').waitFor();
    } finally {
      await server.resume();
    }
  });
});
