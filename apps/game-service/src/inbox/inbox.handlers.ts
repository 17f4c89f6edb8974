import { Command, CommandHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { NOTICES, wasTold } from '@rollbook/read-models';
import { Attendance, type StoredGame } from '../games/index.js';
import { Clock, Projections, Repository, stamped } from '../platform/index.js';
import { inboxStream } from './inbox-stream.js';
import { Inboxes } from './inboxes.js';

export class ReadNotices extends Command<void> {
  constructor(
    readonly playerId: string,
    readonly ids: readonly string[],
  ) {
    super();
  }
}

@CommandHandler(ReadNotices)
export class ReadNoticesHandler {
  constructor(
    private readonly inboxes: Inboxes,
    private readonly repository: Repository,
    private readonly clock: Clock,
  ) {}

  async execute({ playerId, ids: asked }: ReadNotices): Promise<void> {
    const { notices } = await this.inboxes.of(playerId);
    const ids = notices.filter(({ id, read }) => !read && asked.includes(id)).map(({ id }) => id);
    if (ids.length > 0)
      await this.repository.change(inboxStream(playerId), () =>
        stamped([{ type: 'NoticesRead', data: { ids } }], this.clock.now()),
      );
  }
}

/** Whether the player in a seat has heard that its game began. A push does not count: nobody may have looked at it. */
export class KnowsOfGame extends Query<boolean> {
  constructor(
    readonly stored: StoredGame,
    readonly seat: number,
  ) {
    super();
  }
}

@QueryHandler(KnowsOfGame)
export class KnowsOfGameHandler {
  constructor(
    private readonly projections: Projections,
    private readonly attendance: Attendance,
  ) {}

  async execute({ stored, seat }: KnowsOfGame): Promise<boolean> {
    const { seats } = stored.game;
    const playerId = seats[seat]!.playerId!;
    const present = (await this.attendance.lookUp(stored))(stored.game);
    if (present.some((each) => seats[each]!.playerId === playerId)) return true;
    return this.projections.query(NOTICES, (db) => wasTold(db, stored.id, playerId));
  }
}
