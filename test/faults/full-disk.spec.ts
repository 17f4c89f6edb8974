import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { Api, cautious, playToEnd } from '../support/api.js';
import { describeNeeding, findProgram } from '../support/needs.js';
import { rollbook, ServerProcess } from '../support/server.js';
import { readiness, until } from './waiting.js';

describeNeeding(findProgram('prlimit'), 'prlimit was not found. It comes with util-linux.')(
  'a server whose files cannot grow',
  () => {
    let server: ServerProcess;
    afterEach(() => server.stop());
    const limitFiles = (bytes: number | 'unlimited'): void =>
      void execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);

    test('refuses moves as UNAVAILABLE, still reads, damages nothing, and recovers when there is room', async () => {
      server = await ServerProcess.start();
      const ada = await Api.signUp(server);
      const id = await ada.begin({ houseRules: { target: 1000 } });
      const { position } = (await ada.move('roll', id)).game;
      const [name, choice] = cautious(position.turn);
      const move = (): ReturnType<Api['move']> => ada.move(name, id, { ...choice, commandId: 'again' });

      // Room for part of a page, so that a write is torn.
      limitFiles(statSync(join(server.data, 'rollbook.db-wal')).size + 1000);
      const noRoom = { code: 'UNAVAILABLE', message: expect.stringContaining('full') };
      await expect(move()).rejects.toMatchObject(noRoom);
      await expect(Api.signUp(server)).rejects.toMatchObject(noRoom);
      expect((await ada.game(id)).position).toEqual(position);

      limitFiles('unlimited');
      expect((await move()).events[0].version).toBe(position.version + 1);
      await playToEnd(id, [ada]);
      await until(async () => (await readiness(server)).code === 200);
      await server.kill('SIGKILL');
      const { stdout } = await rollbook(['audit', '--json', '--data', server.data]);
      expect(JSON.parse(stdout)).toMatchObject({ verdict: 'PASSED', totals: { games: 1, passed: 1 } });
    });
  },
);
