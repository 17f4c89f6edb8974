import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { FindClub } from '../clubs/index.js';
import { Organises } from '../games/index.js';
import { Players } from '../players/index.js';
import type { TournamentActor } from './decide.js';
import type { Attendance } from './progress.js';
import type { Tournament } from './state.js';

/** Looks up a tournament's people as they are now. */
@Injectable()
export class People {
  constructor(
    private readonly players: Players,
    private readonly queries: QueryBus,
  ) {}

  async actor({ clubId, creator }: Tournament, playerId: string): Promise<TournamentActor> {
    const organises =
      clubId === null ? playerId === creator : await this.queries.execute(new Organises(clubId, playerId));
    return { playerId, role: organises ? 'ORGANISER' : 'PLAYER' };
  }

  async entrantOf({ clubId, entrants }: Tournament, playerId: string): Promise<string | null> {
    const club = clubId === null ? null : await this.queries.execute(new FindClub(clubId));
    const own = club?.members.filter((member) => member.playerId === playerId).map(({ id }) => id) ?? [
      playerId,
    ];
    return own.find((id) => entrants.includes(id)) ?? null;
  }

  /** An organiser who is neither banned nor erased: its creator, if that is one. A closed club has none. */
  async organiser({ clubId, creator }: Tournament): Promise<string | null> {
    const club = clubId === null ? null : await this.queries.execute(new FindClub(clubId));
    if (club?.closed) return null;
    const all = club?.organisers ?? [creator];
    for (const id of all.toSorted((a, b) => Number(b === creator) - Number(a === creator)))
      if (!(await this.isGone(id))) return id;
    return null;
  }

  async attendance(tournament: Tournament, entrants = tournament.entrants): Promise<Attendance> {
    const organised = (await this.organiser(tournament)) !== null;
    return { gone: await this.gone(tournament, entrants), organised };
  }

  /** A member is gone too while the player who claimed them is banned. */
  async gone({ clubId }: Tournament, entrants: readonly string[]): Promise<Map<string, boolean>> {
    const club = clubId === null ? null : await this.queries.execute(new FindClub(clubId));
    const lookUp = async (id: string): Promise<boolean> => {
      if (!club) return this.isGone(id);
      const { removed, playerId } = club.members.find((member) => member.id === id)!;
      return removed || (playerId !== null && this.isGone(playerId));
    };
    return new Map(await Promise.all(entrants.map(async (id) => [id, await lookUp(id)] as const)));
  }

  private async isGone(playerId: string): Promise<boolean> {
    const player = await this.players.find(playerId);
    return player !== null && (player.banned || player.erased);
  }
}
