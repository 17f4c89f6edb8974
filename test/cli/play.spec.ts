import { execSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test } from '@jest/globals';
import { replay } from '@rollbook/record';
import { useServer } from '../api/setup.js';
import { Api, LOCAL, named, OPEN } from '../support/api.js';
import { CLI, environment, rollbook, tempFolder } from '../support/server.js';
import { describeWithTerminal, Terminal } from '../support/terminal.js';

const suite = useServer();
const scratch = tempFolder();
afterEach(() => Terminal.closeAll());
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const config = (name: string) => ({ XDG_CONFIG_HOME: join(scratch, name) });
const keptId = (text: string) => /rollbook play ([0-9a-f]{32})/.exec(text)![1]!;
const MENU =
  /1\. Start Game\n.*2\. Game Description\n.*3\. Change Difficulty.*\n.*4\. View Scores\n.*5\. End Game\n/;
// eslint-disable-next-line no-control-regex
const COLOUR = /\x1b\[[\d;]*m/;

describeWithTerminal('rollbook play on a terminal', () => {
  test('through npm run play, it prints a command that needs no installing', async () => {
    const id = await suite.ada.begin();
    const terminal = new Terminal(['play', id, '--server', suite.server.url], {
      ...config('npm'),
      npm_lifecycle_event: 'play',
      ROLLBOOK_TOKEN: suite.ada.token!,
    });
    await terminal.sees(/Roll \d dice\?/);
    terminal.press('\x03');
    await terminal.exited;
    expect(terminal.text).toContain(`  node dist/apps/cli/src/main.js play ${id} `);
  });

  test('with no server: Farkle to the end, across a Ctrl-C, and the commands that it prints work', async () => {
    const data = join(scratch, "Ada's games");
    const first = new Terminal(['play', '--data', data]);
    await first.sees(MENU);
    await first.answer(/Your choice\?/, 'start game');
    await first.answer(/your name\?/, 'Ada');
    await first.answer(/Which game\? \[Farkle\]/, '');
    await first.answer(/rules\? \[Rookie\]/, '');
    await first.answer(/goal\? \[5000\]/, '1,000');
    await first.answer(/whom\? \[Solo\]/, '');
    await first.sees(
      /Turn 1: Ada · 0 turn points · 6 in hand, 0 aside\n {2}Ada 0 \(strikes 0\/3\) · goal 1000\nRoll 6 dice\?/,
    );
    first.press('\r');
    const [roll] = await first.sees(/Ada rolls [\d, ]+\./);
    await first.sees(/(╭───────╮ ?){6}\n.*●[^]*throw worth[^]*\] $/);
    first.press('\x03');
    expect(await first.exited).toBe(0);
    expect(first.raw).toMatch(COLOUR);

    const again = new Terminal(['play', '--data', data], { NO_COLOR: '1' });
    await again.answer(/Welcome back to Rollbook, Ada[^]*Your choice\?/, '1');
    await again.answer(/New or unfinished\?/, 'resume');
    await again.playToEnd();
    again.press('no\r');
    await again.answer(/Your choice\?/, 'End Game');
    expect(await again.exited).toBe(0);
    expect(again.text).toContain(roll);
    expect(again.text).toMatch(/Ada reaches \d+ in \d+ turns? and wins[^]*kept here during play: PASSED/);
    expect(again.raw).not.toMatch(COLOUR);

    const [verify] = /rollbook export .*/.exec(again.text)!;
    expect(verify).toContain(keptId(first.text));
    const report = execSync(`rollbook() { "$NODE" "$CLI" "$@"; }; ${verify}`, {
      env: environment({ NODE: process.execPath, CLI }),
    });
    expect(String(report)).toContain('its events are the ones that you trust');
    const folder = join(data, 'terminal');
    const modes = readdirSync(folder).map((file) => statSync(join(folder, file)).mode & 0o777);
    expect(new Set(modes)).toEqual(new Set([0o600]));
  });

  test('on a server: Cosmic Wimpout against the computer, every event told in order, then again', async () => {
    const terminal = new Terminal(['play', '--server', suite.server.url], config('wimpout'));
    await terminal.answer(/Your choice\?/, '');
    await terminal.answer(/your name\?/, '<b>x</b>');
    await terminal.answer(/Which game\?/, 'WIMPOUT');
    await terminal.answer(/rules\? \[Cosmic Wimpout to 300\]/, '');
    await terminal.answer(/goal\?/, '100');
    await terminal.answer(/whom\? \[The computer\]/, '');
    await terminal.answer(/3\. Master.*plays to win[^]*computer\? \[Casual\]/, 'master');
    await terminal.playToEnd();
    const id = /rollbook replay (\w+)/.exec(terminal.text)![1]!;
    const { events, names } = await suite.visitor.record(id);
    expect(names).toEqual(['<b>x</b>', 'Computer']);
    expect(events[0]!.data).toMatchObject({ seats: [{}, { level: 'MASTER' }] });
    let rest = terminal.text.replaceAll('\n', ' ');
    for (const { text } of replay(events, names)) {
      expect(rest).toContain(text);
      rest = rest.slice(rest.indexOf(text) + text.length);
    }
    expect(rest).toContain(`Last hash: ${events.at(-1)!.hash}`);
    const own = events.flatMap(({ type, data }) =>
      type === 'DiceRolled' && data.seat === 0 ? [data.entropy] : [],
    );
    expect(own).toEqual(own.map(() => expect.stringMatching(/^[0-9a-f]{32}$/)));

    terminal.press('\r');
    await terminal.sees(/to 100\.[^]*roll-off[^]*(Roll 5 dice|Play again)\?/);
    terminal.press('\x04');
    expect(await terminal.exited).toBe(0);
  });

  test("joins by link through the data folder that serve runs on, and hears the other's moves", async () => {
    const { server, ada } = suite;
    const { id } = await ada.create({ seats: [LOCAL, OPEN], dice: 'TABLE', preset: 'farkle-rookie' });
    const terminal = new Terminal(['play', '--data', server.data]);
    await terminal.answer(/Your choice\?/, ` ${server.url}/games/${id} `);
    await terminal.answer(/Join or watch\?/, 'j');
    await terminal.answer(/your name\?/, 'Cy');
    await terminal.answer(/Start the game\?/, '');
    await terminal.sees(/Turn 1: Ada to roll/);
    terminal.press('111234\r');
    await ada.move('roll', id, { faces: ['2', '2', '3', '3', '4', '6'] });
    await terminal.sees(/A farkle: Ada[^]*Cy rolls 1, 1, 1, 2, 3, 4[^]*Keep which dice\?/);
    await ada.move('resign', id);
    await terminal.answer(
      /No result: the player who stayed did not win on the totals[^]*Play again\?/,
      'quit',
    );
    expect(await terminal.exited).toBe(0);
  });

  test('at a shared keyboard, resign names the seat that would be out', async () => {
    const { server, ada } = suite;
    const id = await ada.begin({
      seats: [
        { ...LOCAL, name: 'Ann' },
        { ...LOCAL, name: 'Ben' },
      ],
      dice: 'TABLE',
    });
    await ada.score(id, 1000, 0, 0);
    const terminal = new Terminal(
      ['play', id, '--server', server.url, '--token', ada.token],
      config('shared'),
    );
    await terminal.answer(/Turn 4: Ben/, 'resign');
    await terminal.answer(/That ends the game\. Ann wins with 1000\. Give up Ben's seat for good\?/, 'y');
    await terminal.sees(/Ben resigns[^]*Ann wins/);
  });

  test('end says who would win a score sheet, and ends it on its totals', async () => {
    const { server, ada } = suite;
    const id = await ada.begin({ preset: 'farkle-classic', seats: named('Ann', 'Ben', 'Cy'), dice: 'TABLE' });
    await ada.score(id, 9000, 5000, 500);
    const terminal = new Terminal(['play', id, '--server', server.url, '--token', ada.token], config('end'));
    await terminal.answer(/Turn 4: Ann/, 'end');
    await terminal.answer(/Ann wins with 9000\. End the game on its totals\?/, 'y');
    await terminal.sees(/ended early, and Ann wins with 9000/);
  });

  test('a spectator sees the game, and Ctrl-C leaves even while the server is down', async () => {
    const { server, ada } = suite;
    const id = await ada.begin({ seats: [LOCAL], dice: 'TABLE', preset: 'farkle-rookie' });
    const watcher = new Terminal(['play', `${server.url}/games/${id}`], config('watcher'));
    const player = new Terminal(['play', id, '--server', server.url, '--token', ada.token!], config('ada'));
    await player.answer(/Faces of the 6 dice/, '123446');
    await watcher.sees(/You are watching[^]*Ada rolls 1, 2, 3, 4, 4, 6/);
    await player.sees(/Keep which dice\?/);
    await server.halt();
    try {
      player.press('1 b\r');
      await player.sees(/No Rollbook server answers/);
      for (const terminal of [player, watcher]) terminal.press('\x03');
      expect([await player.exited, await watcher.exited]).toEqual([0, 0]);
    } finally {
      await server.resume();
    }
    const resumed = new Terminal(['play', id, '--server', server.url], config('ada'));
    await resumed.sees(/Ada banks 100 for a total of 100/);
  });
});

test('piped lines are all used, a doubtful one gets a question, and the end of input keeps the game', async () => {
  const { server } = suite;
  const dee = await Api.signUp(server, 'Dee');
  const id = await dee.begin({ seats: [LOCAL], dice: 'TABLE', preset: 'wimpout-300' });
  const lines = [
    '\ufeff１０ 2 3 4 *',
    '6',
    '10 SUN',
    '5',
    'b',
    '10105',
    ' 10,10,5 ',
    'undo',
    '',
    'bank',
    '10 10 10 2 4',
    '',
  ];
  const env = { ...config('piped'), ROLLBOOK_TOKEN: dee.token! };
  const { code, stdout, stderr } = await rollbook(['play', id, '--server', `${server.url}/`], {
    env,
    input: lines.join('\r\n'),
  });
  expect([code, stderr, keptId(stdout)]).toEqual([0, '', id]);
  expect(stdout).toMatch(
    /The throw has no 6[^]*Which do you mean\?[^]*first bank needs 35[^]*takes back[^]*but you must roll[^]*Dee rolls 10, 10, 10/,
  );
  expect(stdout).not.toContain('\x1b');
  const { events, refusals } = await dee.record(id);
  expect(events.flatMap(({ type, data }) => (type === 'DiceSetAside' ? [data.points] : []))).toEqual([
    15, 25, 25,
  ]);
  expect(refusals).toEqual([]);
});

test('the menu describes, remembers the difficulty and shows scores; escapes that are typed stay text', async () => {
  const play = (input: string) =>
    rollbook(['play', '--server', suite.server.url], { env: config('menu'), input });
  const first = await play('\x1b[2J\ndescription\nfarkle\n\n3\n1\nhigh roller\nsteady\n5\nnever read\n');
  const description = readFileSync('libs/rules/src/farkle/description.txt', 'utf8');
  expect(first.stdout).toContain(description);
  expect(first.stdout).toMatch(/Three pairs +1,?500/);
  expect(first.stdout).toContain('"\\u001b[2J" is not a choice');
  expect(first.stdout).not.toContain('\x1b');
  expect(first.stdout).not.toContain('never read');
  expect((await play('scores')).stdout).toContain('High scores for Farkle: High Roller');
});

test("a token is never lost, and the variable's is not sent to a link's server", async () => {
  const { server, ada, bob } = suite;
  const env = config('tokens');
  const as = (token: string) => rollbook(['play', '--server', server.url, '--token', token], { env });
  expect((await as(` ${ada.token} `)).stdout).toContain('Welcome back to Rollbook, Ada');
  expect(await as('nonsense')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('does not know that token'),
  });
  const shelf = /It is kept in (.+)/.exec((await as(bob.token!)).stdout)![1]!;
  expect(readFileSync(shelf, 'utf8')).toBe(ada.token);

  const id = await ada.begin({ seats: [LOCAL] });
  const linked = await rollbook(['play', `${server.url}/games/${id}`], {
    env: { ...config('linked'), ROLLBOOK_TOKEN: ada.token! },
  });
  expect(linked.stdout).toContain('You are watching');
});
