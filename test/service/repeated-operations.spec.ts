import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { getIntrospectionQuery } from 'graphql';
import { ONE_SCORES, useServer } from '../api/setup.js';
import { auditOf } from '../api/tampering.js';
import { Api } from '../support/api.js';
import { post, Wire } from '../support/wire.js';

// An operation means the same however often it has been sent, and by whichever transport.

const suite = useServer({ ROLLBOOK_TRUST_PROXY: 'loopback' });
const RUNS = 25;
const BAD_INPUT = [{ extensions: { code: 'BAD_USER_INPUT' } }];

describe.each(['HTTP', 'WebSocket'])('over %s', (transport) => {
  let player: Api;
  let wire: Wire;
  const address = { 'x-forwarded-for': transport === 'HTTP' ? '192.0.2.1' : '192.0.2.2' };
  beforeAll(async () => {
    player = await Api.signUp(suite.server);
    wire = await Wire.open(suite.server, player.token, address);
  });
  afterAll(() => wire.socket.close());
  const ask = (query: string, variables?: object) =>
    transport === 'HTTP'
      ? post(suite.server, { query, variables }, { authorization: `Bearer ${player.token}`, ...address })
      : wire.ask({ query, variables });

  test('null never gets into a seat', async () => {
    const query =
      'mutation($p:ID!,$k:SeatKind=LOCAL){createGame(input:{preset:$p,seats:[{kind:LOCAL},{kind:$k}]}){id}}';
    for (let run = 0; run < RUNS; run++)
      expect((await ask(query, { p: 'farkle-rookie', k: null })).errors).toMatchObject(BAD_INPUT);
    expect(await player.request('{ me { games { nodes { id } } } }')).toEqual({
      me: { games: { nodes: [] } },
    });
  });

  test('null never gets into a list of dice', async () => {
    const id = await player.begin({ dice: 'TABLE' });
    await player.move('roll', id, ONE_SCORES);
    const query = 'mutation($id:ID!,$a:Int=0){setAside(input:{gameId:$id,dice:[$a]}){events{type}}}';
    for (let run = 0; run < RUNS; run++)
      expect((await ask(query, { id, a: null })).errors).toMatchObject(BAD_INPUT);
    expect(await auditOf(player, id)).toMatchObject({ findings: [], refusals: [] });
  });

  test('a variable that is left out gives its field the default', async () => {
    const query = `mutation($c:Boolean){createGame(input:{preset:"farkle-rookie",seats:[{kind:LOCAL}],
      houseRules:{penalty:{after:3,points:500,consecutive:$c}}}){rules}}`;
    for (let run = 0; run < RUNS; run++)
      expect((await ask(query, {})).data.createGame.rules.penalty).toEqual({
        after: 3,
        points: 500,
        consecutive: false,
      });
  });

  test('no mutation runs after one that has failed', async () => {
    const query = 'mutation($n:String!,$g:ID!){bank(input:{gameId:$g}){events{type}} rename(name:$n){name}}';
    for (let run = 0; run < RUNS; run++)
      expect((await ask(query, { n: 'Eve', g: 'none' })).errors).toMatchObject([
        { extensions: { code: 'NOT_FOUND' } },
      ]);
    expect(await player.request('{ me { name } }')).toEqual({ me: { name: 'Ada' } });
  });

  test('an alias that is special to JavaScript is an alias', async () => {
    for (let run = 0; run < RUNS; run++) {
      const { data } = await ask('{ __proto__: me { constructor: name } }');
      expect(JSON.stringify(data)).toBe('{"__proto__":{"constructor":"Ada"}}');
    }
  });

  // Last, because it uses up the address's rate.
  test('a document that cannot be parsed is charged for, each time', async () => {
    const codes = [];
    for (let run = 0; run < 46; run++) codes.push((await ask('{'.padEnd(90_000))).errors[0].extensions.code);
    expect([codes[0], codes.at(-1)]).toEqual(['GRAPHQL_PARSE_FAILED', 'RATE_LIMITED']);
  });
});

test('no answer may be kept by a cache', async () => {
  for (const body of [...Array(3).fill({ query: '{ me { id } }' }), { query: '{' }, { query: '{ no }' }, '{'])
    expect((await post(suite.server, body)).headers.get('cache-control')).toBe('no-store');
  const { headers } = await fetch(`${suite.server.url}/graphql?query={me{id}}`);
  expect(headers.get('cache-control')).toBe('no-store');
});

test('a document in a URL has the same limits', async () => {
  const answer = await fetch(`${suite.server.url}/graphql?query={${'me{id}'.repeat(31)}}`);
  expect([answer.status, (await answer.json()).errors]).toMatchObject([
    400,
    [{ extensions: { limit: 'repeats' } }],
  ]);
});

test('introspection gives only the standard directives, in places that older clients know', async () => {
  const { directives } = (await suite.visitor.request(getIntrospectionQuery())).__schema;
  expect(directives.map(({ name }) => name).sort()).toEqual([
    'deprecated',
    'include',
    'oneOf',
    'skip',
    'specifiedBy',
  ]);
  expect(directives.find(({ name }) => name === 'deprecated').locations).toEqual([
    'FIELD_DEFINITION',
    'ARGUMENT_DEFINITION',
    'INPUT_FIELD_DEFINITION',
    'ENUM_VALUE',
  ]);
});
