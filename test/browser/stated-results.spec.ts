import { expect, test } from '@jest/globals';
import { useServer } from '../api/setup.js';
import { describeInChromium, expectFitAndAccessible, useBrowser } from '../support/browser.js';

describeInChromium('a stated result', () => {
  const suite = useServer();
  const visit = useBrowser();

  test('is entered on a phone, corrected, and marked on every page', async () => {
    const { page } = await visit(`${suite.server.url}/clubs`, { viewport: { width: 360, height: 640 } });
    const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
    const standings = page.getByRole('region', { name: 'Standings' });
    await page.getByLabel("The club's name").fill('Fridays');
    await press('Create');
    await page.waitForURL(/clubs\/\w+/);
    const clubId = page.url().split('/').at(-1)!;
    await page.getByLabel('Add members').fill('Ann\nBen');
    await press('Add 2 members');

    await press('Enter a result');
    await page.getByLabel('Played on').fill('2024-03-01');
    for (const label of ['Ann', 'Ben', 'A guest'])
      await page.getByLabel('Add a player').selectOption({ label });
    await page.getByPlaceholder('Guest’s name').fill('Gus');
    for (const [name, total] of Object.entries({ Ann: '10050', Ben: '-500', Gus: '0' }))
      await page.getByLabel(`Total of ${name}`).fill(total);
    await expectFitAndAccessible(page);
    await page.getByLabel('Total of Gus').press('Enter');
    await standings.getByRole('row', { name: 'Ann 1 1 10,050' }).waitFor();

    await press('Correct');
    await page.getByLabel('Total of Ben').fill('10100');
    await press('Save');
    await standings.getByRole('row', { name: 'Ben 1 1 10,100' }).waitFor();
    const { club } = await suite.visitor.request(
      `{ club(id: "${clubId}") { games { nodes { finishedAt } } } }`,
    );
    expect(club.games.nodes).toMatchObject([{ finishedAt: '2024-03-01T12:00:00.000Z' }]);

    await page.getByRole('link', { name: /Mar 1, 2024 · stated result/ }).click();
    await page.getByText('Ben wins with the stated total of 10100.').first().waitFor();
    await page.getByRole('link', { name: 'Watch the replay' }).click();
    await page.getByText('Only the final totals were entered.').waitFor();
  });
});
