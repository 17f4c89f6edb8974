import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import {
  buildSchema,
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isNonNullType,
} from 'graphql';
import { Api, LOCAL, OPEN, playToEnd } from '../support/api.js';
import { NO_RATE_LIMITS, ROOT, TestServer } from '../support/server.js';
import { idsOf, useServer } from './setup.js';

// More codes are tried here than one address may.
const suite = useServer(NO_RATE_LIMITS);
const [UNKNOWN, FORBIDDEN] = [{ code: 'UNAUTHENTICATED' }, { code: 'FORBIDDEN' }];

const codeOf = async (player: Api, kind: 'Recovery' | 'Device') =>
  (await player.request(`mutation { code: create${kind}Code }`)).code;
const accountOf = async (player: Api) =>
  (await player.request('{ account { hasRecoveryCode banned devices { id name current } } }')).account;

async function use(how: 'recover' | 'signIn', code: string, more = {}) {
  const { token, player } = await suite.visitor.call(how, { code, ...more }, 'token player { id }');
  return Object.assign(new Api(suite.server, token), { id: player.id });
}

test('a recovery code works once, revokes every other token, and gives way to a later one', async () => {
  const cy = await Api.signUp(suite.server);
  const phone = await use('signIn', await codeOf(cy, 'Device'));
  const [early, code] = [await codeOf(cy, 'Recovery'), await codeOf(cy, 'Recovery')];
  await expect(use('recover', early)).rejects.toMatchObject(UNKNOWN);
  await expect(use('signIn', code)).rejects.toMatchObject(UNKNOWN);
  const back = await use('recover', code);
  expect([back.id, await accountOf(back)]).toMatchObject([
    cy.id,
    { hasRecoveryCode: false, devices: [{ current: true }] },
  ]);
  for (const refused of [() => accountOf(cy), () => accountOf(phone), () => use('recover', code)])
    await expect(refused()).rejects.toMatchObject(UNKNOWN);
});

test.each<[string, (code: string) => string]>([
  ['in lower case, with spaces', (code) => ` ${code.toLowerCase().replaceAll('-', ' ')}\r\n`],
  [
    'with letters for digits, and dashes',
    (code) => code.replaceAll('0', 'O').replaceAll('1', 'l').replaceAll('-', '–'),
  ],
  ['at full width', (code) => code.replace(/./g, (each) => String.fromCharCode(each.charCodeAt(0) + 0xfee0))],
])('a code can be typed %s', async (_, retype) => {
  const cy = await Api.signUp(suite.server);
  expect((await use('recover', retype(await codeOf(cy, 'Recovery')))).id).toBe(cy.id);
});

test('with a secret a lost answer loses nothing, and of two who race for a code one gets it', async () => {
  const cy = await Api.signUp(suite.server);
  const [code, secret] = [await codeOf(cy, 'Recovery'), 'ab'.repeat(32)];
  const back = await use('recover', code, { secret });
  expect((await use('recover', code, { secret })).token).toBe(back.token);
  const next = await codeOf(back, 'Device');
  const tries = await Promise.allSettled([use('signIn', next), use('signIn', next)]);
  expect(tries.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
});

test('each device has its own token, and can be signed out; the last only with a recovery code', async () => {
  const cy = await Api.signUp(suite.server);
  const phone = await use('signIn', await codeOf(cy, 'Device'), { deviceName: 'Phone' });
  const { devices } = await accountOf(phone);
  expect(devices).toMatchObject([
    { name: null, current: false },
    { name: 'Phone', current: true },
  ]);
  const signOut = (by: Api, { id }) => by.call('signOutDevice', { id }, 'banned');
  await expect(signOut(suite.bob, devices[0])).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
  const spare = await codeOf(cy, 'Device');
  await signOut(phone, devices[0]);
  await expect(accountOf(cy)).rejects.toMatchObject(UNKNOWN);
  await expect(use('signIn', spare)).rejects.toMatchObject(UNKNOWN);
  await expect(signOut(phone, devices[1])).rejects.toMatchObject({ code: 'CONFLICT' });
  await codeOf(phone, 'Recovery');
  await signOut(phone, devices[1]);
  await expect(accountOf(phone)).rejects.toMatchObject(UNKNOWN);
});

test('guessing codes is rate-limited', async () => {
  const server = await TestServer.start();
  try {
    const guess = (how: string) =>
      new Api(server).call(how, { code: 'AAAAA' }, 'token').catch(({ code }) => code);
    const answers = await Promise.all(
      Array.from({ length: 20 }, (_, index) => guess(index % 2 ? 'signIn' : 'recover')),
    );
    expect([...new Set(answers), await guess('recover')]).toEqual(['UNAUTHENTICATED', 'RATE_LIMITED']);
  } finally {
    await server.stop();
  }
});

/** Some value of each argument that is required. */
function someOf(inputs): string {
  const valueOf = (declared): string => {
    const type = getNullableType(declared);
    if (isListType(type)) return `[${valueOf(type.ofType)}]`;
    if (isInputObjectType(type)) return `{${someOf(Object.values(type.getFields()))}}`;
    return isEnumType(type) ? type.getValues()[0]!.name : type.name === 'Int' ? '1' : '"1"';
  };
  return inputs
    .filter(({ type }) => isNonNullType(type))
    .map(({ name, type }) => `${name}: ${valueOf(type)}`)
    .join(' ');
}

test('a banned player can make no change but deleteAccount, and leaves the lobby and the boards', async () => {
  const { server, visitor } = suite;
  const cy = await Api.signUp(server);
  await playToEnd(await cy.begin({ preset: 'farkle-tavern' }), [cy]);
  const { id } = await cy.create({ seats: [LOCAL, OPEN] });
  const code = await codeOf(cy, 'Recovery');
  async function shown() {
    const { games, highScores } = await visitor.request(
      '{ games(open: true) { nodes { id } } highScores(preset: "farkle-tavern", board: SOLO) { rank } }',
    );
    return [idsOf(games), highScores];
  }
  await server.act({ type: 'ban', id: cy.id });
  expect([await shown(), (await accountOf(cy)).banned]).toEqual([[[], []], true]);
  await expect(use('recover', code)).rejects.toMatchObject(FORBIDDEN);
  await expect(server.act({ type: 'recover', id: cy.id })).rejects.toThrow('Lift the ban first');
  await expect(suite.bob.lobby('joinGame', id)).rejects.toThrow('has been banned');
  const mutations = buildSchema(readFileSync(join(ROOT, 'schema.graphql'), 'utf8'))
    .getMutationType()!
    .getFields();
  for (const { name, args, type } of Object.values(mutations)) {
    if (name === 'deleteAccount') continue;
    const given = someOf(args);
    const query = `mutation { ${name}${given && `(${given})`} ${isLeafType(getNamedType(type)) ? '' : '{ __typename }'} }`;
    expect([name, await cy.request(query).catch((error) => error.code)]).toEqual([name, 'FORBIDDEN']);
  }
  await server.act({ type: 'unban', id: cy.id });
  expect(await shown()).toEqual([[id], [{ rank: 1 }]]);
  await server.act({ type: 'ban', id: cy.id });
  expect(await cy.request('mutation { deleteAccount }')).toEqual({ deleteAccount: true });
  await expect(server.act({ type: 'unban', id: cy.id })).rejects.toThrow('has been erased');
  expect(await shown()).toEqual([[], []]);
});
