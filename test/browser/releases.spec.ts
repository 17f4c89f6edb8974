import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { describeInChromium, secondTab, useBrowser } from '../support/browser.js';
import { TestServer } from '../support/server.js';
import { follow, press } from '../support/shell.js';
import { PHONE, rollButton } from '../support/table.js';

describeInChromium('what a phone fetches', () => {
  const visit = useBrowser();
  let server;

  beforeAll(async () => (server = await TestServer.start()));
  afterAll(() => server?.stop());

  /** As it comes over the wire. */
  const fetchRaw = (url, encoding) =>
    new Promise((resolve) =>
      request(url, { headers: { 'accept-encoding': encoding } }, (answer) => resolve(answer.resume())).end(),
    );

  test.each(['en', 'de'])(
    'in %s the first page is at most 150 kB, in files that never change, with the whole menu in view',
    async (locale) => {
      const { page } = await visit(`${server.url}/health/ready`, {
        ...PHONE,
        viewport: { width: 360, height: 640 },
        locale,
      });
      const fetched = new Set();
      // The engine is fetched behind the menu, which must not wait for it.
      await page.route('**/begin-*.js', () => {});
      await page.addInitScript(`new MutationObserver(() => {
      if (document.querySelector('.main-menu')) window.before ??= performance.getEntries().map(({ name }) => name);
    }).observe(document, { subtree: true, childList: true })`);
      await page.goto(server.url, { waitUntil: 'commit' });
      const last = await page.getByRole('button', { name: /^(End Game|Spiel beenden)$/ }).boundingBox();
      expect(last.y + last.height).toBeLessThanOrEqual(640);
      for (const url of await page.evaluate('before'))
        if (url.startsWith('http') && !url.includes('/sign-in/')) fetched.add(url);
      for (const encoding of ['gzip', 'br']) {
        const answers = await Promise.all([...fetched].map((url) => fetchRaw(url, encoding)));
        const bytes = answers.reduce((sum, { headers }) => sum + Number(headers['content-length']), 0);
        expect({ encoding, bytes, within: bytes > 80_000 && bytes <= 150_000 }).toEqual({
          encoding,
          bytes,
          within: true,
        });
        expect(answers.map(({ headers }) => headers['cache-control'])).toEqual(
          [...fetched].map((url) =>
            url.includes('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
          ),
        );
      }
    },
  );

  test('a new release takes over, an open page keeps its scripts, and GraphiQL is never stored', async () => {
    // Stands before the server. After the upgrade, the scripts have other names, and the old ones are gone.
    let release = '';
    const front = createServer((asked, reply) => {
      const stale = release !== '' && /^\/assets\/[^/]+(?<!\.two)\.js$/.test(asked.url);
      if (stale) return void reply.writeHead(404).end();
      const headers = {
        ...asked.headers,
        'accept-encoding': 'identity',
        'if-none-match': '',
        'if-modified-since': '',
      };
      const onward = request(
        server.url + asked.url.replace('.two.js', '.js'),
        { method: asked.method, headers },
        async (answer) => {
          if (release === '' || !/html|javascript/.test(answer.headers['content-type']))
            return void answer.pipe(reply.writeHead(answer.statusCode, answer.headers));
          const renamed = (await text(answer)).replace(/(-[\w-]{8})\.js\b/g, '$1.two.js');
          reply.writeHead(200, { 'content-type': answer.headers['content-type'] });
          reply.end(renamed.replace(/(index\.html\W+revision\W+)/, '$1two'));
        },
      );
      asked.pipe(onward);
    }).listen(0, '127.0.0.1');
    await once(front, 'listening');
    try {
      const { page } = await visit(`http://127.0.0.1:${front.address().port}`, { serviceWorkers: 'allow' });
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      const stored = () =>
        page.evaluate(async () => {
          const all = await Promise.all(
            (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
          );
          return all.flat().map(({ url }) => url);
        });
      await (await secondTab(page, '/graphiql')).close();
      expect((await stored()).filter((url) => /graphiql|reader/.test(url))).toEqual([]);
      await press(page, 'Start Game');
      await rollButton(page).waitFor();
      const script = () => page.locator('script[type=module]').getAttribute('src');
      const before = await script();

      release = '2';
      await page.evaluate(async () => {
        const changed = new Promise((resolve) =>
          navigator.serviceWorker.addEventListener('controllerchange', resolve),
        );
        document.dispatchEvent(new Event('visibilitychange'));
        await changed;
      });
      await (await secondTab(page, '/scores')).getByLabel('Game and difficulty').waitFor();
      await page.context().pages()[1].close();
      await follow(page, 'Replay');
      await page.getByRole('button', { name: 'Sound so far' }).waitFor();
      expect(await script()).toBe(before);

      await Promise.all([page.waitForEvent('load'), follow(page, 'Rollbook')]);
      expect(await script()).toBe(before.replace('.js', '.two.js'));
      await page.getByRole('region', { name: 'Your unfinished games' }).waitFor();
      expect((await stored()).filter((url) => url.endsWith(before))).toEqual([]);
    } finally {
      front.closeAllConnections();
      front.close();
    }
  });
});
