import { Query, type QueryBus } from '@nestjs/cqrs';
import { DomainError, overLimit } from '../errors.js';
import { COST_OF_AN_EVENT, LIMITS } from '../limits/limits.js';
import type { Rates } from '../limits/rates.js';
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

  constructor(
    readonly request: RequestInfo,
    private readonly queries: QueryBus,
    private readonly rates: Rates,
  ) {}

  /** Null without a token. A wrong token is an error, so that nobody is silently taken for a spectator. */
  optional(): Promise<Identity | null> {
    return (this.checked ??= this.check());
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
    const { address } = this.request;
    // Only once, so that an operation is never cut short by its own debt.
    if (!this.debtChecked) await this.rates.spend('cost', address, 0);
    this.debtChecked = true;
    this.eventsRead += events;
    if (this.eventsRead > LIMITS.eventsRead)
      throw overLimit('eventsRead', 'events replayed, exported, audited or analysed in one operation');
    await this.rates.owe(address, events * COST_OF_AN_EVENT[purpose]);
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
