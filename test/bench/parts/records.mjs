import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gameCreated } from '../engine.mjs';
import { atMost } from '../figures.mjs';
import { MeasuredProcess, scratchFolder } from '../measured-process.mjs';
import { CLI } from '../rollbook.mjs';
import { longestRecord } from '../longest-record.mjs';

const HEAP = '--max-old-space-size=256';
const LIBRARY = new URL('../../../dist/libs/library/src/index.js', import.meta.url).href;

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n)).join();
// One character beyond Latin-1 doubles the memory of the whole text.
const recordOf = (events) => `{"format":"rollbook/3","gameId":"€","events":[${events}]}`;
const withData = (count, data) =>
  recordOf(times(count, (n) => `{"version":${n + 1},"data":${data(n)},"hash":""}`));

/** The first two are over a limit, and the next are as near to one as can be. */
const FILES = {
  '30 MB of empty events': () => recordOf(`${'{},'.repeat(10e6)}{}`),
  '30 MB of nested lists': () => recordOf('['.repeat(15e6) + ']'.repeat(15e6)),
  '100,000 empty events': () => recordOf(times(100_000, () => '{}')),
  'The most objects and values': () =>
    withData(24_000, (n) => `[${times(29, (k) => `{"a":"${n}-${k}","b":${n}.5}`)}]`),
  'The most different fields': () => withData(99_000, (n) => `{"${`k${n}`.padEnd(280, 'x')}":0.5}`),
  'The longest texts': () => withData(33, () => `"€${'x'.repeat(990_000)}"`),
  '100,000 events that can be replayed': () => {
    const created = gameCreated('zilch', Array(16).fill('player'), { commitment: null, secretId: null });
    const { at } = created;
    const next = (n) =>
      JSON.stringify({ type: 'TurnStarted', at, data: { seat: n % 16, number: n, round: n } });
    return recordOf(`${JSON.stringify(created)},${times(99_999, next)}`);
  },
  '50,000 corrections to 16,000 turns': () => {
    const created = gameCreated('zilch', ['player', 'player'], { commitment: null, secretId: null });
    const event = (type, data) => JSON.stringify({ type, at: created.at, data });
    const turn = (n, seat = n % 2) => [
      event('TurnStarted', { seat, number: n + 1, round: n + 1 }),
      event('TurnStated', { seat, points: 0 }),
      event('TurnBusted', { seat, lost: 0, strikes: 0 }),
    ];
    const correction = (n) => event('TurnCorrected', { seat: 0, turn: 1 + (n % 2), from: 0, to: 300 });
    return recordOf(`${JSON.stringify(created)},${times(16_000, turn)},${times(50_000, correction)}`);
  },
  'The longest game': longestRecord,
};

async function run(args) {
  const child = new MeasuredProcess([HEAP, ...args]);
  const [code, signal] = await child.closed;
  return { code: signal ?? String(code), seconds: (performance.now() - child.startedAt) / 1000 };
}

export async function measure({ quick }) {
  const file = join(scratchFolder(), 'record.json');
  const replay = `const { replay } = await import('${LIBRARY}');
    try { replay((await import('node:fs')).readFileSync(process.argv[1])); } catch { process.exitCode = 2; }`;
  const rows = [];
  for (const [title, make] of Object.entries(FILES).slice(0, quick ? 3 : undefined)) {
    const text = make();
    writeFileSync(file, text);
    const { code, seconds } = await run([CLI, 'verify', file]);
    const replayed = await run(['--input-type=module', '--eval', replay, file]);
    rows.push({ title, megabytes: text.length / 1e6, code, seconds, replayed: replayed.code });
  }
  const columns = {
    title: 'File',
    megabytes: 'MB',
    code: 'Exit of verify',
    seconds: 'Seconds',
    replayed: "Exit of the library's replay",
  };
  const aborts = rows
    .flatMap(({ code, replayed }) => [code, replayed])
    .filter((code) => !/^[0-3]$/.test(code));
  return {
    title: 'Records, on a 256 MB heap',
    columns,
    rows,
    targets: [atMost('Aborts while reading a record, on a 256 MB heap', aborts.length, 0, '')],
  };
}
