import { Injectable } from '@nestjs/common';
import { text } from '@rollbook/messages';
import {
  Clock,
  DomainError,
  isId,
  keyedLock,
  Repository,
  stamped,
  type ToAppend,
  type Receipt,
} from '../platform/index.js';
import type { TournamentEvent } from './evolve.js';
import type { Tournament } from './state.js';
import { tournamentStream } from './tournament-stream.js';

const notFound = (): DomainError =>
  new DomainError('NOT_FOUND', text('There is no tournament with this id.'));

/** The club's id is stored so that the club's open pages hear of the change. */
const metaFor = (clubId: string | null, by?: string): object => ({
  ...(by && { by }),
  ...(clubId && { clubId }),
});

/** Tournaments in the repository. */
@Injectable()
export class Tournaments {
  private readonly turns = keyedLock();

  constructor(
    private readonly repository: Repository,
    private readonly clock: Clock,
  ) {}

  /** Work of several steps on one tournament runs one at a time on this node, so that it seldom has to be repeated. */
  oneAtATime<T>(id: string, work: () => Promise<T>): Promise<T> {
    return this.turns.acquire(id, work);
  }

  async find(id: string): Promise<Tournament | null> {
    if (!isId(id)) return null;
    const { state, fault } = await this.repository.load(tournamentStream(id));
    if (fault) throw fault;
    return state;
  }

  async get(id: string): Promise<Tournament> {
    const tournament = await this.find(id);
    if (!tournament) throw notFound();
    return tournament;
  }

  async create(
    id: string,
    clubId: string | null,
    events: readonly TournamentEvent[],
    by: string,
    receipt: Receipt,
  ): Promise<Tournament> {
    const first = (): ToAppend => stamped(events, this.clock.now(), metaFor(clubId, by));
    return (await this.repository.change(tournamentStream(id), first, receipt)).state!;
  }

  async change(
    id: string,
    decide: (tournament: Tournament) => TournamentEvent[],
    by?: string,
    receipt?: Receipt,
  ): Promise<Tournament> {
    if (!isId(id)) throw notFound();
    const { state } = await this.repository.change(
      tournamentStream(id),
      (tournament) => {
        if (!tournament) throw notFound();
        return stamped(decide(tournament), this.clock.now(), metaFor(tournament.clubId, by));
      },
      receipt,
    );
    return state!;
  }
}
