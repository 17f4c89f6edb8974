// Loaded into each measured process with --import. It answers the benchmark, and is otherwise idle.
import { existsSync, readFileSync, writeFileSync, writeSync } from 'node:fs';
import { Session } from 'node:inspector/promises';

const STATUS = '/proc/self/status';

/** On Linux, `maxRSS` starts at the size of the parent process. */
function peakKilobytes() {
  if (!existsSync(STATUS)) return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))[1]);
}

function usage() {
  const { user, system } = process.cpuUsage();
  return { cpuMs: (user + system) / 1000, peakMb: (peakKilobytes() * 1024) / 1e6 };
}

let session;
const ANSWERS = {
  usage,
  /** What is still held after a collection. */
  async heap() {
    const collector = new Session();
    collector.connect();
    await collector.post('HeapProfiler.collectGarbage');
    setImmediate(() => collector.disconnect());
    return { heapMb: process.memoryUsage().heapUsed / 1e6 };
  },
  async startProfile() {
    session = new Session();
    session.connect();
    await session.post('Profiler.enable');
    await session.post('Profiler.start');
  },
  async saveProfile(file) {
    writeFileSync(file, JSON.stringify((await session.post('Profiler.stop')).profile));
  },
};

// A worker thread loads this too, and has no channel.
if (process.channel) {
  process.on('message', async ([name, detail]) => process.send((await ANSWERS[name](detail)) ?? {}));
  // However the benchmark ends, it leaves no server behind.
  process.on('disconnect', () => process.exit(1));
  process.on('exit', () => writeSync(4, JSON.stringify(usage())));
  process.channel.unref();
}
