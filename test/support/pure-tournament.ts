import { decideInTournament } from '../../apps/game-service/src/tournaments/decide.js';
import { after } from '../../apps/game-service/src/tournaments/evolve.js';
import {
  moveOn,
  takeAttendance,
  takeResult,
  walkOver,
} from '../../apps/game-service/src/tournaments/progress.js';
import { answerReseating, followField } from '../../apps/game-service/src/tournaments/reseating.js';
import { championsOf } from '../../apps/game-service/src/tournaments/standings.js';
import {
  entrantsIn,
  gameIdFor,
  isInPlay,
  pairingAt,
  type TournamentFormat,
  type Tournament,
} from '../../apps/game-service/src/tournaments/state.js';
import { tournamentStream } from '../../apps/game-service/src/tournaments/tournament-stream.js';

export const ORGANISER = { playerId: 'creator', role: 'ORGANISER' } as const;
export const START = {
  type: 'start',
  ratings: new Map(),
  houseRules: null,
  attendance: { gone: new Map(), organised: true },
} as const;

/** A tournament with no server. Its entrants are '1', '2' and so on, the best seed first. */
export class TestCup {
  now: Tournament;
  /** The tables of the latest round that have a turn. */
  scored: number[] = [];

  constructor(format: TournamentFormat, count: number, setup = {}) {
    const data = {
      name: 'Cup',
      creator: 'creator',
      salt: 'salt',
      clubId: null,
      rounds: null,
      format,
      ...setup,
    };
    this.now = tournamentStream('cup').evolve(null, { type: 'TournamentCreated', data })!;
    for (let seed = 1; seed <= count; seed++) this.join(String(seed));
  }

  static started(format: TournamentFormat, count: number, setup = {}) {
    return new TestCup(format, count, setup).ask(START);
  }

  get champions() {
    return championsOf(this.now);
  }

  get begun() {
    const ended = this.now.rounds.at(-1)?.flatMap(({ table, result }) => (result?.gameId ? table : [])) ?? [];
    return { round: this.now.rounds.length, tables: [...this.scored, ...ended] };
  }

  /** Applies events, and then whatever follows from them. */
  apply(events) {
    while (events.length > 0) {
      this.now = after(this.now, events);
      const forfeits = this.inPlay()
        .filter(({ leavers }) => leavers.length > 0)
        .flatMap((pairing) => walkOver(this.now, pairing, this.gameAt(pairing)));
      const { reseating } = this.now;
      const seating = reseating
        ? answerReseating(this.now, reseating, { granted: true, calledOff: [] })
        : followField(this.now, this.begun);
      events = [seating, forfeits].find(({ length }) => length > 0) ?? moveOn(this.now);
    }
    return this;
  }

  ask(command, actor = ORGANISER) {
    return this.apply(decideInTournament(this.now, actor, command));
  }

  join(entrant: string) {
    return this.ask({ type: 'join', entrant, begun: this.begun }, { ...ORGANISER, playerId: entrant });
  }

  withdraw(entrant: string) {
    return this.ask({ type: 'withdraw', entrant });
  }

  attend(gone: Record<string, boolean>, organised = true) {
    return this.apply(takeAttendance(this.now, { gone: new Map(Object.entries(gone)), organised }));
  }

  ending(gameId: string, how = {}) {
    return { gameId, winner: null, left: [], noShows: [], scores: [0, 0], reason: 'HIGHEST_TOTAL', ...how };
  }

  /** Ends the game that this entrant is playing. */
  end(entrant: string, how: object) {
    const pairing = this.pairingOf(entrant);
    return this.apply(takeResult(this.now, pairing, this.ending(this.gameAt(pairing), how)));
  }

  win(entrant: string, total = 4000) {
    const winner = this.seatOf(entrant);
    return this.end(entrant, {
      winner,
      scores: this.pairingOf(entrant).pair.map((each) => (each === entrant ? total : 0)),
    });
  }

  /** The better seed wins, unless `upset` says otherwise. */
  playOut(upset = () => false) {
    while (this.now.status === 'PLAYING')
      this.win(entrantsIn(this.inPlay()[0]!.pair).sort((a, b) => +a - +b)[Number(upset())]!);
    return this;
  }

  pairs(round: number) {
    return (this.now.rounds[round - 1] ?? []).map(({ pair }) => entrantsIn(pair).join('-'));
  }

  gameAt(place) {
    return gameIdFor(this.now, pairingAt(this.now, place));
  }

  seatOf(entrant: string) {
    return this.pairingOf(entrant).pair.indexOf(entrant);
  }

  private pairingOf(entrant: string) {
    return this.inPlay().find(({ pair }) => pair.includes(entrant))!;
  }

  private inPlay() {
    return this.now.rounds.flatMap((round) => round.filter(isInPlay));
  }
}
