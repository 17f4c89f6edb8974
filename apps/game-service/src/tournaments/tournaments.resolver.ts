import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { MAX_ROUNDS, MAX_SEATS, ROTATION_ROUNDS, type GameStatus } from '@rollbook/game';
import { msg } from '@rollbook/messages';
import { checkMoveSeconds, checkRules, FindReopening, GameView } from '../games/index.js';
import {
  Authentication,
  badInput,
  checkCommandId,
  checkPage,
  checkRange,
  isId,
  LIMITS,
  Me,
  overLimit,
  TypeDefs,
  type Identity,
  type Maybe,
  type PageArgs,
} from '../platform/index.js';
import { checkName } from '../players/index.js';
import { gameIdFor, pairingAt, type RankBy, type TournamentFormat, type TournamentSetup } from './state.js';
import { TournamentViews, type TournamentView } from './tournament-view.js';
import {
  ChangeTournament,
  CreateTournament,
  ListCalledOff,
  ListTournaments,
  type TournamentChange,
} from './tournaments.handlers.js';
import { Tournaments } from './tournaments.js';
import { TOURNAMENTS_SCHEMA } from './tournaments.schema.js';

interface CreateTournamentInput {
  readonly name: string;
  readonly preset: string;
  readonly format: TournamentFormat;
  readonly moveSeconds?: Maybe<number>;
  readonly rated?: Maybe<boolean>;
  readonly rounds?: Maybe<number>;
  readonly tableSize?: Maybe<number>;
  readonly rankBy?: Maybe<RankBy>;
  readonly clubId?: Maybe<string>;
  readonly memberIds?: Maybe<string[]>;
  readonly commandId?: Maybe<string>;
}

interface RoundArgs {
  readonly id: string;
  readonly round: number;
  readonly commandId?: Maybe<string>;
}

const CALLED_OFF_SHOWN = 20;

function checkSetup({
  name,
  preset,
  format,
  moveSeconds,
  rated,
  rounds,
  tableSize,
  rankBy,
  clubId,
  memberIds,
}: CreateTournamentInput): TournamentSetup {
  checkRules(preset);
  if (rounds != null && format !== 'SWISS' && format !== 'ROTATION')
    throw badInput('rounds', 'is for a Swiss or a rotation only');
  const size = checkRange('tableSize', tableSize ?? 2, 2, MAX_SEATS);
  if (size > 2 && format === 'ROUND_ROBIN')
    throw badInput('tableSize', 'must be 2 in a round robin. For larger tables, choose the format ROTATION');
  if (rankBy === 'POINTS' && format === 'KNOCKOUT') throw badInput('rankBy', 'must be WINS in a knockout');
  const usualRounds = format === 'ROTATION' ? ROTATION_ROUNDS : null;
  if (clubId == null && memberIds != null) throw badInput('memberIds', "is for a club's tournament only");
  if (clubId != null && (rated || moveSeconds != null))
    throw badInput(
      rated ? 'rated' : 'moveSeconds',
      "is not for a club's tournament, which has real dice",
      rated ? msg('This cannot be rated: it has real dice.') : undefined,
    );
  if ((memberIds?.length ?? 0) > LIMITS.entrants) throw overLimit('entrants', 'entrants in a tournament');
  return {
    name: checkName('name', name),
    preset,
    format,
    moveSeconds: checkMoveSeconds(moveSeconds),
    rated: rated ?? false,
    rounds:
      rounds == null
        ? usualRounds
        : checkRange(
            'rounds',
            rounds,
            1,
            MAX_ROUNDS,
            msg('The number of rounds must be from 1 to {most}.', { most: MAX_ROUNDS }),
          ),
    tableSize: size,
    rankBy: rankBy ?? 'WINS',
    clubId: clubId ?? null,
  };
}

