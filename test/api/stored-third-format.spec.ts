import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { audit } from '@rollbook/record';
import { SHIPPED_STRATEGIES } from '@rollbook/tables';
import { Api, playToEnd } from '../support/api.js';
import { ROOT, tempFolder, TestServer } from '../support/server.js';
import { TestTournament } from '../support/tournament.js';

const FOLDER = join(ROOT, 'test/fixtures/rollbook-3');
const read = (path: string) => JSON.parse(readFileSync(join(FOLDER, path), 'utf8'));
const { key, players, finished, unfinished, tournamentId } = read('manifest.json');

test.each([
  ['shared', 'ThrowRequested'],
  ['restored', 'SeedReplaced'],
  ['pairing-reopened', 'GameReopened'],
])('the record %s passes its audit', (name, held) => {
  const record = read(`records/${name}.json`);
  expect(record.events.map(({ type }) => type)).toContain(held);
  expect(audit(record, { keys: [key] }, SHIPPED_STRATEGIES)).toMatchObject({
    verdict: 'PASSED',
    signedBy: key,
  });
});

test('a game of five dice that went to a play-off passes its audit', () => {
  const record = read('records/play-off.json');
  expect(record.events.map(({ type }) => type)).toContain('PlayOffBegan');
  expect(audit(record, {}, SHIPPED_STRATEGIES)).toMatchObject({
    finished: true,
    bots: 'PASSED',
    findings: [],
  });
});

test('the folder gives its records and its champion, and its game in play can be finished', async () => {
  const data = tempFolder();
  cpSync(join(FOLDER, 'data'), data, { recursive: true });
  const server = await TestServer.start({ data });
  try {
    const [ada, bob] = players.map(({ id, token }) => Object.assign(new Api(server, token), { id }));
    for (const [name, id] of Object.entries(finished))
      expect((await ada.record(id)).events).toEqual(read(`records/${name}.json`).events);
    expect(await new TestTournament(ada, tournamentId).champions()).toEqual(['Ben']);
    await playToEnd(unfinished, [ada, bob]);
    expect((await server.command('audit')).code).toBe(0);
  } finally {
    await server.stop();
  }
});
