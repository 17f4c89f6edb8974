import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { useServer } from '../api/setup.js';
import {
  describeInChromium,
  expectAccessible,
  expectFitAndAccessible,
  useBrowser,
} from '../support/browser.js';
import { PHONE, signedInAs } from '../support/table.js';
import { people, TELEVISION, TestTournament } from '../support/tournament.js';

/** The texts that are cut off or off the screen, and the size of the smallest. */
const legibility = (page: Page) =>
  page.evaluate(() => {
    const texts = [...document.querySelectorAll('.board li :is(bdi, b, span), .board h2')];
    const hidden = texts.filter((text) => {
      const box = text.getBoundingClientRect();
      const within = text.closest('section')!.getBoundingClientRect();
      return (
        text.scrollWidth > text.clientWidth || box.bottom > within.bottom + 1 || box.right > within.right + 1
      );
    });
    const lines = [...document.querySelectorAll('.board li')];
    return {
      hidden: hidden.map((text) => text.textContent),
      scrolls: document.documentElement.scrollHeight > innerHeight,
      smallest: Math.min(...lines.map((line) => parseFloat(getComputedStyle(line).fontSize))),
    };
  });

describeInChromium('the board', () => {
  const visit = useBrowser();
  const suite = useServer();

  async function night(count: number, input: object) {
    const { ada } = suite;
    const { id: clubId } = await ada.call('createClub', { name: 'Fridays' });
    const { members } = await ada.call(
      'addMembers',
      { clubId, names: people(count) },
      'members { id claimCode }',
    );
    const memberIds = members.map(({ id }) => id);
    const cup = await TestTournament.create(ada, { format: 'ROTATION', clubId, memberIds, ...input });
    return { cup, clubId, members };
  }

  test.each([2, 4, 7])(
    'shows 60 people at tables of %i on one screen, with live totals',
    async (tableSize) => {
      const { server, ada } = suite;
      const { cup } = await night(60, { tableSize, rankBy: 'POINTS', preset: 'farkle-classic' });
      const { page } = await visit(`${server.url}/tournaments/${cup.id}/board`, TELEVISION);
      await page.getByRole('region', { name: 'Entrants' }).getByText(people(60)[59]!).waitFor();
      await cup.start();
      const tables = await cup.games(1, Math.ceil(60 / tableSize));
      for (const { gameId } of tables) await ada.score(gameId, 1250);
      await ada.score(tables[0].gameId, 12_350, ...Array(tables[0].players.length - 1).fill(0));
      await page.getByText('Round 1 of 3').waitFor();
      await page.getByRole('region', { name: 'Standings' }).getByText('12,350').waitFor();
      await page
        .getByRole('region', { name: 'Tables' })
        .getByText('1,250')
        .nth(tables.length - 1)
        .waitFor();
      expect(await page.locator('.board li bdi').count()).toBe(120);
      const { hidden, scrolls, smallest } = await legibility(page);
      expect({ hidden, scrolls }).toEqual({ hidden: [], scrolls: false });
      expect(smallest).toBeGreaterThanOrEqual(22);
      await expectAccessible(page);
    },
  );

  test('says when it has lost the server, and goes on when that is back', async () => {
    const { server, ada } = suite;
    const { cup } = await night(4, { tableSize: 4 });
    await cup.start();
    const [{ gameId }] = await cup.games(1, 1);
    const { page } = await visit(`${server.url}/tournaments/${cup.id}/board`, TELEVISION);
    await page.getByText('Round 1 of 3').waitFor();
    await server.halt();
    await page.getByText('No connection.').waitFor();
    await server.resume();
    await ada.score(gameId, 650);
    await page.getByText('650').waitFor();
    await page.getByText('Round 1 of 3').waitFor();
  });

  test("a reopened game of an earlier round shows on the board and on the organiser's page", async () => {
    const { server, ada } = suite;
    const { cup } = await night(4, { tableSize: 4 });
    await cup.start();
    const [{ gameId }] = await cup.games(1, 1);
    await ada.score(gameId, 4000);
    await cup.games(2, 1);
    const { page } = await visit(`${server.url}/tournaments/${cup.id}/board`, TELEVISION);
    const { page: desk } = await visit(`${server.url}/tournaments/${cup.id}`, signedInAs(ada));
    await ada.call('reopenGame', { gameId });
    await page.getByRole('heading', { name: 'Round 1, table 1' }).waitFor();
    await desk.getByRole('link', { name: 'The game of round 1 at table 1 is open again.' }).waitFor();
  });

  test('a player finds their table by their name, or by the name that they have claimed', async () => {
    const { server, bob } = suite;
    const { cup, clubId, members } = await night(9, { tableSize: 3 });
    await bob.call('claimMember', { clubId, code: members[4].claimCode });
    await cup.start();
    const tables = await cup.games(1, 3);
    const tableOf = ({ id }) =>
      `Table ${1 + tables.findIndex(({ players }) => players.some((each) => each.id === id))}`;
    const own = (page: Page) => page.getByRole('region', { name: 'Your table' });
    const claimed = await visit(`${server.url}/tournaments/${cup.id}`, { ...PHONE, ...signedInAs(bob) });
    await own(claimed.page).getByText(tableOf(members[4])).waitFor();
    const { page } = await visit(`${server.url}/tournaments/${cup.id}`, PHONE);
    await page.getByLabel('Find your table').selectOption(members[8].id);
    await page.reload();
    await own(page).getByText(tableOf(members[8])).waitFor();
    await expectFitAndAccessible(page);
  });
});
