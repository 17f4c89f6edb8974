import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { useServer } from '../api/setup.js';
import { describeInChromium, useBrowser } from '../support/browser.js';
import { sheet, SMALL_PHONE, tap } from '../support/score-sheet.js';
import { follow, press } from '../support/shell.js';
import { signedInAs } from '../support/table.js';
import { people, TELEVISION, TestTournament } from '../support/tournament.js';

describeInChromium('a night of six tables', () => {
  const visit = useBrowser();
  const suite = useServer();

  test('runs on six phones and a television, at one address and under the default limits', async () => {
    const { server, ada } = suite;
    const names = people(25);
    const { id: clubId } = await ada.call('createClub', { name: 'Fridays' });
    await ada.call('addMembers', { clubId, names });
    const refused: string[] = [];
    const open = async (path: string, options: object) => {
      const { page } = await visit(server.url + path, options);
      page.on('response', (answer) => {
        if (answer.url().endsWith('/graphql'))
          answer.text().then(
            (text) => text.includes('"errors"') && refused.push(text),
            () => {},
          );
      });
      return page;
    };

    const desk = await open(`/tournaments?club=${clubId}`, signedInAs(ada));
    await desk.getByLabel('Name', { exact: true }).fill('Farkle night');
    await desk.getByLabel('Game').selectOption('farkle-tavern');
    await desk.getByLabel('Format').selectOption('ROTATION');
    await desk.getByLabel('People at a table').selectOption('4');
    await desk.getByLabel(/^Rounds/).selectOption('3');
    await desk.getByText('25 people: 3 rounds, starting at 4 tables of 4 and 3 tables of 3.').waitFor();
    await press(desk, 'Create');
    await press(desk, `Withdraw ${names[24]}`);
    await desk
      .getByText('24 people: 3 rounds, starting at 6 tables of 4. Nobody meets anyone twice.')
      .waitFor();
    const cup = new TestTournament(ada, desk.url().split('/').at(-1)!);
    const television = await open(`/tournaments/${cup.id}/board`, TELEVISION);
    await follow(desk, 'Table cards');
    await desk.getByRole('heading', { name: 'Table 6' }).waitFor();
    const phones: Page[] = [];
    for (const code of await desk.locator('li code').allTextContents())
      phones.push(await open(`/score#${code}`, SMALL_PHONE));
    await desk.goBack();
    await press(desk, 'Start');
    await press(desk, 'Start it');

    /** Waits until each phone shows its table's game of the round. */
    async function seated(round: number) {
      await television.getByText(`Round ${round} of 3`).waitFor();
      const tables = await cup.games(round, 6);
      for (const [table, { gameId, players }] of tables.entries()) {
        await phones[table]!.waitForURL(`**/games/${gameId}`, { timeout: 60_000 });
        await phones[table]!.getByRole('group', { name: 'Keypad' }).waitFor();
        await sheet(phones[table]!).getByText(players[0].name, { exact: true }).waitFor();
      }
      return tables;
    }
    const wins = new Map<string, number>();
    const won = ({ name }) => wins.set(name, (wins.get(name) ?? 0) + 1);

    const first = await seated(1);
    for (const [table, phone] of phones.entries()) await tap(phone, `${500 + 50 * table}=`);
    await television.getByRole('region', { name: 'Tables' }).getByText('750').waitFor();
    for (const phone of phones) await tap(phone, '4000=');
    first.forEach(({ players }) => won(players[1]));

    // Between rounds, one goes home and another arrives. Then time is called.
    await cup.games(2, 6);
    await press(desk, `Withdraw ${first[0].players[3].name}`);
    await desk.getByRole('dialog').getByRole('button', { name: 'Withdraw' }).click();
    await desk.getByRole('button', { name: `Bring back ${first[0].players[3].name}` }).waitFor();
    await press(desk, `Enter ${names[24]}`);
    await television.getByRole('region', { name: 'Tables' }).getByText(names[24]!).waitFor();
    const second = await seated(2);
    for (const phone of phones) await tap(phone, '300= 600=');
    await press(desk, 'Call time');
    await desk.getByRole('dialog').getByRole('button', { name: 'Call time' }).click();
    await television.getByText('time, last turns').waitFor();
    for (const phone of phones) {
      await tap(phone, '900=');
      await phone.getByText('Time called: last round').waitFor();
      const key = (await phone.getByRole('button', { name: 'Score', exact: true }).boundingBox())!;
      expect(key.y + key.height).toBeLessThanOrEqual(SMALL_PHONE.viewport.height);
      await tap(phone, '100=');
    }
    second.forEach(({ players }) => won(players[2]));

    const planned = await cup.games(3, 6);
    const met = [first, second, planned]
      .flat()
      .flatMap(({ players }) =>
        players.flatMap((one) =>
          players.flatMap((other) => (one.id < other.id ? `${one.id} ${other.id}` : [])),
        ),
      );
    expect(new Set(met).size).toBe(3 * 6 * 6);
    await press(desk, 'Swap two');
    await desk.getByText('They change places in round 3.').waitFor();
    await desk.getByLabel('This person').selectOption(planned[0].players[0].id);
    await desk.getByLabel('Changes places with').selectOption(planned[5].players[0].id);
    await press(desk, 'Swap them');
    await desk.getByRole('dialog').waitFor({ state: 'detached' });
    const third = await seated(3);
    expect(third[0].players[0]).toEqual(planned[5].players[0]);
    for (const phone of phones) await tap(phone, '4000=');
    third.forEach(({ players }) => won(players[0]));

    await television.getByText(/the tournament\.$/).waitFor();
    const { standings } = await cup.read();
    expect(new Map(standings.flatMap(({ player, wins }) => (wins ? [[player.name, wins]] : [])))).toEqual(
      wins,
    );
    const champions = await cup.champions();
    expect(wins.get(champions[0])).toBe(Math.max(...wins.values()));
    expect(await television.getByRole('status').textContent()).toContain(champions[0]);
    expect(refused).toEqual([]);
  }, 300_000);
});
