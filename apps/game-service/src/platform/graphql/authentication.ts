import { Query, type QueryBus } from '@nestjs/cqrs';
import { text } from '@rollbook/messages';
import { DomainError } from '../errors.js';

export interface Identity {
  readonly id: string;
  readonly tokenHash: string;
  readonly banned: boolean;
}

/** Finds the player who holds a token, or null. The players module handles it. */
export class Authenticate extends Query<Identity | null> {
  constructor(readonly token: string) {
    super();
  }
}

const refusal = (message: string): DomainError => new DomainError('UNAUTHENTICATED', message);

/** Who sent one operation. The token is checked when it is first needed, and the answer is kept. */
export class Authentication {
  /** Set once the token has been accepted. */
  playerId?: string;
  private checked?: Promise<Identity | null>;

  constructor(
    private readonly header: unknown,
    private readonly queries: QueryBus,
  ) {}

  /** Null without a token. A wrong token is an error, so that nobody is silently taken for a spectator. */
  optional(): Promise<Identity | null> {
    return (this.checked ??= this.check());
  }

  /** Null for a missing or wrong token. It never throws. */
  ifValid(): Promise<Identity | null> {
    return this.optional().catch(() => null);
  }

  async required(): Promise<Identity> {
    const identity = await this.optional();
    if (identity) return identity;
    throw refusal('This needs a token. Get one from signUp and send it as "Authorization: Bearer TOKEN".');
  }

  /** For a subscription, whose token may be revoked while it runs. */
  recheck(): Promise<Identity> {
    this.checked = undefined;
    return this.required();
  }

  withoutToken(): Authentication {
    return new Authentication(null, this.queries);
  }

  private async check(): Promise<Identity | null> {
    const { header } = this;
    if (header == null || header === '') return null;
    const token = typeof header === 'string' ? /^\s*Bearer +(\S+)\s*$/i.exec(header)?.[1] : undefined;
    if (token === undefined) throw refusal('Send the token as "Authorization: Bearer TOKEN".');
    const identity = await this.queries.execute(new Authenticate(token));
    if (!identity) throw refusal(text('This token is unknown here, or has been replaced.'));
    this.playerId = identity.id;
    return identity;
  }
}
