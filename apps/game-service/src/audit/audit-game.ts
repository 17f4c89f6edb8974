import { Inject } from '@nestjs/common';
import { Query, QueryHandler } from '@nestjs/cqrs';
import type { EventStore } from '@rollbook/event-store';
import { listedAsFinished, ReadModels } from '@rollbook/read-models';
import type { Audit } from '@rollbook/record';
import type { Logger } from 'pino';
import { Games, Keyring, newerRules, readStoredRecord, undamaged } from '../games/index.js';
import { EVENT_STORE, LogFeed, LOGGER, Repository, Workers } from '../platform/index.js';
import { auditStream } from './audit-stream.js';
import type { auditRecord } from './audit.worker.js';

const WORKER = new URL('./audit.worker.js', import.meta.url);

export class AuditGame extends Query<Audit> {
  constructor(
    readonly gameId: string,
    readonly head: string | undefined,
  ) {
    super();
  }
}

@QueryHandler(AuditGame)
export class AuditGameHandler {
  constructor(
    @Inject(EVENT_STORE) private readonly store: EventStore,
    private readonly readModels: ReadModels,
    private readonly games: Games,
    private readonly keyring: Keyring,
    private readonly workers: Workers,
    private readonly feed: LogFeed,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async execute({ gameId, head }: AuditGame): Promise<Audit> {
    // Known before the events are read, so that a game that ends meanwhile does not seem cut off.
    const folded = (await this.games.find(gameId))?.stored?.game.phase === 'FINISHED';
    const finished = folded || (await this.listedAsFinished(gameId));
    const record = await readStoredRecord(this.store, gameId);
    const trust = { keys: this.keyring.publicKeys, finished, head };
    const audit = await this.workers.run<typeof auditRecord>('readers', WORKER, 'auditRecord', {
      record,
      trust,
    });
    // What was known of the game may be from before the log went back.
    if (audit.findings.length > 0 && !(await this.feed.verify()))
      return this.execute(new AuditGame(gameId, head));
    // The chain means the same under any rules, so a claim to newer ones cannot hide an edit.
    const tooNew = audit.chain === 'PASSED' && newerRules(record.events[0]);
    if (tooNew) throw tooNew;
    // Play must not go on from a cached game once its stream is known to be damaged.
    if (!folded && audit.findings.length > 0 && undamaged(record.events).length < record.events.length)
      this.games.forget(gameId);
    return audit;
  }

  /** Does not wait for the projection, which the very damage may have halted. */
  private async listedAsFinished(id: string): Promise<boolean> {
    try {
      return await this.readModels.query((db) => listedAsFinished(db, id));
    } catch (err) {
      this.logger.warn({ err, gameId: id }, 'Auditing a game without its read model');
      return false;
    }
  }
}

export class GetAuditFailure extends Query<string | null> {
  constructor(readonly gameId: string) {
    super();
  }
}

@QueryHandler(GetAuditFailure)
export class GetAuditFailureHandler {
  constructor(private readonly repository: Repository) {}

  execute({ gameId }: GetAuditFailure): Promise<string | null> {
    return this.repository.read(auditStream(gameId));
  }
}
