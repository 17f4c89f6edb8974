import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { recordOfDeviceGame } from '@rollbook/client';
import { writeRecord } from '@rollbook/record';
import fc from 'fast-check';
import { createClient, type Client } from 'graphql-ws';
import WebSocket from 'ws';
import { ONE_SCORES, useServer } from '../api/setup.js';
import { auditOf } from '../api/tampering.js';
import { Api, BOT, LOCAL, OPEN, playToEnd } from '../support/api.js';
import { newClub } from '../support/club.js';
import { onDevice } from '../support/device.js';
import { startPushService } from '../support/inbox.js';
import { importResults, pastGame, recordResult } from '../support/past.js';
import { NO_RATE_LIMITS } from '../support/server.js';
import { TestTournament } from '../support/tournament.js';
import { misfit, oddText } from './odd-values.js';
import { LIKELY, operationsOn, ROOT_FIELDS } from './operations.js';
import { runs } from './runs.js';

type Answer = {
  data?: Record<string, { token?: string }>;
  errors?: { path?: unknown[]; extensions?: { code?: string } }[];
};
type Operation = { query: string; variables: Record<string, unknown> };

// Thousands of new documents from one address would be refused before they reached what is under test.
const service = await startPushService();
const suite = useServer({ ...NO_RATE_LIMITS, ROLLBOOK_PUSH_SERVICES: service.origin });
afterAll(service.stop);
let finished: string;

beforeAll(async () => {
  finished = await suite.ada.begin({
    preset: 'wimpout-300',
    houseRules: { target: 50 },
    seats: [LOCAL, BOT],
  });
  await playToEnd(finished, [suite.ada]);
  await playToEnd(await suite.ada.begin({ preset: 'farkle-tavern' }), [suite.ada]);
});

