import { Inject } from '@nestjs/common';
import { Command, CommandHandler } from '@nestjs/cqrs';
import { MAX_EVENTS, type GameEvent, type Setup } from '@rollbook/game';
import { seatingIn } from '@rollbook/read-models';
import { rulesVersionOf } from '@rollbook/rules';
import { newId, repeatableId, SETTINGS, type Settings } from '../../platform/index.js';
import { Players } from '../../players/index.js';
import type { StoredGame } from '../game-stream.js';
import { Games } from '../games.js';
import { Keyring } from '../keyring.js';
import { SeatPeople } from '../table/seat-people.js';
import type { GameChoices } from './game-choices.js';
import { OpenGames } from './open-games.js';

export class CreateGame extends Command<StoredGame> {
  constructor(
    readonly playerId: string,
    readonly choices: GameChoices,
    readonly commandId: string | undefined,
  ) {
    super();
  }
}

@CommandHandler(CreateGame)
export class CreateGameHandler {
  constructor(
    private readonly games: Games,
    private readonly players: Players,
    private readonly people: SeatPeople,
    private readonly keyring: Keyring,
    private readonly openGames: OpenGames,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  async execute({ playerId, choices, commandId }: CreateGame): Promise<StoredGame> {
    const repeatable = commandId !== undefined;
    const id = repeatable ? repeatableId((await this.players.find(playerId))!.salt, commandId) : newId();
    // The id already stands for the commandId, so the key stays free for a move.
    const receipt = repeatable
      ? { key: 'create', request: repeatableId('', JSON.stringify(choices)) }
      : undefined;
    const { dice, names, seats, clubId = null, members = [], ...chosen } = choices;
    const seating = names
      .map((name, seat) => ({ field: `seats[${seat}]`, name, memberId: members[seat] ?? null }))
      .reduce(await this.people.prepare(playerId, clubId), seatingIn({}));
    const data: Setup = {
      ...chosen,
      rulesVersion: rulesVersionOf(chosen.preset, chosen.rules),
      // In the record, so that an audit can check a time-out whatever the setting is by then.
      idleSeconds: Math.ceil(this.settings.idleDays * 24 * 60 * 60),
      maxEvents: MAX_EVENTS,
      seats: seats.map(({ kind, level }) => ({ kind, playerId: kind === 'LOCAL' ? playerId : null, level })),
      creator: playerId,
      ...(dice === 'SERVER' ? this.keyring.commit(id) : { commitment: null, secretId: null }),
    };
    return this.openGames.admit(playerId, (requireRoom) => {
      const decide = (): GameEvent[] => {
        requireRoom();
        return [{ type: 'GameCreated', at: new Date().toISOString(), data }];
      };
      return this.games.create(id, decide, seating, receipt);
    });
  }
}
