import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { newestGames, ReadModels } from '@rollbook/read-models';
import type { Logger } from 'pino';
import { LOGGER } from '../platform/index.js';
import { Games } from './games.js';
import { Keyring, secretIdOf } from './keyring.js';
import { metaOf } from './stored-record.js';

const GAMES_LOOKED_AT = 20;

/** Warns at the start of a secret that looks wrong. The node starts anyway, since a secret may really be lost. */
@Injectable()
export class MissingSecrets implements OnModuleInit {
  constructor(
    private readonly games: Games,
    private readonly keyring: Keyring,
    private readonly readModels: ReadModels,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async onModuleInit(): Promise<void> {
    const ids = await this.readModels.query((db) => newestGames(db, GAMES_LOOKED_AT));
    // A game that cannot be read is no reason not to serve the others.
    const secretIds = await Promise.all(ids.map((id) => this.secretIdIn(id).catch(() => undefined)));
    for (const id of new Set(secretIds)) {
      if (id === undefined || this.keyring.publicKeys.some((key) => key.startsWith(id))) continue;
      this.logger.warn(
        `Recent games were made under a secret (${id}) that this node lacks. It cannot roll for them, and ` +
          'other nodes may not trust what it signs. Check ROLLBOOK_SECRET, or the secret file.',
      );
    }
  }

  /** The secret that a game's dice come from or, if the server did not throw them, the one that signed its ending. */
  private async secretIdIn(gameId: string): Promise<string | undefined> {
    const [created] = await this.games.read(gameId, 0, 1);
    const { secretId, deviceDice } = created!.data;
    if (typeof secretId === 'string' && !deviceDice) return secretId;
    const { version } = (await this.games.get(gameId)).game;
    const [last] = await this.games.read(gameId, version - 1, 1);
    const { signature } = metaOf(last!);
    return signature && secretIdOf(signature.publicKey);
  }
}
