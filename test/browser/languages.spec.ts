import { expect, test } from '@jest/globals';
import { entriesOf } from '../../scripts/messages/catalogues.mjs';
import { useServer } from '../api/setup.js';
import { until } from '../nodes/two-nodes.js';
import { Api, BOT, LOCAL, OPEN } from '../support/api.js';
import { describeInChromium, expectFitAndAccessible, useBrowser } from '../support/browser.js';
import { PHONE, rollButton, signedInAs } from '../support/table.js';
import { TestTournament } from '../support/tournament.js';

const wordsOf = (language: string) =>
  new Map(entriesOf(language).map(({ msgid, msgstr }) => [msgid, msgstr[0]]));
const GERMAN = wordsOf('de');
const button = (page, english: string) =>
  page.getByRole('button', { name: GERMAN.get(english), exact: true });

/** Fails on a line that is still English, and on a control whose words are cut off. A die is tilted past its button. */
async function expectSpoken(page, language: string) {
  const words = wordsOf(language);
  const translations = new Set(words.values());
  const lines = (await page.locator('body').innerText()).split(/[\n\t]| · /).map((line) => line.trim());
  expect(
    lines.filter(
      (line) => (words.has(line) && !translations.has(line)) || /\b(the|and|your?|Guest)\b/i.test(line),
    ),
  ).toEqual([]);
  expect(
    await page.evaluate(
      `[...document.querySelectorAll('button:not(.die-button), .button')].filter((each) => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 1).map((each) => each.innerText)`,
    ),
  ).toEqual([]);
  await expectFitAndAccessible(page);
}

describeInChromium('languages', () => {
  const visit = useBrowser();
  const suite = useServer();
  const inGerman = (path: string, more = {}) =>
    visit(suite.server.url + path, { ...PHONE, locale: 'de-AT', ...more });
  const catalogues = (requests: string[]) =>
    requests.flatMap((url) => /language-(\w+-\w+)/.exec(url)?.[1] ?? []);

  test('it follows the browser, loads that language alone, and keeps the player’s choice', async () => {
    const { page, requests } = await inGerman('/');
    await button(page, 'Start Game').waitFor();
    await page.waitForResponse(/language-de-rest/);
    expect([catalogues(requests), await page.getAttribute('html', 'lang')]).toEqual([
      ['de-first', 'de-rest'],
      'de',
    ]);
    await page.getByLabel('Sprache').selectOption('Español');
    await page.getByRole('button', { name: 'Empezar partida' }).waitFor();
    await page.goto(`${suite.server.url}/description`);
    await page.getByText('La meta es 300').waitFor();
    const other = await visit(suite.server.url, { locale: 'ja' });
    await other.page.getByRole('button', { name: 'Start Game' }).waitFor();
    expect(catalogues(other.requests)).toEqual([]);
  });

  test.each(['de-AT', 'es-AR'])(
    'every page is in %s at 360 px',
    async (locale) => {
      const ada = await Api.signUp(suite.server, 'Guest');
      await ada.move('resign', await ada.begin({ seats: [LOCAL, OPEN] }, [suite.bob]));
      const rival = await Api.signUp(suite.server, 'Guest');
      await rival.move('resign', await rival.begin({ seats: [LOCAL, OPEN] }, [ada]));
      const club = await ada.call('createClub', { name: 'Freitag' });
      const cup = await TestTournament.create(ada, {}, [ada, suite.bob]);
      await cup.start();
      const sheet = await ada.begin({
        preset: 'farkle-five-dice',
        dice: 'TABLE',
        seats: [LOCAL, { ...LOCAL, name: 'Ben' }],
      });
      const game = await ada.begin({ preset: 'wimpout-300', seats: [LOCAL, { ...BOT, name: 'Pip' }] });
      const thrown = await ada.begin({ preset: 'wimpout-300', dice: 'TABLE', seats: [LOCAL] });
      await ada.move('roll', thrown, { faces: ['2', '2', '3', '4', '5'] });
      const { page } = await inGerman('/', { ...signedInAs(ada, 'sheet'), locale });
      for (const path of `/ /setup /description /lobby /scores /advice /practice /daily /card /inbox /app /me /players/${ada.id} /clubs /clubs/${club.id} /clubs/${club.id}/import /tournaments /tournaments/${cup.id} /tournaments/${cup.id}/board /players/${rival.id} /games/${sheet} /games/${thrown} /games/${game} /games/${game}/replay`.split(
        ' ',
      )) {
        await page.goto(suite.server.url + path, { waitUntil: 'networkidle' });
        await page.locator('main h1').first().waitFor({ state: 'attached' });
        await expectSpoken(page, locale.slice(0, 2)).catch((error) =>
          Promise.reject(new Error(`${path}: ${error.message}`)),
        );
      }
    },
    240_000,
  );

  test('two people at one table each read their own language, and 2.500 is two and a half thousand', async () => {
    const id = await suite.ada.begin({
      preset: 'farkle-tavern',
      dice: 'TABLE',
      seats: [LOCAL, { ...LOCAL, name: 'Ben' }],
    });
    const spanish = await visit(`${suite.server.url}/games/${id}`, {
      ...signedInAs(suite.bob),
      locale: 'es-AR',
    });
    const { page } = await inGerman(`/games/${id}`, { ...signedInAs(suite.ada), isMobile: false });
    await rollButton(page).waitFor();
    await suite.ada.move('roll', id, { faces: ['2', '2', '3', '3', '4', '6'] });
    await page
      .getByText(/^Ein Farkle/)
      .first()
      .waitFor({ state: 'attached' });
    await spanish.page
      .getByText(/^Un farkle/)
      .first()
      .waitFor({ state: 'attached' });

    await page.goto(`${suite.server.url}/setup`);
    await page.getByLabel('Ziel', { exact: true }).fill('2.500');
    await page.locator('form .primary').last().click();
    await page.waitForURL(/\/games\//);
    expect((await suite.ada.game(page.url().split('/').at(-1), 'rules')).rules.target).toBe(2500);
  });

  test('with no server, the app still speaks the language that it was opened in', async () => {
    const { page } = await inGerman('/', { serviceWorkers: 'allow' });
    await until(() =>
      page.evaluate(`navigator.serviceWorker.controller && caches.match('/rest').then(Boolean)`),
    );
    await page.context().setOffline(true);
    await page.context().route('**/language-*', (route) => route.abort());
    await page.reload();
    await button(page, 'Start Game').click();
    await page.getByRole('button', { name: /^Würfeln/ }).waitFor();
  });
});
