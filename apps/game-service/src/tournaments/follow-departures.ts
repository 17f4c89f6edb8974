import { CommandHandler, QueryBus } from '@nestjs/cqrs';
import type { LogEvent } from '@rollbook/event-store';
import { idIn, TOURNAMENTS, tournamentsInvolving } from '@rollbook/read-models';
import { ListClubs } from '../clubs/index.js';
import { SeatWithoutGone } from '../games/index.js';
import { Projections, Reacts, type Reaction } from '../platform/index.js';
import { resume } from './decide.js';
import { People } from './people.js';
import { takeAttendance } from './progress.js';
import { Reopenings } from './reopenings.js';
import { followsField } from './state.js';
import { Tournaments } from './tournaments.js';

const CAUSES = new Set([
  ...['PlayerBanned', 'PlayerUnbanned', 'PlayerErased'],
  ...['MemberRemoved', 'MemberRestored', 'MemberReleased', 'MemberErased', 'OrganiserRemoved'],
  ...['OrganiserAdded', 'ClubClosed', 'ClubReopened', 'ClubErased'],
]);

/** Tells tournaments, finished ones too, when an entrant or an organiser is gone, or back. */
@Reacts()
export class FollowDepartures implements Reaction {
  readonly name = 'tournament-departures';
  readonly version = 1;
  readonly delayMs = 0;

  constructor(
    private readonly tournaments: Tournaments,
    private readonly people: People,
    private readonly projections: Projections,
    private readonly queries: QueryBus,
  ) {}

  hear({ type }: LogEvent): ReturnType<Reaction['hear']> {
    return CAUSES.has(type) ? 'REACT' : 'IGNORE';
  }

  async react({ stream }: LogEvent): Promise<void> {
    const playerId = idIn(stream, 'player');
    const involved =
      playerId === null
        ? [idIn(stream, 'club')!]
        : [playerId, ...(await this.queries.execute(new ListClubs(playerId)))];
    const ids = await this.projections.query(TOURNAMENTS, (db) => tournamentsInvolving(db, involved));
    const failures: unknown[] = [];
    // One that is damaged must not hold up the rest.
    for (const id of ids) await this.check(id).catch((error: unknown) => failures.push(error));
    if (failures.length > 0) throw failures[0];
  }

  private check(id: string): Promise<unknown> {
    return this.tournaments.oneAtATime(id, async () => {
      const attendance = await this.people.attendance(await this.tournaments.get(id));
      return this.tournaments.change(id, (now) =>
        now.cancelled && now.unattended && attendance.organised
          ? resume(now, attendance)
          : takeAttendance(now, attendance),
      );
    });
  }
}

@CommandHandler(SeatWithoutGone)
export class SeatWithoutGoneHandler {
  constructor(
    private readonly tournaments: Tournaments,
    private readonly people: People,
    private readonly reopenings: Reopenings,
  ) {}

  execute({ tournamentId: id }: SeatWithoutGone): Promise<void> {
    return this.tournaments.oneAtATime(id, async () => {
      const tournament = await this.tournaments.get(id);
      if (!followsField(tournament)) return;
      const attendance = await this.people.attendance(tournament);
      await this.tournaments.change(id, (now) => takeAttendance(now, attendance));
      await this.reopenings.finish(id);
    });
  }
}
