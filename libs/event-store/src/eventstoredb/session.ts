import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isIP } from 'node:net';
import { setImmediate } from 'node:timers/promises';
import { checkServerIdentity } from 'node:tls';
import { EventStoreDBClient } from '@eventstore/db-client';
import { discoverEndpoint } from '@eventstore/db-client/dist/Client/discovery.js';
import {
  parseConnectionString,
  type ConnectionOptions,
} from '@eventstore/db-client/dist/Client/parseConnectionString.js';
import type * as Grpc from '@grpc/grpc-js';

// The client's own copy, since it accepts a channel from no other.
const grpc = createRequire(createRequire(import.meta.url).resolve('@eventstore/db-client'))(
  '@grpc/grpc-js',
) as typeof Grpc;

/**
 * gRPC sends the host as the TLS server name, and Node.js 26 refuses an IP address there. For an address these
 * send a stand-in, and still check the certificate against the address.
 */
class AnyHostCredentials extends grpc.ChannelCredentials {
  private readonly files: (Buffer | null)[];

  constructor({ tlsCAFile, userKeyFile, userCertFile }: ConnectionOptions) {
    super();
    this.files = [tlsCAFile, userKeyFile, userCertFile].map((file) => (file ? readFileSync(file) : null));
  }

  _isSecure(): boolean {
    return true;
  }

  _equals(other: Grpc.ChannelCredentials): boolean {
    return other === this;
  }

  _createSecureConnector(
    target: Grpc.experimental.GrpcUri,
    options: Grpc.ChannelOptions,
    call?: Grpc.CallCredentials,
  ): Grpc.experimental.SecureConnector {
    const [ca, key, cert] = this.files;
    // Through an HTTP proxy, the target is the proxy.
    const server = String(options['grpc.http_connect_target'] ?? target.path).replace(/^dns:(?!\d+$)/, '');
    const host = grpc.experimental.splitHostPort(server)?.host ?? '';
    if (!isIP(host))
      return grpc.credentials.createSsl(ca, key, cert)._createSecureConnector(target, options, call);
    return grpc.credentials
      .createSsl(ca, key, cert, { checkServerIdentity: (_, peer) => checkServerIdentity(host, peer) })
      ._createSecureConnector(
        target,
        { ...options, 'grpc.ssl_target_name_override': 'by-address.invalid' },
        call,
      );
  }
}

/** The client takes no credentials of gRPC's, so this one is given its channels, with the options it would use. */
function securedClient(connectionString: string, options: ConnectionOptions): EventStoreDBClient {
  const { hosts, dnsDiscover, keepAliveInterval = 10_000, keepAliveTimeout = 10_000 } = options;
  // Told of one node, it never searches with credentials of its own, and still follows a node to its leader.
  const client = EventStoreDBClient.connectionString(
    connectionString.replace(/^.*?\/\/([^,?]*)[^?]*/, 'esdb://$1'),
  );
  const credentials = new AnyHostCredentials(options);
  let searched = !dnsDiscover && hosts.length === 1;
  const nextNode = async (): Promise<string> => {
    if (searched) return client['resolveUri']();
    const seeds = dnsDiscover ? { discover: hosts[0]! } : { endpoints: hosts };
    const { address, port } = await discoverEndpoint({ ...options, ...seeds }, credentials);
    searched = true;
    return `${address}:${port}`;
  };
  const orNever = (ms: number): number => (ms < 0 ? Number.MAX_VALUE : ms);
  client['createChannel'] = async (): Promise<Grpc.Channel> =>
    new grpc.Channel(await nextNode(), credentials, {
      'grpc.keepalive_time_ms': orNever(keepAliveInterval),
      'grpc.keepalive_timeout_ms': orNever(keepAliveTimeout),
      'grpc.max_receive_message_length': 17 * 1024 * 1024,
    });
  return client;
}

/**
 * A client, used until its first outage. Kept for longer, it would stay with a silent node for ever, and a late
 * error that met its failing search for a new leader would be an unhandled rejection.
 */
export class Session {
  private readonly client: EventStoreDBClient;
  private channel?: Promise<{ close(): void } | undefined>;

  constructor(connectionString: string) {
    const options = parseConnectionString(connectionString);
    this.client =
      options.tls === false
        ? EventStoreDBClient.connectionString(connectionString)
        : securedClient(connectionString, options);
  }

  use(): EventStoreDBClient {
    // The client has no public way to close its socket. Its version is pinned, and is its last.
    const channel = (this.client['getChannel'] as () => Promise<{ close(): void }>)();
    this.channel = channel.catch(() => undefined);
    return this.client;
  }

  /** Calls under way run on: `dispose` would end a read as though the stream had ended. */
  async end(): Promise<void> {
    const channel = await this.channel;
    // Calls that were waiting for the channel start first. On a closed one, an append throws out of reach.
    await setImmediate();
    channel?.close();
  }
}
