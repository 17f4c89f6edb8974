import { isUnreadable } from '@rollbook/event-store';
import { msg } from '@rollbook/messages';
import { streams } from '@rollbook/read-models';
import { DomainError, type Stream } from '../platform/offline.js';
import { evolveTournament, type TournamentEvent } from './evolve.js';
import type { Tournament } from './state.js';

export const tournamentStream = (id: string): Stream<Tournament | null> => ({
  name: streams.tournament(id),
  initial: null,
  evolve(was, event) {
    const blank = {
      id,
      createdAt: event.at,
      status: 'WAITING',
      cancelled: false,
      entrants: [],
      withdrawn: [],
      struckOff: [],
      reopenings: [],
      fieldChanged: false,
      reseating: null,
      refusedReseatings: [],
      // One that was made by an earlier release names neither.
      tableSize: 2,
      rankBy: 'WINS',
    };
    const next: Tournament | false | undefined =
      !isUnreadable(event.data) &&
      evolveTournament(was ?? (blank as unknown as Tournament), event as unknown as TournamentEvent);
    if (next) return next;
    throw new DomainError(
      'UNAVAILABLE',
      msg(
        "This tournament's stored events cannot be read from version {version}. They are damaged, or newer than this server.",
        { version: event.version },
      ),
    );
  },
  weigh: (tournament) => 5 + (tournament ? tournament.entrants.length * (1 + tournament.rounds.length) : 0),
});
