import type { IncomingMessage } from 'node:http';
import { Injectable } from '@nestjs/common';
import { execute, validate, type ExecutionArgs, type ExecutionResult, type GraphQLError } from 'graphql';
import type { Context, ServerOptions, SubscribePayload } from 'graphql-ws';
import { WebSocketServer } from 'ws';
import { overLimit } from '../errors.js';
import { Addresses } from '../limits/addresses.js';
import { Connections } from '../limits/connections.js';
import { LIMITS } from '../limits/limits.js';
import { Rates } from '../limits/rates.js';
import { Room } from '../limits/room.js';
import { weightOfHeaders } from '../limits/weights.js';
import { LogLine } from '../monitoring/log-line.js';
import { requestIdOf } from '../monitoring/logger.js';
import { Metrics } from '../monitoring/metrics.js';
import { LogRecovery } from '../store/log-recovery.js';
import { ClientSocket, type RunningOperation } from './client-socket.js';
import type { ApiContext } from './context.js';
import { VALIDATION_OPTIONS } from './documents.js';
import { withCode } from './format-error.js';
import { Operations } from './operations.js';
import { subscribeSharing } from './shared-answers.js';

type Params = Record<string, unknown> | undefined;
interface Extra {
  readonly socket: ClientSocket;
  readonly request: IncomingMessage;
}

const RESTART = 1012;
const TRY_LATER = 1013;
/** How long a connection over the limit has to send a player's token before it is closed. */
const TOKEN_WAIT_MS = 1000;
/** A subscription's answers are counted against the rate of cost once they come to this. */
const COST_BATCH = 10_000;

/** Attaches `Operations` to graphql-ws, by its hooks. */
@Injectable()
export class OverSockets {
  constructor(
    private readonly operations: Operations,
    private readonly addresses: Addresses,
    private readonly connections: Connections,
    private readonly rates: Rates,
    private readonly room: Room,
    private readonly metrics: Metrics,
    private readonly recovery: LogRecovery,
  ) {}

  server(): WebSocketServer {
    const server = new WebSocketServer({
      noServer: true,
      maxPayload: LIMITS.requestBytes,
      WebSocket: ClientSocket,
      // Otherwise all the messages in one packet would be served before any other client.
      allowSynchronousEvents: false,
    });
    // The log has lost events that subscribers may have seen, so make them all reconnect.
    this.recovery.on('reset', () =>
      server.clients.forEach((socket) => socket.close(RESTART, 'The log went back.')),
    );
    return server.on('connection', (socket, request) => {
      socket.open(requestIdOf(request), this.addresses.of(request), request.socket);
      this.connections.upgrade(request.socket, socket.address);
      if (this.connections.refusal(request.socket) !== undefined)
        setTimeout(() => this.closeIfSurplus({ socket, request }), TOKEN_WAIT_MS).unref();
    });
  }

  hooks(): ServerOptions<Params, Extra> {
    const { operations, metrics } = this;
    return {
      onConnect: (connection) => this.connect(connection),
      onSubscribe: (connection, _id, request) => this.admit(connection, request),
      execute: (args) => (args.contextValue as ApiContext).shared ?? execute(args),
      subscribe: subscribeSharing,
      onOperation({ extra: { socket } }, _id, request, _args, result) {
        const running = socket.running.get(request)!;
        if (!(Symbol.asyncIterator in result)) {
          const { data, errors } = result as ExecutionResult;
          const formatted = operations.finish(running.context, errors);
          return errors && { data, errors: formatted };
        }
        operations.finish(running.context);
        running.answers = result[Symbol.asyncIterator]();
        metrics.subscribers.inc();
      },
      onNext: async ({ extra: { socket } }, _id, request, _args, { data, errors }) => {
        const running = socket.running.get(request)!;
        if (!running.answers) return;
        await this.charge(running);
        return errors && { data, errors: operations.format(running.context, errors) };
      },
      onError({ extra: { socket } }, _id, request, errors) {
        const running = socket.running.get(request);
        return running && operations.format(running.context, errors);
      },
      onComplete({ extra: { socket } }, _id, request) {
        if (socket.running.get(request)?.answers) metrics.subscribers.dec();
        socket.running.get(request)?.release?.();
        socket.running.delete(request);
      },
    };
  }

  private async connect(connection: Context<Params, Extra>): Promise<boolean> {
    const { socket, request } = connection.extra;
    const taken = this.room.greet(socket.address, socket.messageWeight + weightOfHeaders(request.rawHeaders));
    if (typeof taken === 'string') socket.close(TRY_LATER, taken);
    else socket.once('close', taken);
    if (this.connections.refusal(request.socket) !== undefined)
      this.connections.admitAsPlayer(request.socket, (await this.begin(connection).auth.ifValid())?.id);
    this.closeIfSurplus(connection.extra);
    // A socket that has been refused still hears messages while it closes.
    return socket.readyState === socket.OPEN;
  }

  private closeIfSurplus({ socket, request }: Extra): void {
    const refusal = this.connections.refusal(request.socket);
    if (refusal !== undefined) socket.close(TRY_LATER, refusal);
  }

  private begin({ extra: { socket }, connectionParams: params }: Context<Params, Extra>): ApiContext {
    const log = new LogLine('ws', `${socket.id}.${++socket.operationsBegun}`);
    return this.operations.begin(log, socket.address, params?.authorization ?? params?.Authorization);
  }

  private async admit(
    connection: Context<Params, Extra>,
    request: SubscribePayload,
  ): Promise<ExecutionArgs | GraphQLError[]> {
    const { operations } = this;
    const { schema } = operations;
    const { socket } = connection.extra;
    const context = this.begin(connection);
    const { messageWeight } = socket;
    const running: RunningOperation = { context, costOfAnswer: 0, unpaid: 0 };
    try {
      // A cancelled operation may keep running for a while, so twice the limit may be running.
      const most = LIMITS.operationsOfSocket;
      if (Object.keys(connection.subscriptions).length > most || socket.running.size >= 2 * most)
        throw overLimit('operationsOfSocket', 'operations and subscriptions at once on one connection');
      socket.running.set(request, running);
      const { document, known } = await operations.screen(context, request.query);
      const errors = known ? [] : validate(schema, document, undefined, VALIDATION_OPTIONS);
      if (errors.length > 0)
        throw new AggregateError(errors.map((error) => withCode(error, 'GRAPHQL_VALIDATION_FAILED')));
      running.release = await this.room.enter(context, schema, document, request, messageWeight);
      running.costOfAnswer = await operations.admit(context, document, request);
      const operationName = request.operationName || undefined;
      return { schema, document, operationName, variableValues: request.variables, contextValue: context };
    } catch (error) {
      running.release?.();
      socket.running.delete(request);
      return operations.refuse(context, error);
    }
  }

  /** Charges for an answer but never refuses it, since a player who is not told of their turn may lose it. */
  private async charge(running: RunningOperation): Promise<void> {
    const { address, meter, pacer } = running.context;
    meter.resetEventCount();
    const unpaid = (running.unpaid += running.costOfAnswer);
    if (unpaid < COST_BATCH) return;
    running.unpaid = 0;
    await this.rates.count(address, unpaid);
    await pacer.nextSlot('live');
  }
}
