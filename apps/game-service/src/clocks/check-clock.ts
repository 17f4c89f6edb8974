import { Command, CommandHandler, QueryBus } from '@nestjs/cqrs';
import {
  awaitsFirstMove,
  deadlineOf,
  decide,
  whenAbsent,
  whenIdle,
  type Command as GameCommand,
} from '@rollbook/game';
import { Games, Keyring, type StoredGame } from '../games/index.js';
import { KnowsOfGame } from '../inbox/index.js';
import { GetTimeOwed } from './time-owed.js';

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
    private readonly keyring: Keyring,
    private readonly queries: QueryBus,
  ) {}

  async execute({ gameId, upAt }: CheckClock): Promise<void> {
    const stored = await this.games.get(gameId);
    const { game } = stored;
    const deadline = deadlineOf(game);
    if (deadline === null || deadline > upAt) return;
    const owed = await this.queries.execute(new GetTimeOwed(game.clock.since, game.clock.extension));
    const command: GameCommand =
      owed > 0 && game.phase === 'PLAYING'
        ? { type: 'extendClock', milliseconds: owed }
        : await this.ending(stored);
    await this.games.change(gameId, (latest, circumstances) => {
      // A move, or another node's clock, came first.
      if (latest.game.version !== game.version) return { events: [] };
      const decision = decide(latest.game, command, circumstances);
      return decision.kind === 'accepted' ? decision : { events: [] };
    });
  }

  /** Nobody loses on time for a roll that the server could not make, or in a game that they never heard had begun. */
  private async ending(stored: StoredGame): Promise<GameCommand> {
    const { game } = stored;
    if (game.phase === 'PLAYING' && this.keyring.lacks(game.seed)) return { type: 'endByOperator' };
    const absent =
      awaitsFirstMove(game) && !(await this.queries.execute(new KnowsOfGame(stored, game.turn.seat)));
    return absent ? whenAbsent(game) : whenIdle(game);
  }
}
