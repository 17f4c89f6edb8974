import { beforeAll, describe, expect, test } from '@jest/globals';
import {
  buildClientSchema,
  buildSchema,
  findBreakingChanges,
  findDangerousChanges,
  getIntrospectionQuery,
  isEnumType,
  isIntrospectionType,
  isScalarType,
  isUnionType,
  type GraphQLSchema,
} from 'graphql';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { LOCAL, type MoveName } from '../support/api.js';
import { ROOT } from '../support/server.js';
import { useServer } from './setup.js';

const suite = useServer();
const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');

describe('the served schema', () => {
  let served: GraphQLSchema;
  beforeAll(async () => {
    served = buildClientSchema(await suite.visitor.request(getIntrospectionQuery()));
  });

  test('has what the released manual shows, except where the changelog gives an upgrade step', () => {
    // graphql-js would add a location to this directive that the served schema leaves out.
    const deprecated = `directive @deprecated(reason: String = "No longer supported")
      on FIELD_DEFINITION | ARGUMENT_DEFINITION | INPUT_FIELD_DEFINITION | ENUM_VALUE`;
    const shown = buildSchema(`${read('test/fixtures/documented-api.graphql')}\n${deprecated}`);
    const broken = [
      ...findBreakingChanges(shown, served),
      ...findDangerousChanges(shown, served).filter(({ type }) => type.includes('DEFAULT')),
    ].map(({ description }) => description.split(' ')[0]);
    expect(broken).toEqual(['Die.id']);
    for (const field of broken) expect(read('CHANGELOG.md')).toContain(`\`${field}\``);
  });

  test('describes every type, field and enum value', () => {
    const types = Object.values(served.getTypeMap()).filter((type) => !isIntrospectionType(type));
    const bare = types.flatMap((type) => {
      const hasFields = !isScalarType(type) && !isUnionType(type);
      const members = isEnumType(type) ? type.getValues() : hasFields ? Object.values(type.getFields()) : [];
      return [type, ...members].filter((each) => !each.description).map(({ name }) => `${type.name}.${name}`);
    });
    expect(bare).toEqual([]);
  });

  test('offers fifteen presets', async () => {
    const { presets } = await suite.visitor.request('{ presets { id name description } }');
    expect(presets.map(({ id }) => id).sort()).toEqual([
      ...[
        'classic',
        'facebook',
        'five-dice',
        'high-roller',
        'high-stakes',
        'minimal',
        'roller',
        'rookie',
        'tavern',
      ].map((id) => `farkle-${id}`),
      ...['wimpout-300', 'wimpout-500', 'wimpout-literal', 'wimpout-official', 'wimpout-strict', 'zilch'],
    ]);
  });
});

describe('worked games (model-written)', () => {
  const cases = ['games', 'house-rules'].flatMap((name) =>
    JSON.parse(read(`test/fixtures/cases/${name}.json`)),
  );

  test.each(cases)('$name', async ({ preset, houseRules, seats, steps }) => {
    const { ada } = suite;
    const id = await ada.begin({ preset, houseRules, dice: 'TABLE', seats: Array(seats).fill(LOCAL) });
    let before = (await ada.game(id)).position;
    for (const [step, { then = {}, piggyback, ...move }] of steps.entries()) {
      const [name, details] = Object.entries<object>(move)[0];
      const answer = await ada.move(
        name as MoveName,
        id,
        name === 'roll' ? { faces: details, piggyback } : details,
      );
      const { position } = answer.game;
      expect({
        step,
        refused: answer.refusal?.rule ?? null,
        points: position.turn?.points,
        seat: position.turn?.seat,
        hand: position.turn?.hand.length,
        flash: position.turn?.flash,
        scores: position.seats.map(({ score }) => score),
        strikes: position.seats.map(({ strikes }) => strikes),
        winner: position.winner,
      }).toMatchObject({ step, refused: null, ...then });
      if ('winner' in then) expect(position.status).toBe('FINISHED');
      if (then.refused) expect([position, answer.events]).toEqual([before, []]);
      before = position;
    }
  });
});

test("the API page's script plays a whole game against the computer", async () => {
  const script = /```js\n(.*?)```/s.exec(read('docs/bots/api.md'))![1];
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['--input-type=module', '--eval', script.replaceAll('http://127.0.0.1:4000', suite.server.url)],
    { timeout: 100_000 },
  );
  const [, winner, id] = /^(.+) won: http:\S+\/games\/(\S+)\/replay$/m.exec(stdout)!;
  const { position } = await suite.visitor.game(id);
  expect(position).toMatchObject({ status: 'FINISHED', seats: [{ kind: 'LOCAL' }, { kind: 'BOT' }] });
  expect(position.seats[position.winner].name).toBe(winner);
});
