import { afterAll, beforeAll, describe, test } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Api } from '../support/api.js';
import { TEST_STORE } from '../support/outside-store.js';
import { ServerProcess, tempFolder, TestServer } from '../support/server.js';

/** Farkle throws for table dice. */
export const ONE_SCORES = { faces: ['1', '2', '3', '4', '6', '6'] };
export const FARKLE = { faces: ['2', '2', '3', '3', '4', '6'] };

/** For tests that read or edit the SQLite file, in a suite that may run on another store. */
export const testOnSqlite = TEST_STORE === 'sqlite' ? test : test.skip;
export const describeOnSqlite = TEST_STORE === 'sqlite' ? describe : describe.skip;

function useSuite<Server extends TestServer>(start: () => Promise<Server>) {
  const suite = {} as { server: Server; ada: Api; bob: Api; visitor: Api };
  beforeAll(async () => {
    suite.server = await start();
    suite.ada = await Api.signUp(suite.server, 'Ada');
    suite.bob = await Api.signUp(suite.server, 'Bob');
    suite.visitor = new Api(suite.server);
  });
  afterAll(() => suite.server?.stop());
  return suite;
}

/** One server for the calling suite, with two players and a visitor who has no token. */
export const useServer = (env?: Record<string, string>) => useSuite(() => TestServer.start({ env }));

/** The same as a child process, for tests that kill it. */
export const useServerProcess = (env?: Record<string, string>) =>
  useSuite(() => ServerProcess.start({ env }));

/** A server on SQLite, whatever ROLLBOOK_TEST_STORE says. */
export const useSqliteServer = (env?: Record<string, string>) =>
  useSuite(() => TestServer.start({ env, data: tempFolder() }));

/** Every byte in the server's data folder. */
export function storedBytes({ data }: TestServer) {
  const files = readdirSync(data, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((file) => join(file.parentPath, file.name));
  // By another process, because closing a file here would release the locks that SQLite holds on it.
  return execFileSync('cat', paths, { maxBuffer: Infinity });
}

export const typesOf = (events: { type: string }[]) => events.map(({ type }) => type);
export const idsOf = (page: { nodes: { id: string }[] }) => page.nodes.map(({ id }) => id);
