import { afterAll, expect, test } from '@jest/globals';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { audit, MAX_RECORD_BYTES, writeRecord } from '@rollbook/record';
import { playGame } from '../support/play-game.js';
import { CLI, rollbook, tempFolder } from '../support/server.js';

const record = playGame({ preset: 'farkle-rookie' });
const key = record.signature!.publicKey;
const folder = tempFolder();
afterAll(() => rmSync(folder, { recursive: true }));

const verify = (given: object, ...flags: string[]) =>
  rollbook(['verify', '-', ...flags], { input: JSON.stringify(given) });

test('a file that an editor has saved passes, and --json is the audit', async () => {
  const file = join(folder, 'saved.json');
  writeFileSync(file, `\ufeff${writeRecord(record).replaceAll('\n', '\r\n')}`);
  const { code, stdout } = await rollbook(['verify', file, '--json']);
  expect([code, JSON.parse(stdout)]).toEqual([0, audit(record)]);
});

test('a pasted hash and key work, and the report says how far each vouches', async () => {
  const pasted = (hex: string) => ` ${hex.toUpperCase()}\n`;
  const { code, stdout } = await verify(
    record,
    '--head',
    pasted(record.events[9]!.hash),
    '--key',
    pasted(key),
  );
  expect(code).toBe(0);
  expect(stdout).toContain(`by ${key} (a key that you gave)`);
  expect(stdout).toContain(`holds through version 10 of ${record.events.length}`);
});

test.each(['--key', '--head'])('a %s from elsewhere fails', async (flag) => {
  expect((await verify(record, flag, 'a'.repeat(64))).code).toBe(1);
});

test('an unsigned record passes and is called unsigned; an unfinished one exits 3', async () => {
  expect(await verify({ ...record, signature: undefined })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('unsigned'),
  });
  expect((await verify(playGame({ preset: 'farkle-rookie', maxMoves: 5 }))).code).toBe(3);
});

test('a finding shows its version, what was recorded and what was expected', async () => {
  const forged = structuredClone(record);
  const bank = forged.events.find((event) => event.type === 'PointsBanked')!;
  const { points } = bank.data;
  Object.assign(bank.data, { points: 98_750 });
  const { code, stdout } = await verify(forged);
  expect(code).toBe(1);
  expect(stdout).toMatch(
    new RegExp(`Version ${bank.version}, rules.*\n.*recorded: .*98750.*\n.*expected: .*${points}`),
  );
});

test.each([[[]], [['--json']]])("a record's text sends the terminal nothing %j", async (flags) => {
  const text = '\x1b[2J\x9b1m\u202e\r\nPASSED';
  const events = [record.events[0], { ...record.events[1], type: text }];
  const { stdout } = await verify({ ...record, gameId: text, names: [text, text], events }, ...flags);
  expect(stdout).toContain('\\u009b1m\\u202e');
  expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  expect(stdout).not.toMatch(/^PASSED/m);
});

test.each([
  [[join(folder, 'missing')], '', 'no such file'],
  [[tempFolder()], '', 'holds no record'],
  [[], '', 'missing required argument'],
  [['-', '--head', 'abc'], '', '64 hex digits'],
  [['-', '--colour'], '', 'unknown option'],
  [['-'], writeRecord(record).slice(0, 500), 'cut off'],
  [['-'], '{"format":"rollbook/99"}', 'Upgrade'],
])('no verdict is exit 2 with one line: case %#', async (args, input, reason) => {
  const { code, stdout, stderr } = await rollbook(['verify', ...args], { input });
  expect([code, stdout, stderr.trim().split('\n')]).toEqual([2, '', [expect.stringContaining(reason)]]);
});

test('oversized input is refused without waiting for its end', async () => {
  const child = spawn(process.execPath, [CLI, 'verify', '-']);
  child.stdin.on('error', () => {}).write(Buffer.alloc(MAX_RECORD_BYTES + 1, ' '));
  const [[reason], [code]] = await Promise.all([once(child.stderr, 'data'), once(child, 'exit')]);
  expect([code, String(reason)]).toEqual([2, expect.stringContaining('over the limit')]);
});

test('verify loads neither Nest nor a database', () => {
  const asModule = (code: string) => `data:text/javascript,${encodeURIComponent(code)}`;
  const hook = asModule(`export function resolve(name, context, next) {
    if (/nestjs|sqlite|kysely|^pg$/.test(name)) throw new Error('loaded ' + name);
    return next(name, context);
  }`);
  const guard = asModule(`import { register } from 'node:module'; register(${JSON.stringify(hook)});`);
  const run = (...args: string[]) =>
    spawnSync(process.execPath, ['--import', guard, CLI, ...args], {
      input: writeRecord(record),
      encoding: 'utf8',
    });
  expect(run('verify', '-').status).toBe(0);
  expect(run('audit', '--data', folder).stderr).toContain('loaded ');
});
