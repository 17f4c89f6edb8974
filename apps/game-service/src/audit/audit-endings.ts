import { Inject } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { LogEvent } from '@rollbook/event-store';
import { gameIdOf } from '@rollbook/read-models';
import type { Logger } from 'pino';
import type { Counter } from 'prom-client';
import { Clock, keyedLock, LOGGER, Metrics, Reacts, Repository, type Reaction } from '../platform/index.js';
import { AuditGame } from './audit-game.js';
import { auditStream } from './audit-stream.js';

/** Audits every game as it ends. Earlier games, and stated ones, which have no move to judge, are for `rollbook audit`. */
@Reacts()
export class AuditEndings implements Reaction {
  readonly name = 'audits';
  readonly version = 1;
  readonly skipsHistory = true;
  readonly delayMs = 250;
  /** One at a time, so that a player who asks for an audit or an analysis waits for one at most. */
  private readonly queue = keyedLock();
  private readonly audits: Counter;
  private readonly failures: Counter;

  constructor(
    private readonly queries: QueryBus,
    private readonly repository: Repository,
    metrics: Metrics,
    private readonly clock: Clock,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {
    this.audits = metrics.counter('rollbook_audits_total', 'Games that this node audited as they ended.');
    this.failures = metrics.counter('rollbook_audit_failures_total', 'Of those, the ones that failed.');
  }

  hear({ stream, type, data }: LogEvent): ReturnType<Reaction['hear']> {
    return type === 'GameEnded' && data.reason !== 'STATED' && gameIdOf(stream) !== null ? 'REACT' : 'IGNORE';
  }

  async react({ stream }: LogEvent): Promise<void> {
    const gameId = gameIdOf(stream)!;
    const { findings } = await this.queue.acquire('', () =>
      this.queries.execute(new AuditGame(gameId, undefined)),
    );
    if (findings[0]) {
      const { check, version, rule, message } = findings[0];
      const data = { findings: findings.length, check, version, rule, message };
      this.logger.error({ gameId, ...data }, 'A game failed its audit');
      await this.repository.change(auditStream(gameId), (known) => ({
        events: known === null ? [{ type: 'AuditFailed', at: this.clock.now(), data, meta: {} }] : [],
      }));
      this.failures.inc();
    }
    this.audits.inc();
  }
}
