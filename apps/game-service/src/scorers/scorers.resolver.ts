import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { Views, type GameView } from '../games/index.js';
import { Authentication, Me, TypeDefs, type ApiContext, type Identity } from '../platform/index.js';
import { CountTables, FindTournament, type TableNow } from '../tournaments/index.js';
import { KeepScore, LookAtTable, ReplaceScorerCode } from './scorers.handlers.js';
import { Scorers, tableOf } from './scorers.js';
import { SCORERS_SCHEMA } from './scorers.schema.js';
import type { ScorerTable } from './streams.js';

/** Read by GraphQL's default resolver, which calls a method only if its field is asked for. */
class TableView {
  private now?: Promise<TableNow>;

  constructor(
    private readonly at: ScorerTable,
    private readonly scorers: Scorers,
    private readonly queries: QueryBus,
    private readonly views: Views,
  ) {}

  tournamentId = (): string | null => (this.at.table === null ? null : this.at.ownerId);
  number = (): number | null => (this.at.table === null ? null : this.at.table + 1);
  status = async (): Promise<TableNow['status']> => (await this.look()).status;

  async game(): Promise<GameView | null> {
    const { game } = await this.look();
    return game && this.views.game(game);
  }

  async scorerCode(_: unknown, { auth }: Pick<ApiContext, 'auth'>): Promise<string | null> {
    const me = await auth.optional();
    return me ? this.scorers.show(this.at, me.id) : null;
  }

  /** Once, so that the status and the game agree. */
  private look(): Promise<TableNow> {
    return (this.now ??= this.queries.execute(new LookAtTable(this.at)));
  }
}

@Resolver('Game')
@TypeDefs(SCORERS_SCHEMA)
export class ScorersResolver {
  constructor(
    private readonly scorers: Scorers,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly views: Views,
  ) {}

  @Query('scorerTable')
  async tableOfCode(@Args('code') code: string): Promise<TableView | null> {
    const at = await this.scorers.find(code);
    return at && this.view(at);
  }

  @Mutation()
  async keepScore(@Me() me: Identity, @Args('code') code: string): Promise<GameView | null> {
    return this.view(await this.commands.execute(new KeepScore(code, me.id))).game();
  }

  @Mutation()
  replaceScorerCode(@Me() me: Identity, @Args('code') code: string): Promise<string> {
    return this.commands.execute(new ReplaceScorerCode(code, me.id));
  }

  @ResolveField()
  scorerTable(@Parent() { stored }: GameView): TableView | null {
    return stored.game.sheet && this.view(tableOf(stored));
  }

  @ResolveField()
  async scorerCode(@Context('auth') auth: Authentication, @Parent() game: GameView): Promise<string | null> {
    return this.scorerTable(game)?.scorerCode({}, { auth }) ?? null;
  }

  view(at: ScorerTable): TableView {
    return new TableView(at, this.scorers, this.queries, this.views);
  }
}

@Resolver('Tournament')
export class TournamentTablesResolver {
  constructor(
    private readonly tables: ScorersResolver,
    private readonly queries: QueryBus,
  ) {}

  @ResolveField()
  async scorerTables(@Parent() { id }: { readonly id: string }): Promise<TableView[]> {
    const clubId = (await this.queries.execute(new FindTournament(id)))?.clubId ?? null;
    const length = clubId === null ? 0 : await this.queries.execute(new CountTables(id));
    return Array.from({ length }, (_, table) =>
      this.tables.view({ ownerId: id, table, clubId, creator: null }),
    );
  }
}
