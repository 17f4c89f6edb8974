import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test } from '@jest/globals';
import { english } from '@rollbook/messages';
import { replay, type GameRecord } from '@rollbook/record';
import { useServer } from '../api/setup.js';
import { LOCAL } from '../support/api.js';
import { rollbook, ROOT, tempFolder } from '../support/server.js';
import { describeWithTerminal, Terminal } from '../support/terminal.js';

const FILE = join(ROOT, 'test/fixtures/rollbook-1/records/wimpout-refusals.json');
const record = JSON.parse(readFileSync(FILE, 'utf8')) as GameRecord;
const frames = replay(record.events, record.names);
const suite = useServer();
const scratch = tempFolder();
afterEach(() => Terminal.closeAll());
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test('piped, it prints every event with its ruling and the moves refused there', async () => {
  const { code, stdout } = await rollbook(['replay', FILE]);
  const steps = stdout.split(/^ {0,2}\d+ {2}/m).slice(1);
  expect([code, steps.length]).toEqual([0, frames.length]);
  for (const [index, { text, ruling }] of frames.entries()) {
    expect(steps[index]).toContain(text);
    if (ruling) expect(steps[index]).toContain(english(ruling.words));
  }
  expect(record.refusals.length).toBeGreaterThan(0);
  for (const { version, message } of record.refusals) expect(steps[version - 1]).toContain(message);
  expect(stdout).toMatch(/Audit: PASSED\n$/);
});

test('a finished game shows its graded choices, and the luck and cost of each seat', async () => {
  const file = join(ROOT, 'test/fixtures/rollbook-1/records/farkle-master.json');
  const { stdout } = await rollbook(['replay', file]);
  expect(stdout).toMatch(
    /Ada banks 100 for a total of 700\.\n.*\n +Mistake: it cost 3\.6% in the chance of winning\. Best: Roll: the chance of a farkle with 5 dice is 8%, with 100 points at risk\. A bank ends the turn 100 behind\./,
  );
  expect(stdout).toMatch(/Ada's choices gave away 10\.7%\.\n.*Computer's choices gave away nothing\.\nAudit/);
  const estimated = await rollbook(['replay', file.replace('farkle-master', 'farkle-casual')]);
  expect(estimated.stdout).toMatch(/\(an estimate\): it cost[^]*As an estimate, the dice/);

  const forged = JSON.parse(readFileSync(file, 'utf8'));
  forged.events.find(({ type }) => type === 'DiceSetAside').data.dice = [];
  const broken = await rollbook(['replay', '-'], { input: JSON.stringify(forged) });
  expect([broken.code, /gave away|it cost/.test(broken.stdout)]).toEqual([0, false]);
});

test('an id or a link gives the transcript of the file, while the server runs', async () => {
  const { server, ada } = suite;
  const id = await ada.begin({ seats: [LOCAL] });
  const expected = await rollbook(['replay', '-'], { input: (await ada.game(id, 'record')).record });
  expect(expected.stdout).toMatch(/Turn 1: Ada[^]*UNFINISHED/);
  for (const args of [
    [id, '--data', server.data],
    [id, '--server', server.url],
    [`${server.url}/games/${id}/replay`],
  ])
    expect(await rollbook(['replay', ...args])).toEqual(expected);
});

test('a file that is missing or holds no game gives a reason', async () => {
  expect(await rollbook(['replay', 'no-such.json'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no such file'),
  });
  const empty = await rollbook(['replay', '-'], { input: JSON.stringify({ ...record, events: [{}] }) });
  expect(empty).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('No event') });
});

describeWithTerminal('rollbook replay on a terminal', () => {
  const at = (version: number, state = 'paused') =>
    new RegExp(`Event ${version} of ${frames.length} · ${state}[^]*?q quit`);

  test('arrows step by event and by turn, Home and End jump, and Space plays', async () => {
    const turns = record.events.filter(({ type }) => type === 'TurnStarted').map(({ version }) => version);
    const terminal = new Terminal(['replay', FILE]);
    await terminal.sees(at(1));
    for (const [key, version] of [
      ['\x1b[C', 2],
      ['\x1b[B', turns[0]!],
      ['\x1b[B', turns[1]!],
      ['\x1b[D', turns[1]! - 1],
      ['\x1b[A', turns[0]!],
      ['\x1b[F', frames.length],
      ['\x1b[C', frames.length],
      ['\x1b[H', 1],
    ] as const) {
      terminal.press(key);
      const [screen] = await terminal.sees(at(version));
      expect(screen.replace(/\s+/g, ' ')).toContain(frames[version - 1]!.text);
      expect(screen.includes('The dice ')).toBe(version === frames.length);
    }
    terminal.press('++ ');
    await terminal.sees(at(3, 'playing at 4×'));
    terminal.press(' ');
    await terminal.sees(/paused/);
    terminal.press('q');
    expect(await terminal.exited).toBe(0);
    expect(terminal.raw.endsWith('\x1b[?25h\x1b[?1049l')).toBe(true);
  });

  test('m goes to the next graded choice, and M back', async () => {
    const terminal = new Terminal(['replay', FILE.replace('wimpout-refusals', 'farkle-master')]);
    await terminal.sees(/q quit/);
    const shown: number[] = [];
    for (const key of 'mmM') {
      terminal.press(key);
      const [screen, version] = await terminal.sees(/Event (\d+) of[^]*?q quit/);
      expect(screen).toMatch(/(Inaccuracy|Mistake|Blunder): it cost/);
      shown.push(Number(version));
    }
    expect([shown[1]! > shown[0]!, shown[2]]).toEqual([true, shown[0]]);
    terminal.press('q');
    expect(await terminal.exited).toBe(0);
  });

  test('a forged file shows its findings, and escapes in it stay text', async () => {
    const escape = '\x1b]0;x\x07';
    const file = join(scratch, 'forged.json');
    const events = record.events.map((event) => (event.version === 2 ? { ...event, hash: escape } : event));
    const refusals = [{ ...record.refusals[0], version: 2, message: escape }];
    writeFileSync(
      file,
      JSON.stringify({ ...record, events, refusals, names: record.names.map(() => escape) }),
    );
    const terminal = new Terminal(['replay', file]);
    await terminal.sees(/Audit: FAILED[^]*q quit/);
    terminal.press('\x1b[C');
    await terminal.sees(/Version 2, chain[^]*Refused .*\\u001b\]0;x\\u0007/);
    terminal.press('\x03');
    expect(await terminal.exited).toBe(0);
    expect(terminal.raw).not.toContain('\x1b]');
    expect((await rollbook(['replay', file])).stdout).not.toContain('\x1b');
  });
});
