import { once } from 'node:events';
import { SingleBar } from 'cli-progress';
import { counted } from '../terminal/verdicts.js';

/** The report on standard output, with a bar beneath it on standard error if that is a terminal. */
export class ProgressLine {
  private readonly bar = new SingleBar({
    format: '[{bar}] {value}/{total} games, {stage}',
    barsize: 24,
    clearOnComplete: true,
    // Otherwise it turns the terminal's wrapping off, and Ctrl-C would leave it so.
    linewrap: true,
    forceRedraw: true,
  });

  constructor() {
    this.bar.start(1, 0, { stage: 'reading the log' });
  }

  reading(events: number, games: number): void {
    this.bar.setTotal(games);
    this.bar.update(0, { stage: `reading the log: ${counted(events, 'event')}` });
  }

  async judged(text: string): Promise<void> {
    const sharesScreen = process.stdout.isTTY && process.stderr.isTTY;
    if (sharesScreen) {
      process.stderr.cursorTo(0);
      process.stderr.clearLine(0);
    }
    if (!process.stdout.write(text)) await once(process.stdout, 'drain');
    this.bar.increment(1, { stage: 'judging' });
    if (sharesScreen) this.bar.render();
  }

  stop(): void {
    this.bar.stop();
  }
}
