import { Command, CommandHandler } from '@nestjs/cqrs';
import { decide, heldSeats, lobbyStepBy, seatsOf, type Actor, type LobbyCommand } from '@rollbook/game';
import { msg, text } from '@rollbook/messages';
import { badInput, DomainError } from '../../platform/index.js';
import { Players } from '../../players/index.js';
import { Attendance } from '../dice/attendance.js';
import { Throws } from '../dice/throws.js';
import type { StoredGame } from '../game-stream.js';
import { Games } from '../games.js';
import { Hosts, permitted } from '../hosts.js';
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

function hasLeft({ game, departed }: StoredGame, { playerId, host }: Actor): boolean {
  if (host && game.phase === 'FINISHED' && game.starter === null) return true;
  return (
    playerId !== game.setup.creator && departed.includes(playerId!) && seatsOf(game, playerId).length === 0
  );
}

@CommandHandler(ChangeLobby)
export class ChangeLobbyHandler {
  constructor(
    private readonly games: Games,
    private readonly hosts: Hosts,
    private readonly openGames: OpenGames,
    private readonly players: Players,
    private readonly attendance: Attendance,
    private readonly throws: Throws,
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
        text('A player who sits at this game has been banned, so it cannot be played.'),
      );
  }

  private async apply(
    { gameId, playerId, command }: ChangeLobby,
    requireRoom?: () => void,
  ): Promise<StoredGame> {
    const known = await this.games.known(gameId);
    const actor = await this.hosts.actorIn(known, playerId);
    const presentIn = command.type === 'start' && (await this.attendance.lookUp(known));
    const { state } = await this.games.change(gameId, (stored, circumstances) => {
      const { game } = stored;
      if (command.type === 'leave' && hasLeft(stored, actor)) return { events: [] };
      const stranger = !actor.host && heldSeats(game, actor).length === 0;
      if (command.type === 'decline' && game.phase === 'FINISHED' && game.reason === 'DECLINED')
        return { events: [] };
      if (command.type === 'join' && stored.removed.includes(playerId))
        throw new DomainError('FORBIDDEN', text("This game's host has removed you from it."));
      const step = presentIn ? { ...command, present: presentIn(game) } : command;
      const decision = decide(game, permitted(lobbyStepBy(game, actor, step)), circumstances);
      if (decision.kind === 'conflict') throw new DomainError('CONFLICT', decision.message);
      if (decision.kind !== 'accepted') throw new DomainError('CONFLICT', decision.objections[0]!.message);
      if (stranger) requireRoom?.();
      return { ...decision, startedBy: playerId };
    });
    return this.throws.finish(state);
  }
}

/** By the host, before the start. That player cannot join again. */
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
  constructor(
    private readonly games: Games,
    private readonly hosts: Hosts,
  ) {}

  async execute({ gameId, by, playerId }: RemovePlayer): Promise<StoredGame> {
    await this.hosts.require(await this.games.known(gameId), by);
    const { state } = await this.games.change(gameId, ({ game, removed }, circumstances) => {
      if (removed.includes(playerId)) return { events: [] };
      if (playerId === by || playerId === game.setup.creator || seatsOf(game, playerId).length === 0)
        throw badInput(
          'playerId',
          'must be a player who has joined this game',
          msg('That must be a player who has joined this game.'),
        );
      if (game.setup.keptFor?.includes(playerId))
        throw new DomainError(
          'CONFLICT',
          text('Nobody else could take a seat that is kept for this player. Call the game off instead.'),
        );
      return {
        events: eventsOf(decide(game, { type: 'leave', playerId }, circumstances)),
        removed: true as const,
      };
    });
    return state;
  }
}
