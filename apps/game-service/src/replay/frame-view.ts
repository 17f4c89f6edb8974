import { narrate, seatLabels, type Game } from '@rollbook/game';
import { english } from '@rollbook/messages';
import type { Frame, RecordedEvent } from '@rollbook/record';
import { RULES, type Rule } from '@rollbook/rules';
import { positionView, type PositionView, type SeatNames } from '../games/index.js';
import { SharedPayload } from '../platform/index.js';

const RULES_BY_ID = new Map<string, Rule>(RULES.map((rule) => [rule.id, rule]));

export class FrameView extends SharedPayload {
  readonly event: RecordedEvent;
  readonly game: Game;
  private shown?: PositionView;

  constructor(
    private readonly frame: Frame,
    private readonly names: SeatNames,
  ) {
    super();
    this.event = frame.event;
    this.game = frame.game;
  }

  ruling(): { rules: Rule[]; text: string } | null {
    const { ruling } = this.frame;
    return ruling && { text: english(ruling.words), rules: ruling.rules.map((id) => RULES_BY_ID.get(id)!) };
  }

  position(): PositionView {
    return (this.shown ??= positionView(this.game, this.names));
  }

  async text(): Promise<string> {
    return english(narrate(this.event, this.game, seatLabels(await this.names.all(this.game))));
  }
}
