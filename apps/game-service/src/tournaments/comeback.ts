import type { TournamentEvent } from './evolve.js';
import { reopeningUnderWay, requireSettled } from './progress.js';
import { dependentsOf, type Pairing, type Tournament } from './state.js';

/** What is known outside a club's tournament when someone is brought back. */
export interface Comeback {
  /** For each game that their withdrawal forfeited, the id that it gets if it is reopened. */
  readonly reopensAs: ReadonlyMap<string, string>;
  /** Of a Swiss, the latest round in which a turn has been scored. Forfeits before it stand, as it was paired on them. */
  readonly scoredRound: number;
}

/** The pairings that someone's withdrawal ended. A game that the others played on without them stands. */
export const forfeitsOf = ({ rounds }: Tournament, entrant: string): Pairing[] =>
  rounds
    .flat()
    .filter(({ pair, leavers }) => pair[1] !== null && leavers.includes(entrant))
    .filter(({ result }) => result && (result.gameId === null || result.reason === 'RESIGNED'))
    .filter(({ pair, result }) => !result!.left || pair[result!.left.at(-1)!] === entrant);

/** The knockout's pairing or bye that someone won, if the next round was then paired without them. */
const leftOutAfter = (tournament: Tournament, entrant: string): Pairing[] =>
  tournament.rounds
    .flat()
    .filter(({ result }) => result?.winner === entrant)
    .filter((pairing) => dependentsOf(tournament, pairing)[0]?.pair.includes(entrant) === false);

/** Brings a member back, even after the end, and asks for what their withdrawal did to be undone. */
export function bringBack(
  tournament: Tournament,
  entrant: string,
  { reopensAs, scoredRound }: Comeback,
): TournamentEvent[] {
  requireSettled(tournament);
  const ask = ({ round, table }: Pairing, from: string | null): TournamentEvent => {
    const gameId = from === null ? null : reopensAs.get(from);
    // Another node has taken the forfeit since it was looked up.
    if (gameId === undefined) throw reopeningUnderWay();
    return { type: 'ReopeningAsked', data: { round, table, from, gameId, restores: true } };
  };
  const events: TournamentEvent[] = [
    { type: 'EntrantReturned', data: { entrant } },
    ...forfeitsOf(tournament, entrant)
      .filter(({ round }) => round >= scoredRound)
      .map((pairing) => ask(pairing, pairing.result!.gameId)),
    ...leftOutAfter(tournament, entrant).map((pairing) => ask(pairing, null)),
  ];
  // It ends again if that leaves nothing to play.
  const resumed: TournamentEvent = { type: 'TournamentResumed', data: { status: 'PLAYING' } };
  return tournament.status === 'FINISHED' ? [resumed, ...events] : events;
}
