import { expect, test } from '@jest/globals';
import { useServer } from '../api/setup.js';
import { describeInChromium, expectFitAndAccessible, useBrowser } from '../support/browser.js';
import { newClub } from '../support/club.js';
import { gameReached, holding, press } from '../support/shell.js';
import { PHONE } from '../support/table.js';

describeInChromium('an organiser', () => {
  const visit = useBrowser();
  const suite = useServer();

  test('starts a sheet unlisted, whatever an earlier release remembered', async () => {
    const { page } = await visit(suite.server.url, holding(suite.bob));
    await page.evaluate(
      `localStorage.setItem('rollbook.choices.wimpout', '{"scorekeeper":true,"listed":true,"opponents":[{"kind":"LOCAL"}]}')`,
    );
    await page.goto(`${suite.server.url}/setup`);
    await press(page, 'Start Game');
    expect(await gameReached(page)).toMatchObject({ dice: 'TABLE', listed: false });
  });

  test('sees the totals of a sheet in play change on the club’s page, as a visitor does', async () => {
    const { server, ada } = suite;
    const club = await newClub(ada, ['Ann', 'Ben']);
    const gameId = await club.play(['Ann', 'Ben'], 100);
    const cardFor = async (who: object) =>
      (await visit(`${server.url}/clubs/${club.clubId}`, who)).page.getByRole('region', { name: 'In play' });
    const [own, others] = [await cardFor(holding(ada)), await cardFor({})];
    await own.getByText('Resume').waitFor();
    await others.getByText('Watch').waitFor();
    await ada.score(gameId, 550);
    for (const card of [own, others]) await card.getByText('550').waitFor();
  });

  test('closes and reopens a club, and passes it on as they delete their account', async () => {
    const { server, ada, bob } = suite;
    const [kept, closed] = [await newClub(ada, ['Ann', 'Ben']), await newClub(ada, ['Cy'])];
    await ada.call('renameClub', { clubId: closed.clubId, name: 'Mondays' });
    for (const [{ clubId, member }, name] of [
      [kept, 'Ben'],
      [closed, 'Cy'],
    ] as const)
      await bob.call('claimMember', { clubId, code: member(name).claimCode });
    const { page } = await visit(`${server.url}/clubs/${kept.clubId}`, { ...holding(ada), ...PHONE });
    await page.getByText('Name and organisers').click();
    await press(page, 'Close the club');
    await press(page, 'Close it');
    await page.getByText('This club is closed.').waitFor();
    expect(await page.getByRole('button', { name: 'Next game' }).count()).toBe(0);
    await expectFitAndAccessible(page);
    await press(page, 'Reopen the club');
    await page.getByRole('button', { name: 'Next game' }).waitFor();

    await page.goto(`${server.url}/me`);
    await press(page, 'Delete my account');
    await page.getByLabel('Only you organise Mondays').selectOption('Close it, and keep its results');
    await expectFitAndAccessible(page);
    await press(page, 'Delete it for good');
    await page.getByText('Your account is deleted.').waitFor();
    const state = 'name closed organisers { name }';
    expect([await kept.read(state), await closed.read(state)]).toEqual([
      { name: 'Fridays', closed: false, organisers: [{ name: 'Bob' }] },
      { name: 'Mondays', closed: true, organisers: [] },
    ]);
  });
});
