// Requests drawn from the schema, so that a new field or argument is fuzzed without a change here.
import { PRESETS } from '@rollbook/rules';
import fc from 'fast-check';
import {
  buildSchema,
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
  isObjectType,
  type GraphQLField,
  type GraphQLInputType,
} from 'graphql';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/server.js';
import { misfit, oddInt, oddText } from './odd-values.js';

type Field = GraphQLField<unknown, unknown>;
type Input = { name: string; type: GraphQLInputType };
type Argument = Input & { value: unknown };
type Selection = { name: string; args: Argument[]; fields: Selection[] };
/** Values that the server takes, by the name of the argument. With only odd ones, no request would get far. */
export type Likely = Record<string, fc.Arbitrary<unknown>>;

const schema = buildSchema(readFileSync(join(ROOT, 'schema.graphql'), 'utf8'));

export const ROOT_FIELDS = (['query', 'mutation', 'subscription'] as const).flatMap((kind) =>
  Object.values(schema.getRootType(kind as never)!.getFields()).map((field) => ({
    kind,
    field,
    name: field.name,
  })),
);

const face = fc.constantFrom('1', '2', '3', '4', '5', '6', '5', '10', ' sun');

export const LIKELY: Likely = {
  preset: fc.constantFrom(...PRESETS.map(({ id }) => id)),
  game: fc.constantFrom('farkle', 'wimpout'),
  name: fc.constant('Zoë'),
  faces: fc.array(face, { minLength: 5, maxLength: 6 }),
  since: fc.constant('2026-01-01'),
  until: fc.constant('2100-01-01T00:00:00Z'),
  flash: face,
  sunAs: fc.constantFrom(5, 10),
  after: fc.constantFrom(1, 3),
  ...Object.fromEntries(
    ['points', 'score', 'target', 'opening', 'minimumBank', 'tripleOnes', 'straight'].map((name) => [
      name,
      fc.constantFrom(0, 50, 200, 1000),
    ]),
  ),
};

const mostly = <T>(usual: fc.Arbitrary<T>, rare: fc.Arbitrary<T>, weight: number) =>
  fc.oneof({ arbitrary: usual, weight }, rare);

const isGiven = ({ value }: Argument) => value !== undefined;

function valueOf({ name, type: declared }: Input, likely: Likely): fc.Arbitrary<unknown> {
  const type = getNullableType(declared);
  if (isEnumType(type)) return fc.constantFrom(...type.getValues().map((value) => value.name));
  if (isInputObjectType(type))
    return argumentsOf(Object.values(type.getFields()), likely).map((fields) =>
      Object.fromEntries(fields.filter(isGiven).map((field) => [field.name, field.value])),
    );
  if (isListType(type)) {
    const item = valueOf({ name: '', type: type.ofType }, likely);
    const usual = likely[name] ?? fc.array(item, { minLength: 1, maxLength: 2 });
    return mostly(usual, fc.array(item, { maxLength: 20, size: 'max' }), 4);
  }
  if (type.name === 'Boolean') return fc.boolean();
  if (type.name === 'Int') return mostly(likely[name] ?? fc.nat(6), oddInt, 3);
  return mostly(likely[name] ?? fc.nat(9).map(String), oddText, 3);
}

function argumentsOf(inputs: readonly Input[], likely: Likely): fc.Arbitrary<Argument[]> {
  const each = inputs.map((input) => {
    const given = mostly(valueOf(input, likely), misfit, 30);
    const absent = mostly<unknown>(fc.constant(undefined), fc.constant(null), 4);
    const value = isNonNullType(input.type) ? given : mostly(absent, given, Math.ceil(inputs.length / 3));
    return value.map((value) => ({ name: input.name, type: input.type, value }));
  });
  return fc.tuple(...each);
}

const isPlain = (field: Field) => !isObjectType(getNamedType(field.type));

/** Every plain field of the answer, and one that leads deeper. */
function selectionOf(field: Field, likely: Likely, depth: number): fc.Arbitrary<Selection> {
  const type = getNamedType(field.type);
  const fields = isObjectType(type) ? Object.values(type.getFields()) : [];
  const plain = fields.filter(isPlain).map((inner) => selectionOf(inner, likely, 0));
  const deeper = fields
    .filter((inner) => !isPlain(inner))
    .slice(0, depth > 0 ? undefined : Number(plain.length === 0))
    .map((inner) => selectionOf(inner, likely, depth - 1));
  return fc.record({
    name: fc.constant(field.name),
    args: argumentsOf(field.args, likely),
    fields: fc.tuple(...plain, ...(deeper.length > 0 ? [fc.oneof(...deeper)] : [])),
  });
}

function literalOf(value: unknown, declared?: GraphQLInputType): string {
  const type = declared && getNamedType(declared);
  if (Array.isArray(value)) return `[${value.map((item) => literalOf(item, type))}]`;
  if (typeof value !== 'object' || value === null)
    return isEnumType(type) ? String(value) : JSON.stringify(value);
  const fields = isInputObjectType(type) ? type.getFields() : {};
  return `{${Object.entries(value).map(([key, part]) => `${key}: ${literalOf(part, fields[key]?.type)}`)}}`;
}

function write(kind: string, root: Selection, inline: boolean) {
  const declared: string[] = [];
  const variables: Record<string, unknown> = {};
  const argument = ({ name, type, value }: Argument) => {
    if (inline) return `${name}: ${literalOf(value, type)}`;
    const variable = `v${declared.length}`;
    declared.push(`$${variable}: ${type}`);
    variables[variable] = value;
    return `${name}: $${variable}`;
  };
  const within = (open: string, parts: string[], close: string) =>
    parts.length > 0 ? open + parts.join(' ') + close : '';
  const text = ({ name, args, fields }: Selection): string =>
    name +
    within('(', (inline ? args.filter(isGiven) : args).map(argument), ')') +
    within('{', fields.map(text), '}');
  const body = text(root);
  return { query: `${kind}${within('(', declared, ')')} {${body}}`, variables };
}

export function operationsOn({ kind, field }: (typeof ROOT_FIELDS)[number], likely: Likely) {
  const varied = selectionOf(field, likely, 3);
  return fc.oneof(
    varied.map((selection) => write(kind, selection, true)),
    varied.map((selection) => write(kind, selection, false)),
    // One document with ever new variables, as clients send. The server compiles such a one.
    { arbitrary: selectionOf(field, likely, 0).map((selection) => write(kind, selection, false)), weight: 2 },
  );
}
