import { Command, CommandHandler } from '@nestjs/cqrs';
import { deadlineOf, decide, type ClockCommand } from '@rollbook/game';
import { downtimeSince, ReadModels } from '@rollbook/read-models';
import { Games } from '../games/index.js';

/** Added for each outage: as long as our clients wait between tries. */
const RECONNECT_MS = 3000;

/** Ends a wait that has run out, unless it is owed time. Every outage up to `upAt` must be on record. */
export class CheckClock extends Command<void> {
  constructor(
    readonly gameId: string,
    readonly upAt: string,
  ) {
    super();
  }
}

@CommandHandler(CheckClock)
export class CheckClockHandler {
  constructor(
    private readonly games: Games,
    private readonly readModels: ReadModels,
  ) {}

  async execute({ gameId, upAt }: CheckClock): Promise<void> {
    const { game } = await this.games.get(gameId);
    const deadline = deadlineOf(game);
    if (deadline === null || deadline > upAt) return;
    const outages = await this.readModels.query((db) => downtimeSince(db, game.clock.since));
    const owed = outages.reduce((sum, ms) => sum + ms + RECONNECT_MS, 0) - game.clock.extension;
    const command: ClockCommand =
      owed > 0 && game.phase === 'PLAYING'
        ? { type: 'extendClock', milliseconds: owed }
        : { type: 'timeOut' };
    await this.games.change(gameId, (latest, circumstances) => {
      // A move, or another node's clock, came first.
      if (latest.game.version !== game.version) return { events: [] };
      const decision = decide(latest.game, command, circumstances);
      return decision.kind === 'accepted' ? decision : { events: [] };
    });
  }
}
