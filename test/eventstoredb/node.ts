import { readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { promisify } from 'node:util';
import gossip from '@eventstore/db-client/generated/gossip_grpc_pb.js';
import features from '@eventstore/db-client/generated/serverfeatures_grpc_pb.js';
import streams from '@eventstore/db-client/generated/streams_grpc_pb.js';
import type { AppendReq, AppendResp } from '@eventstore/db-client/generated/streams_pb.js';
import { Server, ServerCredentials, status } from '@grpc/grpc-js';
import type { Metadata, sendUnaryData, ServerReadableStream } from '@grpc/grpc-js';
import type { EventStoreDouble } from './double.js';
import { INVALID_POSITION, readReplies, subscribe, type ReadCall } from './reads.js';
import { appendReply, failure, gossipReply, nameOf, proposedIn, type Failure } from './wire.js';

const MAX_APPEND_SIZE = 1024 * 1024;
const UNAVAILABLE = failure(status.UNAVAILABLE, 'Server is not ready');

/** One gRPC server of the double. */
export class Node {
  port = 0;
  /** Takes calls and answers none. */
  silent = false;
  /** How much of the log it can read as a follower. */
  known = 0;
  readonly subscriptions = new Map<ReadCall, () => void>();
  private server?: Server;

  constructor(private readonly cluster: EventStoreDouble) {}

  get alive() {
    return this.server !== undefined && !this.silent;
  }

  async start() {
    if (this.server) return;
    const server = new Server();
    server.addService(streams.StreamsService, { append: this.append.bind(this), read: this.read.bind(this) });
    server.addService(gossip.GossipService, {
      read: (_: unknown, reply: sendUnaryData<unknown>) => {
        const { nodes, leader } = this.cluster;
        const members = nodes.map((node) => ({ port: node.port, alive: node.alive, leads: node === leader }));
        if (!this.silent) reply(null, gossipReply(members));
      },
    });
    // A real server would offer BatchAppend here. Refusing keeps a client that asks from passing on another path.
    server.addService(features.ServerFeaturesService, {
      getSupportedMethods: (_: unknown, reply: sendUnaryData<unknown>) =>
        reply(failure(status.INVALID_ARGUMENT, 'The double serves only plain Append: pass credentials')),
    });
    const { tls } = this.cluster;
    const credentials = tls
      ? ServerCredentials.createSsl(null, [
          { private_key: readFileSync(tls.key), cert_chain: readFileSync(tls.cert) },
        ])
      : ServerCredentials.createInsecure();
    const bind = promisify(server.bindAsync.bind(server));
    this.port = await bind(`127.0.0.1:${this.port}`, credentials);
    this.server = server;
  }

  kill() {
    this.server?.forceShutdown();
    this.server = undefined;
  }

  private objection(metadata: Metadata): Failure | undefined {
    const { leader, denying, tls } = this.cluster;
    const signedIn = !tls || metadata.get('authorization')[0] === `Basic ${btoa('admin:changeit')}`;
    if (denying || !signedIn)
      return failure(status.PERMISSION_DENIED, 'Access denied', { exception: 'access-denied' });
    if (leader === this || metadata.get('requires-leader')[0] !== 'true') return undefined;
    return failure(status.NOT_FOUND, 'Leader info available', {
      exception: 'not-leader',
      'leader-endpoint-host': '127.0.0.1',
      'leader-endpoint-port': String(leader.port),
    });
  }

  private append(call: ServerReadableStream<AppendReq, AppendResp>, reply: sendUnaryData<AppendResp>) {
    const requests: AppendReq[] = [];
    call.on('data', (request) => requests.push(request));
    call.on('end', async () => {
      // Node ends the stream of a lost connection too, and only then says that it was cancelled.
      await setImmediate();
      if (this.silent || call.cancelled) return;
      const objection = this.objection(call.metadata);
      if (objection) return reply(objection);
      const options = requests[0]!.getOptions()!;
      if (options.hasAny() || options.hasStreamExists())
        return reply(failure(status.INVALID_ARGUMENT, 'The double serves only appends at a revision'));
      const events = requests.slice(1).map(proposedIn);
      const size = events.reduce((sum, e) => sum + e.data.length + e.metadata.length + 2 * e.type.length, 0);
      if (size > MAX_APPEND_SIZE)
        return reply(
          failure(status.INVALID_ARGUMENT, 'Maximum append size exceeded', {
            exception: 'maximum-append-size-exceeded',
            'maximum-append-size': String(MAX_APPEND_SIZE),
          }),
        );
      const { log, appends, lostReplies } = this.cluster;
      const stream = nameOf(options);
      const expected = options.hasNoStream() ? -1 : Number(options.getRevision());
      appends.push({ stream, expected, ids: events.map(({ id }) => id) });
      const outcome = log.append(stream, expected, events);
      const loss = lostReplies.shift();
      if (loss === 'error') reply(UNAVAILABLE);
      else if (loss === 'timeout') reply(failure(status.ABORTED, 'Operation timed out'));
      else if (!loss) reply(null, appendReply(outcome, expected, log.stream(stream)?.[outcome.revision]));
    });
  }

  private read(call: ReadCall) {
    if (this.silent) return;
    const objection = this.objection(call.metadata);
    if (objection) return void call.emit('error', objection);
    const { log, leader, cutReads } = this.cluster;
    const options = call.request.getOptions()!;
    if (options.hasSubscription()) {
      const feed = subscribe(log, call);
      if (!feed) return void call.emit('error', INVALID_POSITION);
      this.subscriptions.set(call, feed);
      return void call.on('cancelled', () => this.subscriptions.delete(call));
    }
    const replies = readReplies(log, options, leader === this ? log.all.length : this.known);
    if (!replies) return void call.emit('error', INVALID_POSITION);
    const cut = cutReads.shift();
    for (const reply of cut ? replies.slice(0, replies.length >> 1) : replies) call.write(reply);
    if (cut === 'error') call.emit('error', UNAVAILABLE);
    else if (!cut) call.end();
  }
}
