import { chosen } from '../contenders.mjs';
import { contest } from '../contest.mjs';
import { atLeast, atMost } from '../figures.mjs';
import { filledStores } from '../fill.mjs';
import { MeasuredProcess } from '../measured-process.mjs';
import { CLI } from '../rollbook.mjs';

/** How much more memory still counts as flat. */
const FLAT = 1.2;

/** A store that fails its audit makes the command exit with 1, which ends the benchmark. */
async function timeCommand(command, { folder, games: { length: games }, events }, { cpuProf }) {
  const profile = [
    '--cpu-prof',
    `--cpu-prof-dir=${cpuProf}`,
    `--cpu-prof-name=${command}-${games}.cpuprofile`,
  ];
  const args = [...(cpuProf ? profile : []), CLI, command, '--data', folder];
  const { seconds, cpuMs, peakMb } = await new MeasuredProcess(args).finished();
  const times = { seconds, cpuSeconds: cpuMs / 1000, eventsPerSecond: events / seconds };
  return { command: `\`${command}\``, games, events, ...times, peakMb };
}

export async function measure(options, earlier) {
  if (chosen(['http'], options).length === 0) return null;
  const contenders = earlier.sqlite?.rows ?? (await contest('live', ['http'], options));
  const live = contenders.find(({ name }) => name === 'http').eventsPerSecond;
  const stores = await filledStores(options.quick ? 200 : 1000);
  const rows = [];
  const targets = [];
  for (const command of ['rebuild', 'audit']) {
    for (const store of stores) rows.push(await timeCommand(command, store, options));
    const [small, large] = rows.slice(-2);
    const against = `against ${Math.round(live).toLocaleString('en')} live`;
    targets.push(
      atLeast(`${large.command}: events a second ${against}`, large.eventsPerSecond / live, 10, 'x'),
      atMost(`${large.command}: memory at ten times the store`, large.peakMb / small.peakMb, FLAT, 'x'),
    );
  }
  const [, rebuild, , audit] = rows;
  targets.push(atLeast("`audit`: its rate against `rebuild`'s", rebuild.seconds / audit.seconds, 0.5, 'x'));
  const columns = {
    command: 'Command',
    games: 'Games',
    events: 'Events',
    seconds: 'Seconds',
    cpuSeconds: 'CPU seconds',
    eventsPerSecond: 'Events a second',
    peakMb: 'Peak MB',
  };
  return { title: 'Rebuild and audit', columns, rows, targets };
}
