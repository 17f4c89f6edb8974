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
import { idsOf, testOnSqlite, useServer } from './setup.js';
import { inDatabase } from './tampering.js';

// These tests are not about rates, which have a test of their own below.
const suite = useServer(NO_RATE_LIMITS);
const [UNKNOWN, FORBIDDEN] = [{ code: 'UNAUTHENTICATED' }, { code: 'FORBIDDEN' }];

const codeOf = async (player: Api, kind: 'Recovery' | 'Device') =>
  (await player.request(`mutation { code: create${kind}Code }`)).code;
const accountOf = async (player: Api) =>
  (
    await player.request(
      '{ account { hasRecoveryCode banned recoveryCodes { id deviceId byOperator } devices { id name current endsDevices endsCodes } } }',
    )
  ).account;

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
  for (const attempt of [() => accountOf(cy), () => accountOf(phone), () => use('recover', code)])
    await expect(attempt()).rejects.toMatchObject(UNKNOWN);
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
  const signOutAs = (by: Api, { id }) => by.call('signOutDevice', { id }, 'banned');
  await expect(signOutAs(suite.bob, devices[0])).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
  const spare = await codeOf(cy, 'Device');
  await signOutAs(phone, devices[0]);
  await expect(accountOf(cy)).rejects.toMatchObject(UNKNOWN);
  await expect(use('signIn', spare)).rejects.toMatchObject(UNKNOWN);
  await expect(signOutAs(phone, devices[1])).rejects.toMatchObject({ code: 'CONFLICT' });
  await codeOf(phone, 'Recovery');
  await signOutAs(phone, devices[1]);
  await expect(accountOf(phone)).rejects.toMatchObject(UNKNOWN);
});

const letIn = async (by: Api) => use('signIn', await codeOf(by, 'Device'));
const deviceOf = async (player: Api) => (await accountOf(player)).devices.find(({ current }) => current).id;
const signOut = async (by: Api, device: Api) =>
  by.call('signOutDevice', { id: await deviceOf(device) }, 'banned');
const replaceToken = async (by: Api) =>
  void (by.token = (await by.request('mutation { replaceToken { token } }')).replaceToken.token);
const refused = (attempt: Promise<unknown>) => expect(attempt).rejects.toMatchObject(UNKNOWN);

test("signing a device out ends all that it made, and all that those made, and leaves the owner's code", async () => {
  const cy = await Api.signUp(suite.server);
  const [own, phone, thief] = [await codeOf(cy, 'Recovery'), await letIn(cy), await letIn(cy)];
  const between = await letIn(thief);
  const last = await letIn(between);
  const codes = [
    await codeOf(thief, 'Recovery'),
    await codeOf(between, 'Recovery'),
    await codeOf(last, 'Recovery'),
  ];
  // Dropping a link does not break the chain.
  await signOut(between, between);
  await refused(use('recover', codes[1]));
  const spare = await codeOf(last, 'Device');
  const { devices, recoveryCodes } = await accountOf(cy);
  expect(recoveryCodes.map(({ deviceId }) => deviceId)).toEqual([0, 2, 3].map((index) => devices[index].id));
  expect(devices[2]).toMatchObject({
    endsDevices: [await deviceOf(last)],
    endsCodes: [recoveryCodes[1].id, recoveryCodes[2].id],
  });
  await signOut(cy, thief);
  await suite.server.restart();
  for (const code of codes) await refused(use('recover', code));
  await refused(use('signIn', spare));
  await refused(accountOf(last));
  expect((await accountOf(phone)).recoveryCodes).toEqual([recoveryCodes[0]]);
  expect((await use('recover', own)).id).toBe(cy.id);
});

test('a phone signs out the stolen laptop that let it in, and keeps what it made itself', async () => {
  const laptop = await Api.signUp(suite.server);
  const phone = await letIn(laptop);
  const [tablet, own] = [await letIn(phone), await codeOf(phone, 'Recovery')];
  const [thief, stolen] = [await letIn(laptop), await codeOf(laptop, 'Recovery')];
  await signOut(phone, laptop);
  await refused(accountOf(thief));
  await refused(use('recover', stolen));
  expect((await accountOf(tablet)).devices).toHaveLength(2);
  expect((await use('recover', own)).id).toBe(laptop.id);
});

