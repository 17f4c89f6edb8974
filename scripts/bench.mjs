// Measures Rollbook against its targets. The method is in docs/operators/benchmark.md.
import { resolve } from 'node:path';
import { ensure, install, server, web } from './steps.mjs';

ensure(install);
const { Argument, InvalidArgumentError, program } = await import('commander');
const { CONTENDERS } = await import('../test/bench/contenders.mjs');
const { PARTS, run } = await import('../test/bench/run.mjs');

const NAMES = Object.keys(CONTENDERS);

function contenders(text) {
  const names = text.split(',');
  if (names.every((name) => NAMES.includes(name))) return names;
  throw new InvalidArgumentError(`Choose from ${NAMES.join(', ')}.`);
}

const fromCaller = (folder) => resolve(process.env.INIT_CWD ?? '.', folder);

program
  .name('npm run bench --')
  .addArgument(new Argument('[parts...]', 'what to measure; all by default').choices(PARTS))
  .option('--only <contenders>', `comma-separated, from ${NAMES.join(', ')}`, contenders)
  .option('--quick', 'small sizes and short rounds: a trial, not figures to publish')
  .option('--json', 'print the results as JSON')
  .option(
    '--cpu-prof <dir>',
    'write CPU profiles of Rollbook, without the warm-up, to this folder',
    fromCaller,
  )
  .parse();

ensure(server);
ensure(web);
try {
  await run(program.args.length > 0 ? program.args : PARTS, program.opts());
} catch (error) {
  console.error(error);
  // Games that are still being played would keep the process alive.
  process.exit(1);
}
