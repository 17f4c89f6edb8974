import { Injectable } from '@nestjs/common';
import {
  decide,
  fold,
  RULES_VERSION,
  type Command,
  type EventData,
  type GameEvent,
  type Setup,
} from '@rollbook/game';
import type { Seating } from '@rollbook/read-models';
import type { ResolvedRules } from '@rollbook/rules';
import { Clock, Repository, stamped, type Receipt } from '../../platform/index.js';
import { Players } from '../../players/index.js';
import type { StoredGame } from '../game-stream.js';
import { Games } from '../games.js';
import { Keyring } from '../keyring.js';
import { amendmentStream } from '../seat-names.js';
import { eventsOf, takenBackError } from './refusal.js';
import { idOfReopening } from './reopen-game.js';

export interface Statement
  extends Pick<Setup, 'creator' | 'preset'>, Pick<ResolvedRules, 'rules' | 'houseRules'> {
  readonly result: EventData['ResultStated'];
  readonly seating: Seating;
}

/** Games that are entered from their final totals. Whoever calls has checked that the person may. */
@Injectable()
export class StatedGames {
  constructor(
    private readonly games: Games,
    private readonly players: Players,
    private readonly keyring: Keyring,
    private readonly repository: Repository,
    private readonly clock: Clock,
  ) {}

  /** The whole game is one append. A repeat with the same `request` changes nothing. */
  create(id: string, statement: Statement, request = '', corrects?: StoredGame): Promise<StoredGame> {
    const { creator, preset, rules, houseRules, result, seating } = statement;
    const data: Setup = {
      ...{ preset, houseRules, rules, rulesVersion: RULES_VERSION, stated: true, creator },
      seats: result.totals.map(() => ({ kind: 'LOCAL', playerId: creator, level: null })),
      ...{ listed: false, moveSeconds: null, commitment: null, secretId: null },
    };
    const commands: Command[] = [{ type: 'stateResult', ...result }];
    if (corrects) commands.unshift({ type: 'reopen', gameId: corrects.id, hash: corrects.hash });
    const events = (at: string): GameEvent[] => {
      const all: GameEvent[] = [{ type: 'GameCreated', at, data }];
      const circumstances = { at, cup: this.keyring.cupFor(id, data) };
      for (const command of commands) all.push(...eventsOf(decide(fold(all), command, circumstances)));
      return all;
    };
    const receipt: Receipt = { key: 'create', request };
    return this.games.create(id, events, seating, receipt);
  }

  /** A record is never rewritten, so a new game takes the old one's place, as when a sheet is reopened. */
  async correct(old: StoredGame, statement: Statement, request: string): Promise<StoredGame> {
    if ((await this.repository.read(amendmentStream(old.id))).takenBack) throw takenBackError();
    return this.create(
      await idOfReopening(this.players, old.id, old.game.setup.creator),
      statement,
      request,
      old,
    );
  }

  /** Strikes a game out for good, with every correction that was made of it. Safe to repeat. */
  async takeBack(id: string, creator: string, clubId: string): Promise<void> {
    await this.repository.change(amendmentStream(id), ({ takenBack }) =>
      stamped(takenBack ? [] : [{ type: 'ResultTakenBack', data: {} }], this.clock.now(), { clubId }),
    );
    const next = (await this.games.find(await idOfReopening(this.players, id, creator)))?.stored;
    if (next) await this.takeBack(next.id, next.game.setup.creator, clubId);
  }
}
