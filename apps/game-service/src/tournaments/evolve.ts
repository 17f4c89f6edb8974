import { shownName } from '@rollbook/read-models';
import {
  entrantsIn,
  followsField,
  isInPlay,
  pairingAt,
  type Pair,
  type Pairing,
  type PairingPlace,
  type Reopening,
  type Reseating,
  type Result,
  type Tournament,
  type TournamentSetup,
} from './state.js';

export type TournamentEvent =
  | { type: 'TournamentCreated'; data: TournamentSetup & Pick<Tournament, 'creator' | 'salt'> }
  | { type: 'EntrantJoined' | 'EntrantWithdrew' | 'EntrantReturned'; data: { entrant: string } }
  | {
      type: 'TournamentStarted';
      data: { seeding: readonly string[]; rounds: number } & Pick<Tournament, 'houseRules' | 'schedule'>;
    }
  | { type: 'RoundPaired'; data: { round: number; pairs: readonly Pair[] } }
  | { type: 'RoundArranged' | 'TimeCalled' | 'TimeCallLifted'; data: { round: number } }
  | { type: 'ReseatingAsked'; data: Reseating }
  /** If it is `refused`, its tables are those whose games had been called off by then, with the same players. */
  | { type: 'RoundReseated'; data: Reseating & { refused?: true } }
  | { type: 'PairingDecided'; data: Result & PairingPlace }
  | { type: 'ReopeningAsked'; data: Reopening }
  | { type: 'PairingReopened'; data: PairingPlace & { gameId: string } }
  | { type: 'PairingRestored' | 'TableUnpaired'; data: PairingPlace }
  | { type: 'TablePaired'; data: PairingPlace & { pair: Pair } }
  | { type: 'TournamentCancelled'; data: Pick<Tournament, 'unattended'> }
  | { type: 'TournamentResumed'; data: Pick<Tournament, 'status'> }
  | { type: 'ReopeningRefused' | 'SeatingKept' | 'TournamentEnded'; data: object };

function withPairing(was: Tournament, place: PairingPlace, change: Partial<Pairing>): Tournament {
  const changed = was.rounds[place.round - 1]!.with(place.table, { ...pairingAt(was, place), ...change });
  return { ...was, rounds: was.rounds.with(place.round - 1, changed) };
}

function withGamesInPlay(was: Tournament, change: (pairing: Pairing) => Partial<Pairing>): Tournament {
  const changed = (pairing: Pairing): Pairing =>
    isInPlay(pairing) ? { ...pairing, ...change(pairing) } : pairing;
  return { ...was, rounds: was.rounds.map((round) => (round.some(isInPlay) ? round.map(changed) : round)) };
}

function seated({ withdrawn }: Tournament, pair: Pair): Omit<Pairing, keyof PairingPlace | 'unpaired'> {
  return {
    pair,
    result: pair[1] === null ? { winner: pair[0], gameId: null, scores: [] } : null,
    arranged: false,
    leavers: entrantsIn(pair).filter((entrant) => withdrawn.includes(entrant)),
  };
}

const without = (ids: readonly string[], id: string): string[] => ids.filter((each) => each !== id);

function afterWithdrawal(was: Tournament, entrant: string): Tournament {
  if (was.status === 'WAITING') return { ...was, entrants: without(was.entrants, entrant) };
  return {
    ...withGamesInPlay(was, ({ pair, leavers }) =>
      pair.includes(entrant) ? { leavers: [...leavers, entrant] } : {},
    ),
    withdrawn: [...was.withdrawn, entrant],
    struckOff: was.status === 'FINISHED' ? [...was.struckOff, entrant] : was.struckOff,
  };
}

function reseated(was: Tournament, { round, tables }: Reseating): Tournament {
  const pairings = [...was.rounds[round - 1]!];
  const timeCalled = pairings.some((pairing) => pairing.timeCalled) || undefined;
  for (const { table, pair } of tables)
    pairings[table] = {
      round,
      table,
      unpaired: (pairings[table]?.unpaired ?? -1) + 1,
      timeCalled,
      ...seated(was, pair),
    };
  return { ...was, rounds: was.rounds.with(round - 1, pairings), reseating: null };
}

