import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { idOfNotice, NOTICES, noticesToPush, ReadModels, type NoticeRow } from '@rollbook/read-models';
import type { Logger } from 'pino';
import { Clock, Duty, LOGGER, Projections, Repository, stamped, repeat } from '../../platform/index.js';
import { Players } from '../../players/index.js';
import { inboxStream } from '../inbox-stream.js';
import { Inboxes, type Notice } from '../inboxes.js';
import { PushSender, type PushSubscription } from './push-sender.js';
import { endOfPush } from './subscribe.js';

const SWEEP_MS = 1000;
const NOTICES_IN_A_SWEEP = 200;
/** Past this many unanswered pushes to one service, more are dropped. Their notices stay in the inbox. */
const MOST_UNANSWERED = 1000;

/**
 * Pushes each notice that is still unread when it falls due. It is noted in the log as sent first, so no restart and
 * no other node sends it again.
 */
@Injectable()
export class Pushes implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly stopping = new AbortController();
  private readonly unanswered = new Map<string, number>();
  private running?: Promise<void>;

  constructor(
    private readonly readModels: ReadModels,
    private readonly projections: Projections,
    private readonly repository: Repository,
    private readonly players: Players,
    private readonly inboxes: Inboxes,
    private readonly sender: PushSender,
    private readonly clock: Clock,
    private readonly duty: Duty,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  onApplicationBootstrap(): void {
    this.running = repeat(SWEEP_MS, this.stopping.signal, () =>
      this.sweep().catch((err: unknown) => this.logger.debug({ err }, 'Could not look for notices to push')),
    );
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }

  private async sweep(): Promise<void> {
    if (!this.duty.held) return;
    const now = this.clock.now();
    // A cheap look first, since the second brings the inboxes up to date.
    if ((await this.readModels.query((db) => noticesToPush(db, now, 1))).length === 0) return;
    const due = await this.projections.query(NOTICES, (db) => noticesToPush(db, now, NOTICES_IN_A_SWEEP));
    await Promise.all(due.map((row) => this.push(row)));
  }

  private async push(row: NoticeRow): Promise<void> {
    const [playerId, id] = [row.player_id, idOfNotice(row)];
    const [player, [notice]] = [await this.players.find(playerId), await this.inboxes.shown([row])];
    const { events } = await this.repository.change(inboxStream(playerId), (sent) =>
      stamped(sent.includes(id) ? [] : [{ type: 'NoticesSent', data: { ids: [id] } }], this.clock.now()),
    );
    if (events.length === 0 || !notice) return;
    for (const { id: deviceId, subscription } of player?.devices ?? [])
      if (subscription !== undefined)
        this.deliver(playerId, deviceId, subscription, notice).catch((err: Error) =>
          // Not the error itself, which may hold the subscription's address.
          this.logger.warn({ playerId, cause: err.message }, 'A push was not delivered'),
        );
  }

  private async deliver(playerId: string, deviceId: string, stored: string, notice: Notice): Promise<void> {
    const subscription = JSON.parse(stored) as PushSubscription;
    const { host } = new URL(subscription.endpoint);
    const count = (change: number): void => {
      const waiting = (this.unanswered.get(host) ?? 0) + change;
      if (waiting > 0) this.unanswered.set(host, waiting);
      else this.unanswered.delete(host);
    };
    if ((this.unanswered.get(host) ?? 0) >= MOST_UNANSWERED) throw new Error(`${host} does not answer`);
    count(1);
    if (await this.sender.send(subscription, notice).finally(() => count(-1))) return;
    await this.players.change({ id: playerId }, (player) =>
      player.devices.some((device) => device.id === deviceId && device.subscription === stored)
        ? endOfPush(player, deviceId)
        : [],
    );
  }
}
