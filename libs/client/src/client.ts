import { print } from '@0no-co/graphql.web';
import type { TadaDocumentNode } from 'gql.tada';
import { ApiError, type ErrorAnswer } from './api-error.js';
import type { WithEvents } from './graphql.js';
import { openSocket } from './socket.js';

export interface ClientOptions {
  /** The server's address, such as http://127.0.0.1:4000. */
  readonly server: string;
  /** Asked before each request, so that a new token takes effect at once. */
  readonly token?: () => string | null;
  /** The WebSocket class, where there is no global one (Node 20). */
  readonly webSocket?: unknown;
}

export interface Listener<Value> {
  readonly next: (value: Value) => void;
  readonly error: (error: ApiError) => void;
  readonly complete?: () => void;
  /** Told when the connection is made and when it drops. */
  readonly connected?: (connected: boolean) => void;
}

interface GraphqlAnswer {
  readonly data?: unknown;
  readonly errors?: readonly ErrorAnswer[];
}

/** A connection can die without a word, and only a time limit lets the request be sent again. */
const REQUEST_TIMEOUT_MS = 15_000;

/** A browser keeps up to this many idle connections to a server, and hands them out without checking them. */
const IDLE_CONNECTIONS = 6;
const PROBE_MS = 1000;

export class Client {
  private readonly url: string;

  constructor(private readonly options: ClientOptions) {
    this.url = `${options.server.replace(/\/+$/, '').replace(/\/graphql$/, '')}/graphql`;
  }

  /** A client that sends no token, so public reads work even if the token is invalid. */
  get spectator(): Client {
    return new Client({ ...this.options, token: undefined });
  }

  /** Sends a query or a mutation. Rejects with an ApiError. */
  async request<Result, Variables>(
    document: TadaDocumentNode<Result, Variables>,
    variables: NoInfer<Variables>,
    timeoutMs = REQUEST_TIMEOUT_MS,
  ): Promise<WithEvents<Result>> {
    const signal = AbortSignal.timeout(timeoutMs);
    let answer: GraphqlAnswer | null;
    try {
      answer = await this.post({ query: print(document), variables }, signal);
    } catch (cause) {
      if (signal.aborted) this.dropDeadConnections();
      throw ApiError.unreachable(this.url, cause);
    }
    if (answer?.errors?.[0]) throw ApiError.answered(answer.errors[0]);
    if (!answer?.data) throw ApiError.unreachable(this.url, answer);
    return answer.data as WithEvents<Result>;
  }

  /**
   * Subscribes until the returned function is called. After a dropped or silent connection it subscribes again
   * with the same variables, so values may repeat.
   */
  subscribe<Result, Variables extends Record<string, unknown>>(
    document: TadaDocumentNode<Result, Variables>,
    variables: NoInfer<Variables>,
    listener: Listener<WithEvents<Result>>,
  ): () => void {
    return this.subscribeEach(document, [variables], listener);
  }

  /** Subscribes once for each set of variables, all on one connection. A connection carries up to 100. */
  subscribeEach<Result, Variables extends Record<string, unknown>>(
    document: TadaDocumentNode<Result, Variables>,
    each: readonly NoInfer<Variables>[],
    listener: Listener<WithEvents<Result>>,
  ): () => void {
    if (!this.options.webSocket && typeof WebSocket === 'undefined')
      throw new Error('There is no global WebSocket here. Give the client one, as its webSocket option.'); // not shown
    let left = false;
    const socket = openSocket({
      url: this.url.replace(/^http/, 'ws'),
      webSocket: this.options.webSocket,
      credentials: () => this.credentials(),
      connected: (connected) => left || listener.connected?.(connected),
      silent: () => this.dropDeadConnections(),
    });
    const stops = each.map((variables) =>
      socket.subscribe<Result>(
        { query: print(document), variables },
        {
          next: ({ data, errors }) =>
            errors?.[0]
              ? listener.error(ApiError.answered(errors[0]))
              : listener.next(data as WithEvents<Result>),
          error: (cause) =>
            listener.error(
              Array.isArray(cause)
                ? ApiError.answered(cause[0] as ErrorAnswer)
                : ApiError.unreachable(this.url, cause),
            ),
          complete: () => listener.complete?.(),
        },
      ),
    );
    return () => {
      left = true;
      for (const stop of stops) stop();
    };
  }

  /**
   * A link that falls silent kills the idle connections too, and each would cost a later request its whole time
   * limit. Giving a request up closes its connection, so this tries them all at once, briefly.
   */
  private dropDeadConnections(): void {
    const signal = AbortSignal.timeout(PROBE_MS);
    for (let count = 0; count < IDLE_CONNECTIONS; count++)
      this.post({ query: '{ __typename }' }, signal).catch(() => {});
  }

  private async post(body: object, signal: AbortSignal): Promise<GraphqlAnswer | null> {
    const headers = { 'content-type': 'application/json', ...this.credentials() };
    const response = await fetch(this.url, { method: 'POST', headers, body: JSON.stringify(body), signal });
    return (await response.json()) as GraphqlAnswer | null;
  }

  private credentials(): Record<string, string> {
    const token = this.options.token?.();
    return token ? { authorization: `Bearer ${token}` } : {}; // not shown
  }
}
