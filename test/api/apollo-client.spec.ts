/* eslint-disable @typescript-eslint/no-explicit-any -- tests see the JSON that a client sees */
import { ApolloClient, gql, HttpLink, InMemoryCache } from '@apollo/client';
import { beforeAll, expect, test } from '@jest/globals';
import { everyField } from '../support/library.js';
import { ONE_SCORES, useServer } from './setup.js';

const suite = useServer();
const ROLLS = [ONE_SCORES.faces, ['2', '2', '3', '3', '4', '5']];
const THROWS = ROLLS.map((faces) => faces.map((face, index) => [index, face]));
let id: string;

beforeAll(async () => {
  id = await suite.ada.begin({ dice: 'TABLE' });
  await suite.ada.move('roll', id, { faces: ROLLS[0] });
  await suite.ada.move('setAside', id, { dice: [0] });
  await suite.ada.move('bank', id);
  await suite.ada.move('roll', id, { faces: ROLLS[1] });
});

/** The dice of each throw in the replay, as an application reads them from Apollo's cache. */
async function cachedThrows() {
  const link = new HttpLink({ uri: `${suite.server.url}/graphql` });
  const client = new ApolloClient({ link, cache: new InMemoryCache() });
  const query = gql`query ($id: ID!) {
    game(id: $id) { id replay { event { type } position { turn { thrown { ${everyField('Die')} } } } } } }`;
  const { data } = await client.query<any>({ query, variables: { id } });
  client.stop();
  return data.game.replay
    .filter(({ event }: any) => event.type === 'DiceRolled')
    .map(({ position }: any) => position.turn.thrown.map((die: any) => [die.index, die.face]));
}

test("with Apollo Client's default cache, a replay shows the right dice, whatever is selected of them", async () => {
  expect(await cachedThrows()).toEqual(THROWS);
});

test('every type with an id is one that the id names for good', async () => {
  const { __schema, presets, rules } = await suite.visitor.request(
    '{ __schema { types { name fields(includeDeprecated: true) { name } } } presets { id } rules { id } }',
  );
  const keyed = __schema.types.filter(({ fields }: any) =>
    fields?.some(({ name }: any) => /^_?id$/.test(name)),
  );
  // Apollo merges objects of one type and id, so think of that before adding to this list.
  expect(keyed.map(({ name }: any) => name).sort()).toEqual(
    'Club Device Game Import Member Notice Player Preset RecoveryCode Rule Season Tournament'.split(' '),
  );
  for (const list of [presets, rules]) expect(new Set(list.map(({ id }: any) => id)).size).toBe(list.length);
});