@Resolver('Game')
@TypeDefs(TOURNAMENTS_SCHEMA)
export class TournamentsResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly all: Tournaments,
    private readonly views: TournamentViews,
  ) {}

  @Query()
  async tournament(@Args('id') id: string): Promise<TournamentView | null> {
    const tournament = await this.all.find(id);
    return tournament && this.views.of(tournament);
  }

  @Query()
  async tournaments(
    @Args()
    {
      status = null,
      clubId = null,
      ...page
    }: PageArgs & { status: Maybe<GameStatus>; clubId: Maybe<string> },
  ): Promise<TournamentView[]> {
    const filter = { status, clubId, ...checkPage(page, 20) };
    const ids =
      clubId === null || isId(clubId) ? await this.queries.execute(new ListTournaments(filter)) : [];
    return (await Promise.all(ids.map((id) => this.tournament(id)))).filter((each) => each !== null);
  }

  @Query()
  async calledOffTournaments(
    @Context('auth') auth: Authentication,
    @Args('clubId') clubId: Maybe<string>,
  ): Promise<TournamentView[]> {
    const party = clubId ?? (await auth.optional())?.id ?? '';
    const ids = isId(party) ? await this.queries.execute(new ListCalledOff(party)) : [];
    const found = await Promise.all(ids.slice(0, CALLED_OFF_SHOWN).map((id) => this.all.get(id)));
    // A member's or a player's id is no key to a club.
    return found.filter((each) => each.clubId === (clubId ?? null)).map((each) => this.views.of(each));
  }

  @ResolveField()
  tournamentId(@Parent() { stored }: GameView): string | null {
    return stored.fixture?.tournamentId ?? null;
  }

  @ResolveField()
  tournamentRound(@Parent() { stored }: GameView): number | null {
    return stored.fixture?.round ?? null;
  }

  @ResolveField()
  async calledOff(@Parent() { stored: { id, game, fixture, calledOff } }: GameView): Promise<boolean> {
    if (calledOff) return true;
    if (!fixture || !game.sheet || game.phase !== 'FINISHED') return false;
    const tournament = await this.all.get(fixture.tournamentId);
    if (gameIdFor(tournament, pairingAt(tournament, fixture)) === id) return false;
    return (await this.queries.execute(new FindReopening(id, game.setup.creator))) === null;
  }

  @Mutation()
  async createTournament(
    @Me() me: Identity,
    @Args('input') input: CreateTournamentInput,
  ): Promise<TournamentView> {
    const command = new CreateTournament(
      me.id,
      checkSetup(input),
      [...new Set(input.memberIds)],
      checkCommandId(input.commandId),
    );
    return this.views.of(await this.commands.execute(command));
  }

  @Mutation()
  joinTournament(
    @Me() me: Identity,
    @Args('id') id: string,
    @Args('memberId') memberId: Maybe<string>,
  ): Promise<TournamentView> {
    return this.change(me, id, { type: 'join', entrant: memberId ?? me.id });
  }

  @Mutation()
  leaveTournament(
    @Me() me: Identity,
    @Args('id') id: string,
    @Args('entrantId') entrantId: Maybe<string>,
  ): Promise<TournamentView> {
    return this.change(me, id, { type: 'withdraw', entrant: entrantId ?? me.id });
  }

  @Mutation()
  startTournament(@Me() me: Identity, @Args('id') id: string): Promise<TournamentView> {
    return this.change(me, id, { type: 'start' });
  }

  @Mutation()
  cancelTournament(@Me() me: Identity, @Args('id') id: string): Promise<TournamentView> {
    return this.change(me, id, { type: 'cancel' });
  }

  @Mutation()
  resumeTournament(@Me() me: Identity, @Args('id') id: string): Promise<TournamentView> {
    return this.change(me, id, { type: 'resume' });
  }

  @Mutation()
  swapEntrants(
    @Me() me: Identity,
    @Args() { id, round, first, second, commandId }: RoundArgs & Record<'first' | 'second', string>,
  ): Promise<TournamentView> {
    return this.change(
      me,
      id,
      { type: 'swap', round: checkRange('round', round, 1), first, second },
      commandId,
    );
  }

  @Mutation()
  callTime(
    @Me() me: Identity,
    @Args() { id, round, called, commandId }: RoundArgs & { called?: Maybe<boolean> },
  ): Promise<TournamentView> {
    return this.change(
      me,
      id,
      { type: 'callTime', round: checkRange('round', round, 1), called: called ?? true },
      commandId,
    );
  }

  private async change(
    me: Identity,
    id: string,
    change: TournamentChange,
    commandId?: Maybe<string>,
  ): Promise<TournamentView> {
    const command = new ChangeTournament(id, me.id, change, checkCommandId(commandId));
    return this.views.of(await this.commands.execute(command));
  }
}
