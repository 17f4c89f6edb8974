import { availableParallelism, cpus, totalmem } from 'node:os';
import { showPart, showTargets } from './markdown.mjs';

/** Each is a file in parts/, loaded once the server is built. */
export const PARTS = [
  'sqlite',
  'postgres',
  'length',
  'rolls',
  'crowd',
  'waiting',
  'hall',
  'pages',
  'memory',
  'records',
  'seek',
  'nodes',
  'cluster',
  'audit',
  'store',
  'club',
  'history',
  'import',
  'tournament',
  'replay',
  'solve',
  'strategy',
  'skill',
  'estimate',
  'masters',
];

function describeMachine() {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  return `${availableParallelism()} cores of ${cpus()[0]?.model}, ${memory}, ${process.platform}, Node.js ${process.versions.node}`;
}

export async function run(names, options) {
  // Each scratch folder and database goes on exit, which a signal alone would skip.
  process.setMaxListeners(0);
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
  const { quick = false, json } = options;
  const machine = describeMachine();
  if (!json)
    console.log(`${machine}.${quick ? ' A quick run: sizes are smaller than the targets ask.' : ''}\n`);
  const parts = {};
  for (const name of PARTS.filter((part) => names.includes(part))) {
    console.error(`[${Math.round(process.uptime())} s] Measuring ${name}...`);
    const { measure } = await import(`./parts/${name}.mjs`);
    const part = await measure(options, parts);
    if (!part) continue;
    parts[name] = part;
    if (!json) console.log(showPart(part));
  }
  const targets = Object.values(parts).flatMap((part) => part.targets ?? []);
  if (json) console.log(JSON.stringify({ machine, quick, parts }, null, 2));
  else if (targets.length > 0) console.log(showTargets(targets));
  console.error(`[${Math.round(process.uptime())} s] Done.`);
}
