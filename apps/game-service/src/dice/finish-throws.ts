import { CommandBus } from '@nestjs/cqrs';
import type { LogEvent } from '@rollbook/event-store';
import { gameIdOf } from '@rollbook/read-models';
import { FinishThrow, Games, LINK_WAIT_MS } from '../games/index.js';
import { Reacts, type Reaction } from '../platform/index.js';

/** Makes a requested throw if the node that was waiting for its links has died. */
@Reacts()
export class FinishThrows implements Reaction {
  readonly name = 'throws';
  readonly version = 1;
  /** That node has its own wait first. */
  readonly delayMs = 2 * LINK_WAIT_MS;

  constructor(
    private readonly games: Games,
    private readonly commands: CommandBus,
  ) {}

  hear({ type }: LogEvent): ReturnType<Reaction['hear']> {
    if (type === 'ThrowRequested') return 'REACT';
    return type === 'DiceRolled' || type === 'GameStarted' || type === 'GameEnded' ? 'CANCEL' : 'IGNORE';
  }

  async react({ stream }: LogEvent): Promise<void> {
    await this.commands.execute(new FinishThrow(await this.games.get(gameIdOf(stream)!)));
  }
}
