import { Command, CommandHandler } from '@nestjs/cqrs';
import {
  positionToPlay,
  practiceFrom,
  whyUnplayable,
  type BotLevel,
  type GameEvent,
  type GameInPlay,
} from '@rollbook/game';
import { msg, text } from '@rollbook/messages';
import { seatingIn } from '@rollbook/read-models';
import { badInput, checkRange, DomainError, Randomness, repeatableId } from '../../platform/index.js';
import { Players } from '../../players/index.js';
import { undamaged } from '../damage.js';
import type { StoredGame } from '../game-stream.js';
import { Games } from '../games.js';
import type { GameChoices } from '../lobby/game-choices.js';
import { OpenGames } from '../lobby/open-games.js';
import { Setups } from '../lobby/setups.js';
import { recordedOf } from '../stored-record.js';

export interface PracticeRequest {
  readonly gameId: string;
  readonly version: number;
  readonly seat: number;
  readonly level: BotLevel;
  readonly name?: string;
  readonly coach: boolean;
}

export class PlayFrom extends Command<StoredGame> {
  constructor(
    readonly playerId: string,
    readonly request: PracticeRequest,
    readonly commandId: string | undefined,
  ) {
    super();
  }
}

function choicesAt(position: GameInPlay, hash: string, request: PracticeRequest): GameChoices {
  const { preset, houseRules, rules } = position.setup;
  const { gameId, seat, level, name = null, coach } = request;
  return {
    ...{ preset, houseRules, rules, dice: 'SERVER', listed: false, moveSeconds: null },
    seats: position.seats.map((_, each) =>
      each === seat ? { kind: 'LOCAL', level: null } : { kind: 'BOT', level },
    ),
    names: position.seats.map((_, each) => (each === seat ? null : name)),
    practice: practiceFrom(position, gameId, hash),
    ...(coach && { coach }),
  };
}

@CommandHandler(PlayFrom)
export class PlayFromHandler {
  constructor(
    private readonly games: Games,
    private readonly players: Players,
    private readonly setups: Setups,
    private readonly openGames: OpenGames,
    private readonly randomness: Randomness,
  ) {}

  async execute({ playerId, request, commandId }: PlayFrom): Promise<StoredGame> {
    const choices = await this.choose(request);
    const { salt } = (await this.players.find(playerId))!;
    const id = commandId === undefined ? this.randomness.id() : repeatableId(salt, commandId);
    const setup = this.setups.of(id, playerId, choices);
    const unplayable = whyUnplayable(setup);
    if (unplayable) throw badInput('version', `is a position that ${unplayable}`);
    const receipt = { key: 'create', request: repeatableId('', JSON.stringify(request)) };
    return this.openGames.admit(playerId, (requireRoom) => {
      const opening = (at: string): GameEvent[] => {
        requireRoom();
        return this.setups.started(id, setup, [], at);
      };
      return this.games.create(id, opening, { ...seatingIn({}), names: choices.names }, receipt);
    });
  }

  private async choose(request: PracticeRequest): Promise<GameChoices> {
    const { gameId, version, seat } = request;
    const { game } = await this.games.get(gameId);
    checkRange('version', version, 1, game.version);
    checkRange('seat', seat, 0, game.seats.length - 1);
    // Or a player could try a move against the computer before making it.
    if (game.phase !== 'FINISHED')
      throw new DomainError(
        'CONFLICT',
        text('This game is not over. Its positions can be played once it is.'),
      );
    const events = undamaged((await this.games.read(gameId)).map(recordedOf));
    const position = positionToPlay(events, version);
    if (!position)
      throw badInput(
        'version',
        'is a position in which the game is over',
        msg('The game cannot be played on from here: it is a position in which the game is over.'),
      );
    if (position.seats[seat]?.out !== false) throw badInput('seat', 'is not in the game at that version');
    return choicesAt(position, events[position.version - 1]!.hash, request);
  }
}
