// A long run of the fault test on one store.
import { spawnSync } from 'node:child_process';
import { ensure, install, server } from './steps.mjs';

ensure(install);
const { InvalidArgumentError, Option, program } = await import('commander');

function count(text) {
  if (!/^[1-9]\d{0,3}$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1 to 9999.');
  return text;
}

const { store, nodes, kills, seed } = program
  .name('npm run faults --')
  .addOption(new Option('--store <name>').choices(['sqlite', 'postgres', 'eventstoredb']).default('sqlite'))
  .option('--nodes <count>', 'how many serve the games', count, '2')
  .option('--kills <count>', 'how many times to kill a node', count, '100')
  .option('--seed <number>', 'decides the order of the faults', count, '1')
  .parse()
  .opts();

ensure(server);
const node = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'];
const jest = ['node_modules/jest/bin/jest.js', '--runTestsByPath', `test/faults/${store}.spec.ts`];
// With CI set, a missing PostgreSQL is a failure and not a skip.
const env = {
  ...process.env,
  CI: '1',
  ROLLBOOK_TEST_NODES: nodes,
  ROLLBOOK_TEST_KILLS: kills,
  ROLLBOOK_TEST_SEED: seed,
};
process.exit(spawnSync(process.execPath, [...node, ...jest], { stdio: 'inherit', env }).status ?? 1);
