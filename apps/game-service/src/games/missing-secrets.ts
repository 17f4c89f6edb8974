import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { newestGames, ReadModels } from '@rollbook/read-models';
import type { Logger } from 'pino';
import { LOGGER } from '../platform/index.js';
import { Games } from './games.js';
import { Keyring } from './keyring.js';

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
    const games = await Promise.all(ids.map((id) => this.games.read(id, 0, 1).catch(() => [])));
    for (const id of new Set(games.map(([created]) => created?.data?.secretId))) {
      if (typeof id !== 'string' || this.keyring.publicKeys.some((key) => key.startsWith(id))) continue;
      this.logger.warn(
        `Recent games were made under a secret (${id}) that this node lacks. It cannot roll for them, and ` +
          'other nodes may not trust what it signs. Check ROLLBOOK_SECRET, or the secret file.',
      );
    }
  }
}
