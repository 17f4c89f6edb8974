import { describeResult, WENT_BACK_NOTICE, type Snapshot } from '@rollbook/client';
import { seatLabels, winnerByForfeit } from '@rollbook/game';
import { english } from '@rollbook/messages';
import type { Prompter } from '../terminal/prompter.js';
import { announcement, tableLines } from '../terminal/table.js';

/** Tells each event once and in order, and draws each throw. */
export class Commentary {
  private told: number;
  private drawn = 0;
  private rewinds = 0;
  private wentBack = false;
  private trouble: string | null = null;
  private doubt: string | null = null;
  private alarm: string | null = null;

  /** A game that is well under way is picked up from the turn before this one. */
  constructor(
    private readonly io: Prompter,
    { frames }: Snapshot,
    fromStart: boolean,
  ) {
    const turns = frames.filter(({ event }) => event.type === 'TurnStarted');
    this.told = fromStart || turns.length < 3 ? 0 : turns.at(-2)!.event.version - 1;
  }

  catchUp(now: Snapshot): void {
    const rewound = now.rewinds !== this.rewinds;
    if (now.wentBack && (rewound || !this.wentBack)) this.io.say(english(WENT_BACK_NOTICE), 'yellow');
    if (rewound) this.draw(now, (this.told = now.frames.length));
    ({ rewinds: this.rewinds, wentBack: this.wentBack } = now);
    for (const frame of now.frames.slice(this.told)) {
      const { type, version } = frame.event;
      if (type === 'ThrowRequested') continue;
      const gap = type === 'TurnStarted' || type === 'GameEnded' ? [''] : [];
      this.io.show([...gap, ...announcement(frame)]);
      const { game } = frame;
      const uncounted = game.sheet && game.phase === 'FINISHED' && game.result === null;
      if (type === 'GameEnded' && uncounted && winnerByForfeit(game) === null)
        this.io.say(english(describeResult(game, seatLabels(now.names))!), 'yellow');
      if (type === 'DiceRolled' || type === 'GameEnded') this.draw(now, version);
    }
    this.told = now.frames.length;
    const [alarm, doubt] = [now.alarm && english(now.alarm), now.doubt && english(now.doubt)];
    const trouble =
      (now.trouble && english(now.trouble)) ??
      (now.connected ? null : 'The connection is lost. Trying again…');
    if (trouble !== null && trouble !== this.trouble) this.io.say(trouble, 'yellow');
    if (trouble === null && this.trouble !== null) this.io.say('Connected again.', 'green');
    if (alarm !== this.alarm) this.io.say(`Warning: ${alarm}`, ['bold', 'red']);
    if (doubt !== this.doubt && doubt !== null) this.io.say(doubt, 'yellow');
    this.doubt = doubt;
    this.trouble = trouble;
    this.alarm = alarm;
  }

  /** Draws the table as it stands, unless that was just done. */
  keepInView(now: Snapshot): void {
    if (this.drawn !== now.frames.length) this.draw(now, now.frames.length);
  }

  draw({ frames, names }: Snapshot, version: number): void {
    this.drawn = version;
    this.io.show(tableLines(frames[version - 1]!, seatLabels(names)));
  }
}
