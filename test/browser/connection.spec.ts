import { expect, test } from '@jest/globals';
import { useServer } from '../api/setup.js';
import { Api, BOT, cautious, LOCAL, OPEN } from '../support/api.js';
import { describeInChromium, useBrowser } from '../support/browser.js';
import { skewClock, useNetworks } from '../support/network.js';
import { button, press, rollButton, says, signedInAs } from '../support/table.js';

describeInChromium('the screen never loses a game for a player', () => {
  const visit = useBrowser();
  const networkTo = useNetworks();
  const suite = useServer();

  async function sit(player: Api, path: string) {
    const network = await networkTo(suite.server);
    return { network, ...(await visit(network.url + path, network.signedInAs(player))) };
  }

  /** Plays whoever is on turn, through the API, until it is this seat's turn. */
  async function playUntilTurnOf(seat: number, id: string, player: Api) {
    for (let { position } = await player.game(id); position.turn.seat !== seat;) {
      const [name, details] = cautious(position.turn);
      ({ position } = (await player.move(name, id, details)).game);
    }
  }

  /** What the countdown shows, between what the server had left just before and just after. */
  async function expectTrueCountdown(page, id: string) {
    const left = async () =>
      (Date.parse((await suite.ada.game(id, 'deadline')).deadline) - Date.parse(suite.server.clock.now())) /
      1000;
    const before = await left();
    const [, minutes, seconds] = /(\d+):(\d\d)/.exec(await page.getByRole('timer').innerText())!;
    const shown = 60 * Number(minutes) + Number(seconds);
    // It is rounded up, redrawn four times a second, and counts a slow answer against the player.
    expect(shown).toBeLessThanOrEqual(before + 2);
    expect(shown).toBeGreaterThanOrEqual((await left()) - 3);
  }

  test('under a clock, Roll works at once, however many moves the computers have made', async () => {
    const { ada } = suite;
    const { id } = await ada.create({ seats: [LOCAL, ...Array(7).fill(BOT)], moveSeconds: 600 });
    await ada.lobby('startGame', id);
    const { page } = await sit(ada, `/games/${id}`);
    const turns = ada.subscribe('subscription { myTurns { id position { turn { number } } } }');
    await turns.next();
    await rollButton(page).waitFor();
    // With its timers stopped, the table cannot catch up by waiting.
    await page.evaluate('window.setTimeout = () => 0; null');
    for (let { position } = await ada.game(id); position.turn.seat === 0;) {
      const [name, details] = cautious(position.turn);
      ({ position } = (await ada.move(name, id, details)).game);
    }
    const { number } = (await turns.next()).position.turn;
    await turns.close();
    await page.getByText(`Turn ${number - 1}`, { exact: true }).waitFor();
    await press(page, /^Roll/);
    await page.getByText(new RegExp(`^Turn (${number}|${number + 1})$`)).waitFor();
  });

  test.each([
    ['at once, under a clock', 600, 2],
    ['once the table has reconnected', null, 1],
  ])(
    'after a short silence, a roll made %s does not try each dead connection',
    async (_, moveSeconds, tries) => {
      const { ada } = suite;
      const id = await ada.begin({ seats: [LOCAL], moveSeconds });
      const { page, network } = await sit(ada, `/games/${id}`);
      await rollButton(page).waitFor();
      // Fills the browser's pool of idle connections.
      network.delay(100);
      await page.evaluate(
        `Promise.all([1, 2, 3, 4, 5, 6].map(() => fetch('/graphql', { method: 'POST' }).then((answer) => answer.text())))`,
      );
      let sent = 0;
      page.on('request', (request) => (sent += Number(/mutation Roll/.test(request.postData() ?? ''))));
      network.silence();
      if (!moveSeconds) await page.getByText('Reconnecting').waitFor();
      network.restore();
      await page.getByText('Reconnecting').waitFor({ state: 'hidden' });
      await press(page, /^Roll/);
      await page.getByText('Ada rolls').first().waitFor();
      expect(sent).toBeLessThanOrEqual(tries);
    },
  );

  test('a link that falls silent is noticed, and the turn and the move get through once it is back', async () => {
    const { ada, bob } = suite;
    const id = await ada.begin({ seats: [LOCAL, OPEN], moveSeconds: 600 }, [bob]);
    await playUntilTurnOf(1, id, ada);
    const { page, network } = await sit(ada, `/games/${id}`);
    await page.getByRole('timer').filter({ hasText: 'Bob' }).waitFor();
    network.silence();
    await playUntilTurnOf(0, id, bob);
    await page.getByText('Reconnecting').waitFor();
    expect(await page.getByRole('timer').count()).toBe(0);
    network.restore();
    const frames = ada.frames(id, (await ada.game(id)).position.version);
    await press(page, /^Roll/);
    expect((await frames.next()).event).toMatchObject({ type: 'DiceRolled', data: { seat: 0 } });
    await frames.close();
  });

  test.each([-20_000, 20_000])(
    "the countdown is the server's, on a device that is %d ms out",
    async (skew) => {
      const id = await suite.ada.begin({ moveSeconds: 600 });
      const { page } = await sit(suite.ada, '/description');
      await skewClock(page, skew);
      // A slow device's error is hidden while the clock is nearly full.
      await suite.server.passTime(30_000);
      await page.goto(new URL(`/games/${id}`, page.url()).href);
      await page.getByRole('timer').waitFor();
      await expectTrueCountdown(page, id);
    },
  );

  test('after a restart, the countdown at once holds the time that is given back', async () => {
    const id = await suite.ada.begin({ moveSeconds: 600 });
    const { page } = await sit(suite.ada, `/games/${id}`);
    await page.getByRole('timer').waitFor();
    await suite.server.halt();
    await page.getByText('The clock cannot be read').waitFor();
    suite.server.stayDown(30_000);
    await suite.server.resume();
    await page.getByRole('timer').waitFor();
    await expectTrueCountdown(page, id);
  });

  test('a host on another page is called to the table, and the guest is asked before starting their clock', async () => {
    const host = await Api.signUp(suite.server, 'Hal');
    const { id } = await host.create({ seats: [LOCAL, OPEN], moveSeconds: 300 });
    const { page } = await sit(host, '/scores');
    const { page: guest } = await visit(`${suite.server.url}/games/${id}`, signedInAs(suite.bob));
    await press(guest, 'Join the game');
    await press(guest, 'Start now');
    await guest
      .getByRole('dialog', { name: 'Start without the host?' })
      .getByRole('button', { name: 'Start' })
      .click();
    await guest.getByRole('timer').waitFor();
    await playUntilTurnOf(0, id, suite.bob);
    await page.getByText('Your clock is running').waitFor();
    expect(await page.title()).toMatch(/^Your turn/);
    await page.getByRole('link', { name: 'Go to the table' }).click();
    await rollButton(page).waitFor();
    expect(await page.getByText('Your clock is running').count()).toBe(0);
  });

  test.each(['drop', 'silence'] as const)(
    'End Game says that a %s kept it from the server, and never resigns later',
    async (fault) => {
      const player = await Api.signUp(suite.server);
      const id = await player.begin();
      const { page, network } = await sit(player, '/');
      await press(page, 'End Game');
      await button(page, 'Resign').waitFor();
      network[fault]();
      await press(page, 'Resign');
      await page.getByRole('dialog').getByRole('alert').waitFor();
      await press(page, 'Keep playing');
      network.drop();
      network.restore();
      await page.goto(`${network.url}/games/${id}`);
      await press(page, /^Roll/);
      await says(page, 'Ada rolls');
      expect((await player.game(id)).position.status).toBe('PLAYING');
    },
  );

  test('a resignation at the table that gets no answer is not kept for later', async () => {
    const id = await suite.ada.begin();
    const { page, network } = await sit(suite.ada, `/games/${id}`);
    await press(page, 'Resign');
    network.drop();
    await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    await page.getByText('The resignation will not be sent again.').waitFor();
    network.restore();
    await page.reload();
    await press(page, /^Roll/);
    await says(page, 'Ada rolls');
  });

  test('End Game does not claim a resignation in a game that was won meanwhile, and the lists follow', async () => {
    const player = await Api.signUp(suite.server);
    const id = await player.begin({ seats: [LOCAL, OPEN] }, [suite.bob]);
    await suite.bob.move('resign', await suite.bob.begin());
    const { page } = await sit(player, '/');
    await page.getByRole('region', { name: 'Your finished games' }).getByText('None yet').waitFor();
    await press(page, 'End Game');
    await button(page, 'Resign').waitFor();
    await suite.bob.move('resign', id);
    await press(page, 'Resign');
    await says(page, 'That game had already ended, and you won.');
    await press(page, 'Close');
    const finished = page.getByRole('region', { name: 'Your finished games' }).getByRole('link');
    expect(await finished.getAttribute('href')).toBe(`/games/${id}/replay`);
    await page.getByText('Your unfinished games').waitFor({ state: 'detached' });
  });

  test('a read that meets a node that is down is tried again within a second', async () => {
    const { page } = await visit(`${suite.server.url}/health/live`);
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await page.route('**/graphql', (route) => route.fulfill({ status: 502 }));
    await page.goto(`${suite.server.url}/players/${suite.ada.id}`);
    await page.getByText('This player could not be loaded').waitFor();
    await page.unroute('**/graphql');
    await page.clock.runFor(1000);
    await page.getByRole('heading', { name: 'Ada' }).waitFor();
  });
});