/** A game that was over before the call is not cut short if it is reopened. */
function withTimeCalled(was: Tournament, round: number, timeCalled: boolean): Tournament {
  const pairings = was.rounds[round - 1]!.map((pairing) =>
    (timeCalled ? isInPlay(pairing) : pairing.timeCalled) ? { ...pairing, timeCalled } : pairing,
  );
  return { ...was, rounds: was.rounds.with(round - 1, pairings) };
}

export function evolveTournament(before: Tournament, { type, data }: TournamentEvent): Tournament {
  const comesOrGoes = 'entrant' in data && before.status === 'PLAYING' && followsField(before);
  const was = comesOrGoes ? { ...before, fieldChanged: true } : before;
  switch (type) {
    case 'TournamentCreated':
      return { ...was, ...data, name: shownName(data.name), roundCount: data.rounds, rounds: [] };
    case 'EntrantJoined':
      return { ...was, entrants: [...was.entrants, data.entrant] };
    case 'EntrantWithdrew':
      return afterWithdrawal(was, data.entrant);
    case 'EntrantReturned':
      return {
        ...withGamesInPlay(was, ({ leavers }) => ({ leavers: without(leavers, data.entrant) })),
        withdrawn: without(was.withdrawn, data.entrant),
        struckOff: without(was.struckOff, data.entrant),
      };
    case 'TournamentStarted': {
      const { seeding, rounds, ...fixed } = data;
      return { ...was, ...fixed, status: 'PLAYING', entrants: seeding, roundCount: rounds };
    }
    case 'RoundPaired': {
      const { round, pairs } = data;
      const pairings = pairs.map((pair, table) => ({ round, table, unpaired: 0, ...seated(was, pair) }));
      return { ...was, rounds: [...was.rounds, pairings], fieldChanged: false };
    }
    case 'SeatingKept':
      return { ...was, fieldChanged: false };
    case 'ReseatingAsked':
      return { ...was, reseating: data, fieldChanged: false };
    case 'RoundReseated':
      return {
        ...reseated(was, data),
        refusedReseatings: was.refusedReseatings.concat(data.refused ? data.id : []),
      };
    case 'TimeCalled':
    case 'TimeCallLifted':
      return withTimeCalled(was, data.round, type === 'TimeCalled');
    case 'RoundArranged':
      return withGamesInPlay(was, ({ round }) => (round === data.round ? { arranged: true } : {}));
    case 'PairingDecided': {
      const { round, table, ...result } = data;
      return withPairing(was, { round, table }, { result });
    }
    case 'ReopeningAsked':
      return { ...was, reopenings: [...was.reopenings, data] };
    case 'ReopeningRefused':
    case 'PairingRestored':
      return { ...was, reopenings: was.reopenings.slice(1) };
    case 'PairingReopened': {
      // In a correction, whoever has withdrawn since does not forfeit: the scorer may only be mending a total.
      const leavers = was.reopenings[0]?.restores ? seated(was, pairingAt(was, data).pair).leavers : [];
      return {
        ...withPairing(was, data, { result: null, reopenedAs: data.gameId, arranged: true, leavers }),
        status: was.cancelled ? 'FINISHED' : 'PLAYING',
        reopenings: was.reopenings.slice(1),
      };
    }
    case 'TableUnpaired':
      return withPairing(was, data, {
        ...seated(was, [null, null]),
        result: null,
        reopenedAs: undefined,
        timeCalled: undefined,
        unpaired: pairingAt(was, data).unpaired + 1,
      });
    case 'TablePaired':
      return withPairing(was, data, seated(was, data.pair));
    case 'TournamentEnded':
      return { ...was, status: 'FINISHED' };
    case 'TournamentCancelled':
      return { ...was, status: 'FINISHED', cancelled: true, unattended: data.unattended };
    case 'TournamentResumed':
      return { ...was, status: data.status, cancelled: false };
  }
}

export const after = (was: Tournament, events: readonly TournamentEvent[]): Tournament =>
  events.reduce(evolveTournament, was);
