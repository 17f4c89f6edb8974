import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { until } from './nodes/two-nodes.js';
import { Api } from './support/api.js';
import { OPENSSL, selfSigned } from './support/certificate.js';
import { freePort, startDaemon } from './support/daemon.js';
import { describeNeeding, findProgram } from './support/needs.js';
import { ROOT, tempFolder, TestServer } from './support/server.js';

const CADDY = findProgram('caddy');
const FORGED = { 'x-forwarded-for': '203.0.113.9' };

// The proxy comes from 127.0.0.1. Clients come from other loopback addresses, which only Linux has unasked.
describeNeeding(
  process.platform === 'linux' && OPENSSL && CADDY,
  'It needs Linux, openssl and Caddy (apt-get install caddy).',
)('deploy/Caddyfile', () => {
  let server: TestServer;
  let folder: string;
  let port: number;
  let ca: Buffer;
  let stopProxy: (() => Promise<void>) | undefined;

  beforeAll(async () => {
    server = await TestServer.start({ env: { ROLLBOOK_TRUST_PROXY: '127.0.0.1,' } });
    [folder, port] = [tempFolder(), await freePort()];
    const { cert, key } = selfSigned(folder, 'IP:127.0.0.1');
    ca = readFileSync(cert);
    const env = {
      HOME: folder,
      ROLLBOOK_DOMAIN: `127.0.0.1:${port}`,
      // One node of two is down, and no request may notice.
      ROLLBOOK_UPSTREAM: `unix/${folder}/down.sock ${new URL(server.url).host}`,
    };
    const shipped = join(ROOT, 'deploy/Caddyfile');
    const config = JSON.parse(String(execFileSync(CADDY!, ['adapt', '--config', shipped], { env })));
    // Only this differs from what is shipped: loopback, no admin endpoint, and no certificate authority.
    config.admin = { disabled: true };
    config.apps.tls = { certificates: { load_files: [{ certificate: cert, key }] } };
    expect(Object.keys(config.apps.http.servers)).toEqual(['srv0']);
    Object.assign(config.apps.http.servers.srv0, {
      listen: [`127.0.0.1:${port}`],
      automatic_https: { disable: true },
      tls_connection_policies: [{}],
    });
    writeFileSync(join(folder, 'caddy.json'), JSON.stringify(config));
    stopProxy = await startDaemon(port, CADDY!, ['run', '--config', join(folder, 'caddy.json')], { env });
  });

  afterAll(async () => {
    await stopProxy?.();
    await server.stop();
    rmSync(folder, { recursive: true });
  });

  async function send(localAddress: string, path: string, query?: string) {
    const headers = { 'content-type': 'application/json', ...FORGED };
    const method = query ? 'POST' : 'GET';
    const sent = request({ host: '127.0.0.1', port, path, method, headers, ca, localAddress, agent: false });
    const [response] = (await once(sent.end(query && JSON.stringify({ query })), 'response')) as [
      IncomingMessage,
    ];
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }

  const signUps = (from: string, count: number) => {
    const fields = Array.from({ length: count }, (_, n) => `p${n}: signUp(name: "Ada") { token }`);
    return send(from, '/graphql', `mutation { ${fields.join(' ')} }`);
  };

  const logged = () =>
    server.output
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));

  test("serves the web app with HSTS and Rollbook's own policy, and keeps the metrics in", async () => {
    expect(await send('127.0.0.2', '/')).toMatchObject({
      status: 200,
      body: expect.stringContaining('<html'),
      headers: {
        'strict-transport-security': 'max-age=31536000',
        'content-security-policy': expect.stringContaining("default-src 'none'"),
      },
    });
    expect((await fetch(`${server.url}/metrics`)).status).toBe(200);
    for (const path of ['/metrics', '/%6detrics?a']) expect((await send('127.0.0.2', path)).status).toBe(404);
  });

  test('counts and logs each client under its own address, whatever it claims', async () => {
    for (let hundreds = 0; hundreds < 6; hundreds++)
      expect((await signUps('127.0.0.3', 100)).status).toBe(200);
    expect((await signUps('127.0.0.3', 1)).status).toBe(429);
    expect((await signUps('127.0.0.4', 1)).status).toBe(200);
    expect(logged().map(({ address }) => address)).toEqual(
      expect.arrayContaining(['127.0.0.3', '127.0.0.4']),
    );
    expect(server.output).not.toContain(FORGED['x-forwarded-for']);
  });

  test("passes a live subscription over WebSocket, from the client's own address", async () => {
    const ada = await Api.signUp(server);
    const id = await ada.begin();
    const { version } = (await ada.game(id)).position;
    class FromElsewhere extends WebSocket {
      constructor(url: string, protocol: string) {
        super(url, protocol, { ca, localAddress: '127.0.0.5', headers: FORGED });
      }
    }
    const client = createClient({
      url: `wss://127.0.0.1:${port}/graphql`,
      webSocketImpl: FromElsewhere,
      retryAttempts: 0,
    });
    try {
      const frames = client.iterate({
        query: `subscription { frames(gameId: "${id}", afterVersion: ${version - 1}) { event { version } } }`,
      });
      expect((await frames.next()).value.data.frames.event.version).toBe(version);
      await ada.move('roll', id);
      expect((await frames.next()).value.data.frames.event.version).toBe(version + 1);
      await client.iterate({ query: 'mutation { signUp(name: "Bo") { token } }' }).next();
      const overSockets = () => logged().filter(({ via }) => via && via !== 'http');
      await until(async () => overSockets().length > 0);
      expect(new Set(overSockets().map(({ address }) => address))).toEqual(new Set(['127.0.0.5']));
    } finally {
      await client.dispose();
    }
  });
});
