import { Inject, Injectable } from '@nestjs/common';
import { Query, QueryBus } from '@nestjs/cqrs';
import { english } from '@rollbook/messages';
import {
  getOperationAST,
  Kind,
  OperationTypeNode,
  valueFromASTUntyped,
  type DocumentNode,
  type FieldNode,
  type GraphQLSchema,
  type SelectionSetNode,
} from 'graphql';
import type { SubscribePayload } from 'graphql-ws';
import { DomainError } from '../errors.js';
import type { ApiContext } from '../graphql/context.js';
import type { Settings } from '../settings.js';
import { SETTINGS } from '../tokens.js';
import { costOf, declaredCost } from './cost.js';
import { sharesOf } from './heap.js';
import { busyInWords, waitInWords } from './limit-words.js';
import { figure, LIMITS } from './limits.js';
import { fragmentsOf, selectionsOf, type Fragments } from './shape.js';
import { Tally, type Load, type Release } from './tally.js';
import { weightOfDocument, WEIGHTS } from './weights.js';

/** Whether a player holds a seat in a game. The games module handles it. */
export class IsSeated extends Query<boolean> {
  constructor(
    readonly playerId: string,
    readonly gameId: string,
  ) {
    super();
  }
}

type Limit = 'subscriptions' | 'subscriptionsOfAddress';
type Reserve = 'players' | 'seats';
type Entitled = (playerId: string) => boolean | Promise<boolean>;

const RETRY_SECONDS = 10;
const HOLDERS: Readonly<Record<Limit, string>> = {
  subscriptions: 'on this server',
  subscriptionsOfAddress: 'from one network address',
};

const all =
  (...releases: Release[]): Release =>
  () =>
    releases.forEach((release) => release());

/** A valid subscription has only one. */
function rootField({ selections }: SelectionSetNode, fragments: Fragments): FieldNode {
  const node = selections[0]!;
  return node.kind === Kind.FIELD ? node : rootField(selectionsOf(node, fragments), fragments);
}

/** Bounds the memory that WebSockets hold: their subscriptions, and their queries, which may wait long in line. */
@Injectable()
export class Room {
  private readonly shares = sharesOf();
  private readonly tally = new Tally();

  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    private readonly queries: QueryBus,
  ) {}

  /** Takes room for a valid operation, or refuses it. A mutation needs none, so a move is never refused here. */
  async enter(
    context: ApiContext,
    schema: GraphQLSchema,
    document: DocumentNode,
    { operationName, variables }: SubscribePayload,
    messageWeight: number,
  ): Promise<Release | undefined> {
    const operation = getOperationAST(document, operationName || undefined);
    if (!operation || operation.operation === OperationTypeNode.MUTATION) return undefined;
    const fragments = fragmentsOf(document);
    const lasts = operation.operation === OperationTypeNode.SUBSCRIPTION;
    const cost = lasts && costOf(schema, operation, fragments, variables ?? {});
    // One that costs too much is about to be refused for that, and will have no answer.
    const kept = cost && cost.total <= LIMITS.cost ? cost.ofAnswer * WEIGHTS.valueOfAnswer : 0;
    const load = {
      bytes: (lasts ? WEIGHTS.subscription : WEIGHTS.query) + messageWeight + kept,
      document: { key: document, bytes: weightOfDocument(document) },
    };
    const taken = this.take(context.address, load);
    if (typeof taken !== 'string') return taken;
    const isOwn = lasts && this.ownership(schema, rootField(operation.selectionSet, fragments), variables);
    const reserved =
      (isOwn && (await this.takeFrom('seats', context, load, isOwn))) ||
      (await this.takeFrom('players', context, load, () => true));
    if (reserved) return reserved;
    throw this.refusal(taken);
  }

  /** Takes room for what a connection keeps of its headers and parameters, or says why there is none. */
  greet(address: string, weight: number): Release | string {
    if (weight <= WEIGHTS.greeting) return () => {};
    const taken = this.take(address, { bytes: weight });
    return typeof taken === 'string' ? this.describe(taken) : taken;
  }

  private take(address: string, load: Load): Release | Limit {
    const { tally, shares, settings } = this;
    const ofAddress = `anyone at ${address}`;
    if (settings.rateLimit === 'on' && tally.with(ofAddress, load) > shares.subscriptionsOfAddress)
      return 'subscriptionsOfAddress';
    if (tally.with('anyone', load) > shares.subscriptions) return 'subscriptions';
    return all(tally.take('anyone', load), tally.take(ofAddress, load));
  }

  private async takeFrom(
    reserve: Reserve,
    { address, auth }: ApiContext,
    load: Load,
    isEntitled: Entitled,
  ): Promise<Release | null> {
    const { tally, shares, settings } = this;
    const ofAddress = `${reserve} at ${address}`;
    const left = shares[reserve] - tally.with(reserve, load);
    // An address may hold half as much as it leaves, so a hall gets a lot, and yet a few addresses cannot take all.
    if (left < 0 || (settings.rateLimit === 'on' && tally.with(ofAddress, load) > left / 2)) return null;
    // Taken before the checks, since an operation holds its memory while it waits for them.
    const release = all(tally.take(reserve, load), tally.take(ofAddress, load));
    const player = await auth.ifValid();
    const ofPlayer = `${reserve} of ${player?.id}`;
    const fits = (): boolean => tally.with(ofPlayer, load) <= LIMITS.reserveBytesOfPlayer;
    if (player && fits() && (await isEntitled(player.id)) && fits())
      return all(release, tally.take(ofPlayer, load));
    release();
    return null;
  }

  /** How to tell whether a subscription is to a player's own game. Null if it cannot be. */
  private ownership(
    schema: GraphQLSchema,
    { name, arguments: given }: FieldNode,
    variables: SubscribePayload['variables'],
  ): Entitled | null {
    const { own, game } = declaredCost(schema.getSubscriptionType()!.getFields()[name.value]);
    if (own) return () => true;
    const value = given?.find((argument) => argument.name.value === game)?.value;
    const gameId: unknown = value && valueFromASTUntyped(value, variables);
    if (typeof gameId !== 'string') return null;
    return (playerId) => this.queries.execute(new IsSeated(playerId, gameId)).catch(() => false);
  }

  private describe(limit: Limit): string {
    const megabytes = figure(Math.floor(this.shares[limit] / 1e6));
    return `Over the limit of ${megabytes} MB for subscriptions ${HOLDERS[limit]}.`;
  }

  private refusal(limit: Limit): DomainError {
    const wait = waitInWords(RETRY_SECONDS);
    return new DomainError(
      'RATE_LIMITED',
      `${this.describe(limit)} Try again in ${english(wait)}.`,
      { limit, retryAfter: RETRY_SECONDS },
      busyInWords(wait),
    );
  }
}
