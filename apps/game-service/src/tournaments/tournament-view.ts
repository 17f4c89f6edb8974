import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { FindClub } from '../clubs/index.js';
import { Games, Views, type GameView } from '../games/index.js';
import { checkRange, type ApiContext, type Maybe } from '../platform/index.js';
import { Players, type Player } from '../players/index.js';
import { after } from './evolve.js';
import { People } from './people.js';
import { takeAttendance } from './progress.js';
import { championsOf, standingsOf } from './standings.js';
import { awaitsPlayers, entrantsIn, gameIdFor, isInPlay, type Tournament } from './state.js';

// These are read by GraphQL's default resolver, which calls a method only if its field is asked for.

type EntrantView = Pick<Player, 'id' | 'name' | 'program'>;
export type TournamentView = Omit<Tournament, 'name' | 'entrants' | 'rounds' | 'clubId'> &
  Record<
    | 'name'
    | 'entrants'
    | 'standings'
    | 'pairings'
    | 'currentPairings'
    | 'games'
    | 'round'
    | 'timeCalled'
    | 'organiser'
    | 'realDice'
    | 'clubId'
    | 'champions'
    | 'resumable'
    | 'myEntrantId'
    | 'organisedByMe',
    unknown
  >;

type PairingView = Record<string, unknown> & {
  readonly game: (args: unknown, context: ApiContext) => Promise<GameView | null>;
};

/** A game is charged as this many events, and a pairing as one, since a tournament may have 32,640 of each. */
const EVENTS_IN_A_GAME = 50;

@Injectable()
export class TournamentViews {
  constructor(
    private readonly players: Players,
    private readonly people: People,
    private readonly games: Games,
    private readonly views: Views,
    private readonly queries: QueryBus,
  ) {}

  of(tournament: Tournament): TournamentView {
    const entrant = this.entrantsOf(tournament);
    const { rounds } = tournament;
    const pairingsIn = (round: number): PairingView[] =>
      (rounds[round - 1] ?? [])
        .filter(({ pair }) => pair[0] !== null)
        .map((pairing) => {
          const { pair, result, table, arranged } = pairing;
          const gameId = result ? result.gameId : gameIdFor(tournament, pairing);
          return {
            round,
            table: table + 1,
            players: () => entrantsIn(pair).map(entrant),
            decided: result !== null,
            winner: result?.winner ? pair.indexOf(result.winner) : null,
            scores: result?.scores ?? [],
            endReason: result?.reason ?? null,
            gameId: result || arranged ? gameId : null,
            game: (_: unknown, context: ApiContext) => this.game(gameId, context),
          };
        });
    const all = (): PairingView[] => rounds.flatMap((_, index) => pairingsIn(index + 1));
    const organises = async (_: unknown, { auth }: ApiContext): Promise<boolean> => {
      const me = await auth.optional();
      return me ? (await this.people.actor(tournament, me.id)).role === 'ORGANISER' : false;
    };
    const latest = rounds.findLastIndex((round) => !round.every(awaitsPlayers));
    return {
      ...tournament,
      round: latest + 1,
      timeCalled: rounds[latest]?.some(({ timeCalled }) => timeCalled) ?? false,
      // A club's is in no public list, and its name is the club's.
      name: async () =>
        tournament.clubId === null && (await this.players.find(tournament.creator))?.banned
          ? 'Tournament'
          : tournament.name,
      resumable: async () => tournament.cancelled && (await this.people.organiser(tournament)) !== null,
      organisedByMe: organises,
      myEntrantId: async (_: unknown, { auth }: ApiContext) => {
        const me = await auth.optional();
        return me && this.people.entrantOf(tournament, me.id);
      },
      organiser: () => this.players.find(tournament.creator),
      realDice: tournament.clubId !== null,
      // A club's id is the key to its page.
      clubId: async (args: unknown, context: ApiContext) =>
        (await organises(args, context)) ? tournament.clubId : null,
      champions: async (_: unknown, { meter }: ApiContext) => {
        if (tournament.status !== 'FINISHED') return [];
        await meter.chargeEvents((rounds.length * tournament.entrants.length) / 2, 'showing');
        return (await this.champions(tournament)).map(entrant);
      },
      entrants: () => tournament.entrants.map(entrant),
      standings: async (_: unknown, { meter, pacer }: ApiContext) => {
        await meter.chargeEvents((rounds.length * tournament.entrants.length) / 2, 'showing');
        const lines = standingsOf(tournament).map((line) => ({
          ...line,
          player: () => entrant(line.entrant),
          gone: () =>
            line.withdrawn &&
            this.people.gone(tournament, [line.entrant]).then((all) => all.get(line.entrant)),
        }));
        return pacer.inSteps(lines);
      },
      pairings: async ({ round }: { round?: Maybe<number> }, { meter, pacer }: ApiContext) => {
        const pairings = round == null ? all() : pairingsIn(checkRange('round', round, 1));
        await meter.chargeEvents(pairings.length, 'showing');
        return pacer.inSteps(pairings);
      },
      currentPairings: async (_: unknown, { meter, pacer }: ApiContext) => {
        const open = rounds.flatMap((round, index) =>
          index === latest || round.some(isInPlay) ? pairingsIn(index + 1) : [],
        );
        await meter.chargeEvents(open.length, 'showing');
        return pacer.inSteps(open.filter(({ round, decided }) => round === latest + 1 || !decided));
      },
      games: async (args: unknown, context: ApiContext) => {
        const games: (GameView | null)[] = [];
        for (const { game } of all()) games.push(await game(args, context));
        return games.filter((game) => game !== null);
      },
    };
  }

  /** Each is looked up, since the tournament hears only a moment later that someone is gone. */
  private async champions(tournament: Tournament): Promise<string[]> {
    const champions = championsOf(tournament);
    const gone = await this.people.gone(tournament, champions);
    const departures = takeAttendance(tournament, { gone, organised: true });
    const stand = departures.every(({ type }) => type !== 'EntrantWithdrew');
    return stand ? champions : this.champions(after(tournament, departures));
  }

  private async game(id: string | null, { meter }: ApiContext): Promise<GameView | null> {
    if (id === null) return null;
    await meter.chargeEvents(EVENTS_IN_A_GAME, 'showing');
    const found = await this.games.find(id);
    return found?.stored ? this.views.found(found) : null;
  }

  /** Each is read once. A club's member stands in as a player. */
  private entrantsOf({ clubId }: Tournament): (id: string) => Promise<EntrantView | null> {
    const known = new Map<string, Promise<EntrantView | null>>();
    const member = async (id: string): Promise<EntrantView> => {
      const club = await this.queries.execute(new FindClub(clubId!));
      return { id, name: club!.members.find((each) => each.id === id)!.name, program: false };
    };
    return (id) =>
      known.get(id) ?? known.set(id, clubId === null ? this.players.find(id) : member(id)).get(id)!;
  }
}
