import { setFlagsFromString } from 'node:v8';
import { auditStore, openKeyring, openStorage, readSettings, type Flags } from '@rollbook/game-service';
import { ProgressLine } from './progress.js';
import { JSON_REPORT, TEXT_REPORT } from './reports.js';

const EXIT_CODES = { PASSED: 0, FAILED: 1, INCOMPLETE: 2 };

export async function audit({ json, ...flags }: Flags & { json?: boolean }): Promise<void> {
  // An audit holds little, but V8 would let its garbage grow to several times that before collecting it.
  setFlagsFromString('--heap-growing-percent=20');
  const settings = readSettings(flags);
  const storage = await openStorage(settings, { create: false });
  try {
    const { publicKeys } = openKeyring(settings, { create: false });
    const report = json ? JSON_REPORT : TEXT_REPORT;
    process.stdout.write(report.opening);
    const progress = new ProgressLine();
    let index = 0;
    const summary = await auditStore(storage, publicKeys, {
      reading: (events, games) => progress.reading(events, games),
      judged: (game) => progress.judged(report.game(game, index++)),
    }).finally(() => progress.stop());
    process.exitCode = EXIT_CODES[summary.verdict];
    process.stdout.write(report.closing(summary));
  } finally {
    await storage.close();
  }
}
