import { QueryBus } from '@nestjs/cqrs';
import { Args, Context, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import type { BotLevel, GameStatus } from '@rollbook/game';
import type { Board, HighScore, PlayerStats } from '@rollbook/read-models';
import { checkRules, Views, type GamePage } from '../games/index.js';
import {
  Authentication,
  badInput,
  checkPage,
  checkRange,
  checkSpan,
  isId,
  LIMITS,
  TypeDefs,
  type Maybe,
  type PageArgs,
  type SpanArgs,
} from '../platform/index.js';
import { FindPlayer, type Player } from '../players/index.js';
import {
  badCursor,
  GetHighScoreOf,
  GetHighScores,
  GetStats,
  ListGames,
  ListOpponents,
} from './standings.queries.js';
import { STANDINGS_SCHEMA } from './standings.schema.js';

interface GamesArgs extends SpanArgs {
  readonly creatorId?: Maybe<string>;
  readonly clubId?: Maybe<string>;
  readonly status?: Maybe<GameStatus>;
  readonly preset?: Maybe<string>;
  readonly playerId?: Maybe<string>;
  readonly opponentId?: Maybe<string>;
  readonly level?: Maybe<BotLevel>;
  readonly open?: Maybe<boolean>;
  readonly first?: Maybe<number>;
  readonly after?: Maybe<string>;
}

interface BoardArgs {
  readonly preset: string;
  readonly board: 'SOLO' | 'VS_PEOPLE' | 'VS_BOT';
  readonly level?: Maybe<BotLevel>;
}

export type HighScoreView = HighScore & { player(): Promise<Player | null> };

export const highScoreView = (score: HighScore, queries: QueryBus): HighScoreView => ({
  ...score,
  player: () => queries.execute(new FindPlayer(score.playerId)),
});

function checkBoard({ preset, board, level }: BoardArgs): Board {
  if (level != null && board !== 'VS_BOT') throw badInput('level', 'is for the VS_BOT board only');
  checkRules(preset);
  return board === 'VS_BOT' ? (level ?? 'CASUAL') : board;
}

@Resolver('Player')
@TypeDefs(STANDINGS_SCHEMA)
export class StandingsResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly views: Views,
  ) {}

  @Query()
  async games(@Context('auth') auth: Authentication, @Args() args: GamesArgs): Promise<GamePage> {
    const first = checkRange('first', args.first ?? 20, 0, LIMITS.page);
    if (args.preset != null) checkRules(args.preset);
    if (args.after != null && !isId(args.after)) throw badCursor();
    const filter = {
      viewer: (await auth.optional())?.id ?? null,
      status: args.status ?? undefined,
      preset: args.preset ?? undefined,
      playerId: args.playerId ?? undefined,
      opponentId: args.opponentId ?? undefined,
      level: args.level ?? undefined,
      creatorId: args.creatorId ?? undefined,
      clubId: args.clubId ?? undefined,
      ...((args.since ?? args.until) != null && checkSpan(args)),
      open: args.open ?? undefined,
      before: args.after ?? undefined,
      limit: first + 1,
    };
    const found = [filter.playerId, filter.opponentId, filter.creatorId, filter.clubId].every(
      (id) => id === undefined || isId(id),
    )
      ? await this.queries.execute(new ListGames(filter))
      : [];
    return this.views.page(found, first);
  }

  @ResolveField('games')
  history(
    @Parent() player: Player,
    @Context('auth') auth: Authentication,
    @Args() args: GamesArgs,
  ): Promise<GamePage> {
    return this.games(auth, { ...args, playerId: player.id });
  }

  @ResolveField()
  async opponents(@Parent() { id }: Player, @Context('auth') auth: Authentication): Promise<Player[]> {
    const ids = await this.queries.execute(new ListOpponents(id, (await auth.optional())?.id ?? null));
    const players = await Promise.all(ids.map((each) => this.queries.execute(new FindPlayer(each))));
    return players.filter((player): player is Player => player !== null && !player.erased && !player.banned);
  }

  @ResolveField()
  async stats(@Parent() { id }: Player, @Context('auth') auth: Authentication): Promise<PlayerStats> {
    return this.queries.execute(new GetStats(id, (await auth.optional())?.id === id));
  }

  @Query()
  async highScores(@Args() args: BoardArgs & PageArgs): Promise<HighScoreView[]> {
    const { first, skip } = checkPage(args, 10);
    const scores = await this.queries.execute(new GetHighScores(args.preset, checkBoard(args), first, skip));
    return scores.map((score) => highScoreView(score, this.queries));
  }

  @ResolveField()
  async highScore(@Parent() { id }: Player, @Args() args: BoardArgs): Promise<HighScoreView | null> {
    const score = await this.queries.execute(new GetHighScoreOf(args.preset, checkBoard(args), id));
    return score && highScoreView(score, this.queries);
  }
}
