import { QueryBus } from '@nestjs/cqrs';
import { Args, Context, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import type { KeptGameRow } from '@rollbook/read-models';
import { Views, type GamePage, type GameView } from '../games/index.js';
import {
  badInput,
  checkRange,
  checkSpan,
  isId,
  LIMITS,
  TypeDefs,
  type ApiContext,
  type Maybe,
  type SpanArgs,
} from '../platform/index.js';
import { FindPlayer, type Player } from '../players/index.js';
import { ClubView } from './club-view.js';
import { standingsCsv, type GAME_TABLES } from './csv.js';
import { GetCsvPage, type CsvPage } from './downloads.js';
import { standingsOf, type ClubRecord, type History, type MemberStanding } from './history.js';
import { GetHistory, GetTotals, ListClubGames } from './results.queries.js';
import { RESULTS_SCHEMA } from './results.schema.js';

const SHORT_LIST = 20;

type CsvArgs = SpanArgs & { table: 'STANDINGS' | keyof typeof GAME_TABLES; after?: Maybe<string> };

@Resolver('Club')
@TypeDefs(RESULTS_SCHEMA)
export class ResultsResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly views: Views,
  ) {}

  @ResolveField()
  organisers(@Parent() { club }: ClubView): Promise<(Player | null)[]> {
    return Promise.all(club.organisers.map((id) => this.queries.execute(new FindPlayer(id))));
  }

  @ResolveField()
  async standings(@Parent() view: ClubView, @Args() args: SpanArgs): Promise<MemberStanding[]> {
    const totals = await this.queries.execute(new GetTotals(view.id, checkSpan(args)));
    return standingsOf(view.club, totals).map((standing) => ({
      ...standing,
      member: view.member(standing.member.id),
    }));
  }

  @ResolveField()
  async games(
    @Parent() { id }: ClubView,
    @Args() args: SpanArgs & { first: Maybe<number>; after: Maybe<string> },
  ): Promise<GamePage> {
    const first = checkRange('first', args.first ?? 20, 0, LIMITS.page);
    if (args.after != null && !isId(args.after))
      throw badInput('after', 'must be the endCursor of an earlier page');
    const filter = { clubId: id, ...checkSpan(args), after: args.after ?? null, limit: first + 1 };
    return this.views.page(
      await this.queries.execute(new ListClubGames({ ...filter, status: 'COUNTED' })),
      first,
    );
  }

  @ResolveField()
  unfinishedGames(@Context() context: ApiContext, @Parent() { id }: ClubView): Promise<GameView[]> {
    return this.shortList(context, id, 'UNFINISHED');
  }

  @ResolveField()
  uncountedGames(@Context() context: ApiContext, @Parent() { id }: ClubView): Promise<GameView[]> {
    return this.shortList(context, id, 'UNCOUNTED');
  }

  @ResolveField()
  history(@Context() { meter, pacer }: ApiContext, @Parent() view: ClubView, @Args() args: SpanArgs): object {
    const span = checkSpan(args);
    const read = (memberId: string | null): Promise<History> =>
      meter.readEvents(0, 'showing', async () => {
        const { history, seats } = await this.queries.execute(new GetHistory(view.id, memberId, span, pacer));
        // Each seat is charged as an event would be.
        await meter.chargeEvents(seats, 'showing');
        return history;
      });
    let reading: Promise<History> | undefined;
    const whole = (): Promise<History> => (reading ??= read(null));
    const withMember = (record: ClubRecord | null): object | null =>
      record && { ...record, member: view.member(record.memberId) };
    return {
      bestTurn: async () => withMember((await whole()).bestTurn),
      longestStreak: async () => withMember((await whole()).longestStreak),
      // Each member's page asks for their own, so it reads only their games.
      headToHead: async ({ memberId }: { memberId: string }) => {
        const rivals = view.has(memberId) ? (await read(memberId)).headToHead(memberId) : [];
        return pacer.inSteps(rivals.map((each) => ({ ...each, opponent: () => view.member(each.memberId) })));
      },
      times: async () => (await whole()).times(),
      progress: async () => {
        const history = await whole();
        return pacer.inSteps(
          history
            .memberIds()
            .map((id) => ({ member: () => view.member(id), wins: () => history.winsOf(id) })),
        );
      },
    };
  }

  @ResolveField()
  async csv(
    @Context() context: ApiContext,
    @Parent() view: ClubView,
    @Args() args: CsvArgs,
  ): Promise<string> {
    let { text, next } = await this.csvPage(context, view, args);
    while (next !== null) {
      const page = await this.csvPage(context, view, { ...args, after: next });
      [text, next] = [text + page.text, page.next];
    }
    return text;
  }

  @ResolveField()
  async csvPage(
    @Context() { meter, pacer }: ApiContext,
    @Parent() view: ClubView,
    @Args() args: CsvArgs,
  ): Promise<CsvPage> {
    const { table, after = null } = args;
    if (table === 'STANDINGS') {
      if (after !== null) throw badInput('after', 'must be the next of an earlier page');
      return { text: standingsCsv(await this.standings(view, args)), next: null, size: 0 };
    }
    const span = checkSpan(args);
    return meter.readEvents(0, 'showing', async () => {
      const page = await this.queries.execute(new GetCsvPage(view.club, table, span, after, pacer));
      // Each seat and turn is charged as an event would be, which also bounds a whole `csv`.
      await meter.chargeEvents(page.size, 'showing');
      return page;
    });
  }

  private async shortList(
    context: ApiContext,
    clubId: string,
    status: KeptGameRow['status'],
  ): Promise<GameView[]> {
    const filter = { clubId, status, ...checkSpan({}), after: null, limit: SHORT_LIST };
    return this.views
      .page(await this.queries.execute(new ListClubGames(filter)), SHORT_LIST)
      .nodes({}, context);
  }
}
