import { english, type Message } from '@rollbook/messages';
import {
  advance,
  narrate,
  positionOf,
  rulingOf,
  seatLabels,
  type Game,
  type Position,
  type Ruling,
} from '@rollbook/game';
import type { RecordedEvent } from './format.js';

/** One step of a replay. The position, the ruling and the sentence are worked out when asked for. */
export class Frame {
  constructor(
    readonly event: RecordedEvent,
    /** The game just after the event. */
    readonly game: Game,
    private readonly before: Game | null,
    private readonly labels: readonly string[],
  ) {}

  get position(): Position {
    return positionOf(this.game);
  }

  get ruling(): Ruling | null {
    return rulingOf(this.event, this.before, this.game);
  }

  get sentence(): Message {
    return narrate(this.event, this.game, this.labels);
  }

  get text(): string {
    return english(this.sentence);
  }
}

/** A frame for each event. `from` is the game before the first of them. */
export function replay(
  events: readonly RecordedEvent[],
  names: readonly (string | null)[],
  from: Game | null = null,
): Frame[] {
  const labels = seatLabels(names);
  let game = from;
  return events.map((event) => {
    const before = game;
    game = advance(before, event);
    return new Frame(event, game, before, labels);
  });
}
