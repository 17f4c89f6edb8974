import { Command, CommandHandler } from '@nestjs/cqrs';
import { decide, seatsOf, type LobbyCommand } from '@rollbook/game';
import { badInput, DomainError } from '../../platform/index.js';
import { Players } from '../../players/index.js';
import type { StoredGame } from '../game-stream.js';
import { Games } from '../games.js';
import { requireCreator } from '../play/seat-of-move.js';
import { eventsOf } from '../table/refusal.js';
import { OpenGames } from './open-games.js';

/** Joining, declining, leaving or starting. */
export class ChangeLobby extends Command<StoredGame> {
  constructor(
    readonly gameId: string,
    readonly playerId: string,
    readonly command: LobbyCommand,
  ) {
    super();
  }
}

function hasLeft({ game, departed }: StoredGame, playerId: string): boolean {
  if (playerId === game.setup.creator) return game.phase === 'FINISHED' && game.starter === null;
  return departed.includes(playerId) && seatsOf(game, playerId).length === 0;
}

@CommandHandler(ChangeLobby)
export class ChangeLobbyHandler {
  constructor(
    private readonly games: Games,
    private readonly openGames: OpenGames,
    private readonly players: Players,
  ) {}

  async execute(change: ChangeLobby): Promise<StoredGame> {
    if (change.command.type === 'join' || change.command.type === 'start')
      await this.requireNoBan(change.gameId);
    return change.command.type === 'join'
      ? this.openGames.admit(change.playerId, (requireRoom) => this.apply(change, requireRoom))
      : this.apply(change);
  }

  /** A banned player could never move. */
  private async requireNoBan(gameId: string): Promise<void> {
    const { game } = await this.games.get(gameId);
    if (game.phase !== 'WAITING') return;
    const seated = await Promise.all(
      game.seats.flatMap(({ playerId }) => (playerId ? this.players.find(playerId) : [])),
    );
    if (seated.some((player) => player?.banned))
      throw new DomainError(
        'CONFLICT',
        'A player who sits at this game has been banned, so it cannot be played.',
      );
  }

  private async apply(
    { gameId, playerId, command }: ChangeLobby,
    requireRoom?: () => void,
  ): Promise<StoredGame> {
    const { state } = await this.games.change(gameId, (stored, circumstances) => {
      const { game } = stored;
      if (command.type === 'leave' && hasLeft(stored, playerId)) return { events: [] };
      const stranger = playerId !== game.setup.creator && seatsOf(game, playerId).length === 0;
      if (command.type === 'decline' && game.phase === 'FINISHED' && game.reason === 'DECLINED')
        return { events: [] };
      if (command.type === 'join' && stored.removed.includes(playerId))
        throw new DomainError('FORBIDDEN', "This game's host has removed you from it.");
      if (stranger && command.type !== 'join' && command.type !== 'decline')
        throw new DomainError(
          'FORBIDDEN',
          `Only its creator or a seated player can ${command.type} this game.`,
        );
      const decision = decide(game, command, circumstances);
      if (decision.kind === 'conflict') throw new DomainError('CONFLICT', decision.message);
      if (decision.kind !== 'accepted') throw new DomainError('CONFLICT', decision.objections[0]!.message);
      if (stranger) requireRoom?.();
      return decision;
    });
    return state;
  }
}

/** By the creator, before the start. That player cannot join again. */
export class RemovePlayer extends Command<StoredGame> {
  constructor(
    readonly gameId: string,
    readonly by: string,
    readonly playerId: string,
  ) {
    super();
  }
}

@CommandHandler(RemovePlayer)
export class RemovePlayerHandler {
  constructor(private readonly games: Games) {}

  async execute({ gameId, by, playerId }: RemovePlayer): Promise<StoredGame> {
    const { state } = await this.games.change(gameId, ({ game, removed }, circumstances) => {
      requireCreator(game, by);
      if (removed.includes(playerId)) return { events: [] };
      if (playerId === by || seatsOf(game, playerId).length === 0)
        throw badInput('playerId', 'must be a player who has joined this game');
      if (game.setup.keptFor?.includes(playerId))
        throw new DomainError(
          'CONFLICT',
          'Nobody else could take a seat that is kept for this player. Call the game off instead.',
        );
      return {
        events: eventsOf(decide(game, { type: 'leave', playerId }, circumstances)),
        removed: true as const,
      };
    });
    return state;
  }
}