async function overHttp(body: unknown, token?: string): Promise<Answer> {
  const response = await fetch(`${suite.server.url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
  });
  const answer = await response.json();
  if (response.status >= 500) throw new Error(`HTTP ${response.status} for ${JSON.stringify(body)}`);
  return answer;
}

/** The first answer. Frames after the latest may never come, so they are given the time of a query that reads the store. */
async function overSocket(client: Client, operation: Operation): Promise<Answer> {
  const results = client.iterate(operation);
  const first = results.next().then(
    ({ value }) => value ?? {},
    (reason) => (Array.isArray(reason) ? { errors: reason } : Promise.reject(reason)),
  );
  const { query, variables } = operation;
  const quiet =
    /frames\([^)]*afterVersion: [^$]/.test(query) || (query.includes('{frames') && variables.v1)
      ? [suite.visitor.game(finished, 'record').then(() => ({}))]
      : [];
  return Promise.race([first, ...quiet]).finally(() => void results.return!());
}

async function whileGamesAreMade(answering: Promise<Answer>): Promise<Answer> {
  const made = () => suite.bob.create().then(({ id }) => suite.bob.call('leaveGame', { gameId: id }));
  for (;;) {
    const answer = await Promise.race([answering, made().then(() => null)]);
    if (answer) return answer;
  }
}

function expectNoInternalError(request: unknown, answer: Answer) {
  if (answer.errors?.some(({ extensions }) => extensions?.code === 'INTERNAL_SERVER_ERROR'))
    throw new Error(
      `${JSON.stringify(request)}\nmet an internal error:\n${suite.server.output.slice(-1500)}`,
    );
}

/** A game at each stage. */
async function gamesOf(player: Api) {
  const thrown = await player.begin({ dice: 'TABLE', seats: [LOCAL, LOCAL, LOCAL] });
  await player.move('roll', thrown, ONE_SCORES);
  const stopped = await player.begin({ dice: 'TABLE', seats: [LOCAL, LOCAL] });
  await player.move('resign', stopped);
  return [
    finished,
    stopped,
    thrown,
    await player.begin({ preset: 'wimpout-strict', dice: 'TABLE' }),
    await player.begin(),
    (await player.create({ seats: [LOCAL, LOCAL] })).id,
    (await player.create({ seats: [OPEN, OPEN] })).id,
  ];
}

/** A club, and values that it takes. */
async function clubOf(player: Api) {
  const { id } = (await player.request('mutation { createClub(name: "Fridays") { id } }')).createClub;
  const { addMembers, addSeason } = await player.request(`mutation {
    addMembers(clubId: "${id}", names: ["Ann", "Ben"]) { members { id claimCode } }
    addSeason(clubId: "${id}", name: "Winter", since: "2026-01-01") { id } }`);
  const ofMembers = (field: string) => fc.constantFrom(...addMembers.members.map((member) => member[field]));
  return {
    clubId: fc.constant(id),
    memberId: ofMembers('id'),
    code: ofMembers('claimCode'),
    seasonId: fc.constant(addSeason.id),
  };
}

/** Values for the fields that need more than a game or a club. */
async function needsOf(name: string, player: Api) {
  if (name === 'eraseClub') {
    const { id } = await player.call('createClub', { name: 'Closed' });
    await player.call('closeClub', { clubId: id });
    return { clubId: fc.constant(id) };
  }
  if (name === 'commitChain' || name === 'revealLink') {
    const link = fc.constantFrom('0'.repeat(64), 'F'.repeat(64));
    return {
      gameId: fc.constant(await player.begin({ seats: [LOCAL, OPEN] }, [suite.ada])),
      anchor: link,
      link,
    };
  }
  if (name.endsWith('Tournament')) {
    const { id } = await TestTournament.create(player, {}, [suite.ada, suite.bob]);
    return { id: fc.constant(id) };
  }
  if (name === 'swapEntrants' || name === 'callTime') {
    const { id } = await TestTournament.create(player, { format: 'ROTATION' }, [suite.ada, suite.bob]);
    await player.call('startTournament', { id });
    const [first, second] = [fc.constant(suite.ada.id), fc.constant(suite.bob.id)];
    return { id: fc.constant(id), round: fc.constant(1), first, second };
  }
  if (['keepScore', 'replaceScorerCode', 'scorerTable'].includes(name)) {
    const { scorerCode } = await player.game(await player.begin({ dice: 'TABLE' }), 'scorerCode');
    return { code: fc.constant(scorerCode) };
  }
  if (['recordResult', 'correctResult', 'importResults', 'takeBackImport'].includes(name)) {
    const { clubId } = await newClub(player, ['Ann']);
    const game = pastGame('2024-03-01', { Ann: 500, Ben: 100 });
    const { importId } = await importResults(player, { clubId, games: [game] });
    const { id: gameId } = await recordResult(player, { clubId, ...game });
    const values = Object.entries({ clubId, importId, gameId, ...game });
    return Object.fromEntries(values.map(([field, value]) => [field, fc.constant(value)]));
  }
  if (name === 'uploadGame') {
    const game = onDevice({ dice: 'TABLE' }, { owner: player.id });
    game.score(4000);
    const record = fc.constant(writeRecord(recordOfDeviceGame(game.id, game.kept()!)));
    return {
      key: fc.constant(game.kept()!.key),
      record,
      clubId: fc.constant(null),
      memberIds: fc.constant(null),
    };
  }
  if (name === 'subscribeToPush')
    return Object.fromEntries(
      Object.entries(service.browser().input).map(([field, value]) => [field, fc.constant(value)]),
    );
  if (name === 'playFrom') return { gameId: fc.constant(finished), seat: fc.nat(1) };
  if (name !== 'declineChallenge' && name !== 'removePlayer') return {};
  const [host, guest] = name === 'removePlayer' ? [player, suite.ada] : [suite.ada, player];
  const { id } = await host.create({
    seats: [LOCAL, host === player ? OPEN : { ...OPEN, playerId: guest.id }],
  });
  if (host === player) await guest.call('joinGame', { gameId: id });
  return { gameId: fc.constant(id), playerId: fc.constant(guest.id) };
}

test.each(ROOT_FIELDS)('no input to $name gives an internal error', async (root) => {
  const player = await Api.signUp(suite.server);
  const games = await gamesOf(player);
  const gameId = fc.constantFrom(...games);
  const playerId = fc.constantFrom(player.id, suite.ada.id);
  const club = await clubOf(player);
  const { recover, signIn } = await player.request(
    'mutation { recover: createRecoveryCode signIn: createDeviceCode }',
  );
  const device = fc.constant((await player.request('{ account { devices { id } } }')).account.devices[0].id);
  const id = { player: playerId, club: club.clubId, signOutDevice: device }[root.name] ?? gameId;
  const code = { recover: fc.constant(recover), signIn: fc.constant(signIn) }[root.name] ?? club.code;
  const likely = { ...LIKELY, ...club, gameId, playerId, id, code, ...(await needsOf(root.name, player)) };
  const socket = createClient({
    url: `${suite.server.url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: { authorization: `Bearer ${player.token}` },
    lazyCloseTimeout: 60_000,
    retryAttempts: 0,
  });
  let served = 0;
  const count = root.field.args.length === 0 ? 8 : root.name === 'advice' ? 120 : 70;
  try {
    // Sampled, not shrunk: each request changes what the next one meets.
    for (const [index, operation] of fc
      .sample(fc.noBias(operationsOn(root, likely)), runs(count))
      .entries()) {
      const bySocket = root.kind === 'subscription' || (index % 4 === 3 && root.name !== 'replaceToken');
      const answering = bySocket ? overSocket(socket, operation) : overHttp(operation, player.token);
      // The lobby says nothing until a game changes.
      const answer = await (root.name === 'lobby' ? whileGamesAreMade(answering) : answering);
      expectNoInternalError(operation, answer);
      if (answer.errors ? answer.errors[0]!.path?.[1] : answer.data) served += 1;
      player.token = answer.data?.replaceToken?.token ?? player.token;
    }
  } finally {
    await socket.dispose();
  }
  // Otherwise the inputs have stopped getting past the first checks.
  expect(served).toBeGreaterThan(0);
  if (root.kind === 'mutation')
    for (const id of games) expect((await auditOf(suite.visitor, id)).findings).toEqual([]);
});

test('no body or token gives an internal error', async () => {
  const query = fc.constantFrom(
    '{ me { id } }',
    'query A { rules { id } } query B { me { id } }',
    'subscription { myTurns { id } }',
    'fragment F on Query { ...F }',
    '{ game(id: $id) { id } }',
  );
  const odd = fc.oneof(misfit, oddText);
  const body = fc.record(
    {
      query: fc.oneof({ arbitrary: query, weight: 4 }, odd),
      variables: odd,
      operationName: odd,
      extensions: odd,
    },
    { requiredKeys: ['query'] },
  );
  const requests = fc.tuple(fc.oneof({ arbitrary: body, weight: 9 }, odd), fc.string());
  for (const request of fc.sample(requests, runs(150)))
    expectNoInternalError(request, await overHttp(...request));
});

test('the lists still follow the log', async () => {
  const { id } = await suite.ada.create();
  expect(await suite.ada.request('{ games(first: 1) { nodes { id } } me { stats { games } } }')).toEqual({
    games: { nodes: [{ id }] },
    me: { stats: { games: 2 } },
  });
});
