import { Query, type QueryBus } from '@nestjs/cqrs';
import { DomainError, overLimit } from '../errors.js';
import { COST_OF_AN_EVENT, LIMITS } from '../limits/limits.js';
import type { Rate, Rates } from '../limits/rates.js';
import type { Scheduler } from '../limits/scheduler.js';
import { isId } from '../store/ids.js';

export interface RequestInfo {
  readonly via: 'http' | 'ws';
  readonly requestId: string;
  /** What limits are counted against. */
  readonly address: string;
  readonly authorization: unknown;
}

export interface Identity {
  readonly id: string;
  readonly tokenHash: string;
  readonly banned: boolean;
}

/** Whose token this is; null if it is nobody's. The feature that keeps the tokens answers it. */
export class Authenticate extends Query<Identity | null> {
  constructor(readonly token: string) {
    super();
  }
}

type Purpose = keyof typeof COST_OF_AN_EVENT;
/** An address has a queue for each, so that its long reads do not hold up its own tables. */
type Step = 'begin' | 'live' | 'bulk';

const ITEMS_IN_A_STEP = 5;

/** Whoever sent one operation. The token is checked only if a field needs it, and then once. */
export class Caller {
  /** For the log, each once it is known. */
  readonly began = performance.now();
  fields?: string;
  playerId?: string;
  gameId?: string;
  private checked?: Promise<Identity | null>;
  private eventsRead = 0;
  private debtChecked = false;
  private dearest = 0;
  private payer?: [Rate, string];

  constructor(
    readonly request: RequestInfo,
    private readonly queries: QueryBus,
    private readonly rates: Rates,
    private readonly scheduler: Scheduler,
  ) {}

  /** Null without a token. A wrong token is an error, so that nobody is silently taken for a spectator. */
  optional(): Promise<Identity | null> {
    return (this.checked ??= this.check());
  }

  /** Null for a wrong token too, which is for a field that needs one to refuse. */
  player(): Promise<Identity | null> {
    return this.optional().catch(() => null);
  }

  async required(): Promise<Identity> {
    const identity = await this.optional();
    if (identity) return identity;
    throw new DomainError(
      'UNAUTHENTICATED',
      'This needs a token. Get one from signUp and send it as "Authorization: Bearer TOKEN".',
    );
  }

  /** Checks the token afresh, for a subscription that may outlive it. */
  again(): Promise<Identity> {
    this.checked = undefined;
    return this.required();
  }

  about(gameId: string): void {
    if (isId(gameId)) this.gameId = gameId;
  }

  /** Resolves once this caller may read a little more. */
  giveWay(step: Step): Promise<void> {
    return this.scheduler.giveWay(`${step} ${this.request.address}`);
  }

  /** Reads a little from the store, when it is this caller's turn. */
  read<T>(step: Step, work: () => Promise<T>): Promise<T> {
    return this.scheduler.read(`${step} ${this.request.address}`, work);
  }

  /** A long list for a resolver to return. GraphQL fills each item in when its promise resolves. */
  inSteps<T>(items: readonly T[]): Promise<T>[] {
    let step = Promise.resolve();
    return items.map((item, index) => {
      if (index > 0 && index % ITEMS_IN_A_STEP === 0) step = step.then(() => this.giveWay('bulk'));
      return step.then(() => item);
    });
  }

  /** The address pays. If others there have spent it all, a player can still follow their games from a reserve. */
  async pay(cost: number): Promise<void> {
    this.dearest = Math.max(this.dearest, cost);
    try {
      await this.rates.spend(...(this.payer = ['cost', this.request.address]), cost);
    } catch (refusal) {
      const player = this.dearest <= LIMITS.costFromReserve && (await this.player());
      if (!player) throw refusal;
      await this.rates.spend(...(this.payer = ['reserve', player.id]), cost).catch(() => {
        throw refusal;
      });
    }
  }

  /** For work that is done already, and after `pay`. */
  owe(cost: number): Promise<void> {
    return this.rates.owe(...this.payer!, cost);
  }

  /**
   * Runs work that goes through a whole stream, whose length the cost of an operation cannot know. An address
   * does so in turn, or operations sent together would all get in before the first had been charged.
   */
  readEvents<T>(events: number, purpose: Purpose, work: () => Promise<T>): Promise<T> {
    return this.rates.inTurn(`${purpose} ${this.request.address}`, async () => {
      await this.chargeEvents(events, purpose);
      return work();
    });
  }

  async chargeEvents(events: number, purpose: Purpose): Promise<void> {
    // Only once, so that an operation is never cut short by its own debt.
    if (!this.debtChecked) await this.pay(0);
    this.debtChecked = true;
    this.eventsRead += events;
    if (this.eventsRead > LIMITS.eventsRead)
      throw overLimit('eventsRead', 'events replayed, exported, audited or analysed in one operation');
    await this.owe(events * COST_OF_AN_EVENT[purpose]);
  }

  /** For a subscription, each of whose answers is an operation's worth. */
  answered(): void {
    this.eventsRead = 0;
  }

  private async check(): Promise<Identity | null> {
    const { authorization } = this.request;
    if (authorization == null || authorization === '') return null;
    const token =
      typeof authorization === 'string' ? /^\s*Bearer +(\S+)\s*$/i.exec(authorization)?.[1] : undefined;
    if (token === undefined)
      throw new DomainError('UNAUTHENTICATED', 'Send the token as "Authorization: Bearer TOKEN".');
    const identity = await this.queries.execute(new Authenticate(token));
    if (!identity)
      throw new DomainError('UNAUTHENTICATED', 'This token is unknown here, or has been replaced.');
    this.playerId = identity.id;
    return identity;
  }
}

export interface ApiContext {
  readonly caller: Caller;
}
