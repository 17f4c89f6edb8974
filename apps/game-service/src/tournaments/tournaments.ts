import { Injectable } from '@nestjs/common';
import {
  DomainError,
  isId,
  repeatableId,
  Repository,
  type Outcome,
  type Receipt,
} from '../platform/index.js';
import { tournamentStream, type Tournament, type TournamentEvent } from './tournament-stream.js';

const notFound = (): DomainError => new DomainError('NOT_FOUND', 'There is no tournament with this id.');

const stamped = (events: readonly TournamentEvent[], by?: string): Outcome => ({
  events: events.map((event) => ({ ...event, at: new Date().toISOString(), meta: by ? { by } : {} })),
});

/** The same on every node and after any crash, so no game is made twice. */
export const gameIdFor = ({ salt, rounds }: Tournament, round: number, table: number): string =>
  rounds[round - 1]![table]!.reopenedAs ?? repeatableId(salt, `${round} ${table}`);

/** Tournaments in the repository. */
@Injectable()
export class Tournaments {
  constructor(private readonly repository: Repository) {}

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
    events: readonly TournamentEvent[],
    by: string,
    receipt: Receipt,
  ): Promise<Tournament> {
    return (await this.repository.change(tournamentStream(id), () => stamped(events, by), receipt)).state!;
  }

  async change(
    id: string,
    decide: (tournament: Tournament) => TournamentEvent[],
    by?: string,
  ): Promise<Tournament> {
    if (!isId(id)) throw notFound();
    const { state } = await this.repository.change(tournamentStream(id), (tournament) => {
      if (!tournament) throw notFound();
      return stamped(decide(tournament), by);
    });
    return state!;
  }
}