test.each(['replaces the token', 'recovers'])(
  'an owner who %s ends all that a shared token made',
  async (how) => {
    const cy = await Api.signUp(suite.server);
    const own = await codeOf(await letIn(cy), 'Recovery');
    const thief = new Api(suite.server, cy.token);
    const second = await letIn(thief);
    const codes = [await codeOf(thief, 'Recovery'), await codeOf(second, 'Recovery')];
    const spare = await codeOf(thief, 'Device');
    if (how === 'recovers') cy.token = (await use('recover', own)).token;
    else await replaceToken(cy);
    for (const code of codes) await refused(use('recover', code));
    await refused(use('signIn', spare));
    expect(await accountOf(cy)).toMatchObject({ recoveryCodes: [], devices: [{ current: true }] });
  },
);

test('the last device leaves its code behind, and a device code lasts ten minutes', async () => {
  const cy = await Api.signUp(suite.server);
  const [code, late] = [await codeOf(cy, 'Recovery'), await codeOf(cy, 'Device')];
  await suite.server.passTime(600_000);
  await refused(use('signIn', late));
  await signOut(cy, cy);
  expect((await use('recover', code)).id).toBe(cy.id);
});

test('a code that the caller drew can be sent again, but not revived or taken by another player', async () => {
  const cy = await Api.signUp(suite.server);
  const make = (by: Api, code: string) =>
    by.request('mutation ($code: String) { createRecoveryCode(code: $code) }', { code });
  const [first, second] = ['0T5XK-9QW2M-HH3ZB-7CDE1', 'R8N4V-PY6AG-J2S0F-KM5TW'];
  for (const code of [first, second, second])
    expect(await make(cy, code)).toEqual({ createRecoveryCode: code });
  await expect(make(cy, first)).rejects.toThrow('has been made before');
  await expect(make(suite.bob, second)).rejects.toThrow('has been made before');
  await expect(make(cy, 'secret')).rejects.toThrow('four groups of five');
  await refused(use('recover', first));
  expect((await use('recover', second)).id).toBe(cy.id);
});

test('with keepCode, a recovery whose answer is lost can be made again from anywhere', async () => {
  const cy = await Api.signUp(suite.server);
  const code = await codeOf(cy, 'Recovery');
  const lost = await use('recover', code, { keepCode: true });
  await suite.bob.call('endRecoveryCode', { code }, 'banned');
  const back = await use('recover', code, { keepCode: true });
  await refused(accountOf(lost));
  expect(await back.call('endRecoveryCode', { code }, 'hasRecoveryCode')).toEqual({ hasRecoveryCode: false });
  await refused(use('recover', code));
});

testOnSqlite(
  'a stored code or device with no maker works, until a device that may have made it goes',
  async () => {
    const { server } = suite;
    const [cy, di, eve] = [await Api.signUp(server), await Api.signUp(server), await Api.signUp(server)];
    const [own, thief] = [await codeOf(cy, 'Recovery'), await letIn(cy)];
    const suspect = await letIn(di);
    const [later, doubtful] = [await letIn(di), await codeOf(di, 'Recovery')];
    const onPaper = await codeOf(eve, 'Recovery');
    await replaceToken(eve);
    await server.halt();
    // As the earlier release wrote them.
    inDatabase(server, (database) =>
      database
        .prepare(
          `update events set data = json_remove(data, '$.deviceId', '$.endedCodes') where stream in (?, ?, ?)`,
        )
        .run([cy, di, eve].map(({ id }) => `player-${id}`)),
    );
    await server.resume();

    expect((await use('recover', onPaper)).id).toBe(eve.id);
    await signOut(cy, thief);
    expect((await use('recover', own)).id).toBe(cy.id);
    await codeOf(suspect, 'Recovery');
    expect((await accountOf(di)).recoveryCodes).toMatchObject([
      { deviceId: null, byOperator: false },
      { deviceId: await deviceOf(suspect) },
    ]);
    await signOut(di, suspect);
    await refused(use('recover', doubtful));
    await refused(accountOf(later));
  },
);

test('guessing codes is rate-limited', async () => {
  const server = await TestServer.start();
  try {
    const guess = (how: string) =>
      new Api(server).call(how, { code: 'AAAAA' }, 'token').catch(({ code }) => code);
    const answers = await Promise.all(
      Array.from({ length: 600 }, (_, index) => guess(index % 2 ? 'signIn' : 'recover')),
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
  await expect(suite.bob.lobby('joinGame', id)).rejects.toMatchObject({ code: 'CONFLICT' });
  expect(await visitor.game(id, 'endReason')).toEqual({ endReason: 'ABANDONED' });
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
  expect(await shown()).toEqual([[], [{ rank: 1 }]]);
  await server.act({ type: 'ban', id: cy.id });
  expect(await cy.request('mutation { deleteAccount }')).toEqual({ deleteAccount: true });
  await expect(server.act({ type: 'unban', id: cy.id })).rejects.toThrow('has been erased');
  expect(await shown()).toEqual([[], []]);
});
