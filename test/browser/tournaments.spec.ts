import { expect, test } from '@jest/globals';
import { useServer } from '../api/setup.js';
import { describeInChromium, expectFitAndAccessible, useBrowser } from '../support/browser.js';
import { press } from '../support/shell.js';
import { PHONE, says, signedInAs } from '../support/table.js';
import { TestTournament } from '../support/tournament.js';

describeInChromium('tournaments', () => {
  const visit = useBrowser();
  const suite = useServer();

  async function clubCup(format: string, names: string[], entered = names.length) {
    const { ada } = suite;
    const { id: clubId } = await ada.call('createClub', { name: 'Fridays' });
    const { members } = await ada.call('addMembers', { clubId, names }, 'members { id }');
    const memberIds = members.slice(0, entered).map(({ id }) => id);
    const cup = await TestTournament.create(ada, { format, clubId, memberIds });
    await cup.start();
    return { cup, clubId, memberIds };
  }

  test('a double click on Enter starts nothing, and the public list shows the champion', async () => {
    const { server, ada, bob } = suite;
    const cup = await TestTournament.create(ada, {}, [bob]);
    const { page: list } = await visit(`${server.url}/tournaments`);
    await list.getByText('Taking entries').waitFor();
    const { page } = await visit(`${server.url}/tournaments/${cup.id}`, signedInAs(ada));
    await page.getByRole('button', { name: 'Enter' }).dblclick({ delay: 100 });
    await page.getByRole('heading', { name: 'Entrants: 2' }).waitFor();
    await press(page, 'Start');
    await page.getByText('Start the tournament?').waitFor();
    expect((await cup.read()).status).toBe('WAITING');
    await press(page, 'Start it');
    await bob.move('resign', (await cup.games(1, 1))[0].gameId);
    await list.getByText('Won by Ada').waitFor();
  });

  test("a television and the club's list follow a reopened final, and a champion who is removed", async () => {
    const { server, ada } = suite;
    const { cup, clubId, memberIds } = await clubCup('KNOCKOUT', ['Ann', 'Ben']);
    const { page } = await visit(`${server.url}/tournaments/${cup.id}`);
    const { page: list } = await visit(`${server.url}/tournaments?club=${clubId}`, signedInAs(ada));
    const [{ gameId }] = await cup.games(1, 1);
    await ada.score(gameId, 4000);
    await page.getByText('Ben wins the tournament.').waitFor();
    const again = await ada.call('reopenGame', { gameId });
    await page.getByText('wins the tournament.').waitFor({ state: 'detached' });
    await ada.score(again.id, 400, 4000);
    await page.getByText('Ann wins the tournament.').waitFor();
    await list.getByText('Won by Ann').waitFor();
    await ada.call('removeMember', { clubId, memberId: memberIds[0] });
    await page.getByText('Nobody wins the tournament.').waitFor();
    await list.getByText('Won by').waitFor({ state: 'detached' });
  });

  test('an organiser enters a latecomer, and brings back someone withdrawn by mistake', async () => {
    const { server, ada } = suite;
    const { cup } = await clubCup('SWISS', ['Ann', 'Ben', 'Cy', 'Di', 'Eve'], 4);
    const { page } = await visit(`${server.url}/tournaments/${cup.id}`, { ...PHONE, ...signedInAs(ada) });
    await press(page, 'Enter Eve');
    await page.getByRole('button', { name: 'Withdraw Eve' }).waitFor();
    await press(page, 'Withdraw Ann');
    await page.getByRole('dialog').getByRole('button', { name: 'Withdraw' }).click();
    await press(page, 'Bring back Ann');
    await page.getByRole('button', { name: 'Withdraw Ann' }).waitFor();
    expect((await cup.read()).standings.map(({ withdrawn }) => withdrawn)).toEqual(Array(5).fill(false));
    await expectFitAndAccessible(page);
  });

  test('its page follows the club, is resumed, and fits a phone and a television', async () => {
    const { server, ada, bob } = suite;
    const { cup, clubId, memberIds } = await clubCup('KNOCKOUT', ['Ann', 'Ben', 'Cy', 'Di']);
    const { club } = await ada.request(`{ club(id: "${clubId}") { members { claimCode } } }`);
    await bob.call('claimMember', { clubId, code: club.members[0].claimCode });
    const [first, second] = await cup.games(1, 2);
    const { page } = await visit(`${server.url}/tournaments/${cup.id}`, { ...PHONE, ...signedInAs(bob) });
    const bracket = page.getByRole('group', { name: 'Bracket' });
    await bracket.getByText('Cy').waitFor();
    await ada.call('renameMember', { clubId, memberId: memberIds[2], name: 'Cyril' });
    await bracket.getByText('Cyril').waitFor();
    await ada.call('addOrganiser', { clubId, playerId: bob.id });
    await press(page, 'Call off');
    await press(page, 'Call it off');
    await press(page, 'Resume');
    await page.getByRole('button', { name: 'Call off' }).waitFor();
    await ada.move('endGame', first.gameId);
    await bracket.getByText('No result').waitFor();
    await ada.score(second.gameId, 4000);
    const banner = page.getByText('wins the tournament.');
    await banner.waitFor();
    expect(await bracket.getByText('Won', { exact: true }).count()).toBe(1);
    // The badge and the total must not squeeze the winner's name onto several lines.
    for (const name of await bracket.locator('bdi').all())
      expect((await name.boundingBox())!.height).toBeLessThan(30);
    expect((await bracket.getByText('Ann').boundingBox())!.x).toBeGreaterThan(
      (await bracket.boundingBox())!.x,
    );
    await expectFitAndAccessible(page);
    await page.setViewportSize({ width: 1920, height: 1080 });
    expect((await banner.boundingBox())!.height).toBeGreaterThan(60);
  });

  test('a sheet says who forfeits, when it was called off, and offers Reopen only while that works', async () => {
    const { server, ada } = suite;
    const { cup } = await clubCup('KNOCKOUT', ['Ann', 'Ben', 'Cy', 'Di']);
    const [first, second] = await cup.games(1, 2);
    const open = async (id: string) =>
      (await visit(`${server.url}/games/${id}`, signedInAs(ada, 'sheet'))).page;
    const forfeit = 'Di forfeits the pairing, and Ann wins it.';
    await ada.score(first.gameId, 3500, 100);
    await ada.score(second.gameId, 4000);
    const semi = await open(first.gameId);
    await press(semi, 'Players');
    await press(semi, 'Di leaves');
    await semi.getByRole('dialog').getByText(forfeit).waitFor();
    await press(semi, 'Yes, for good');
    await says(semi, forfeit);

    const final = await open((await cup.games(2, 1))[0].gameId);
    await press(semi, 'Reopen');
    await semi.getByRole('dialog').getByText('called off and paired again').waitFor();
    await press(semi, 'Go back');
    const again = await ada.call('reopenGame', { gameId: second.gameId });
    await says(final, 'Called off, because its table was seated again.');
    await final.getByRole('link', { name: 'go to its tournament' }).waitFor();
    expect(await final.getByRole('button', { name: 'Reopen' }).count()).toBe(0);
    await ada.score(again.id, 4000);
    const [{ gameId }] = await cup.games(2, 1);
    await semi.getByRole('button', { name: 'Reopen' }).waitFor();
    await ada.score(gameId, 400);
    await semi.getByRole('button', { name: 'Reopen' }).waitFor({ state: 'detached' });
  });
});
