import {
  getNamedType,
  getNullableType,
  isListType,
  Kind,
  valueFromASTUntyped,
  type FieldNode,
  type GraphQLField,
  type GraphQLObjectType,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from 'graphql';
import { getFieldDef } from 'graphql/execution/execute.js';
import { COST_OF_AN_EVENT, LIMITS } from './limits.js';
import type { Rate } from './rates.js';
import { selectionsOf, type Fragments } from './shape.js';

export type Variables = Readonly<Record<string, unknown>>;
type SchemaField = GraphQLField<unknown, unknown>;

/** The arguments of a field's `@cost`, which root.schema.ts explains. */
interface DeclaredCost {
  readonly weight?: number;
  readonly length?: number;
  readonly maxFirst?: number;
  readonly rate?: Rate;
  readonly perAddress?: boolean;
  readonly large?: boolean;
  readonly game?: string;
  readonly own?: boolean;
}

const REQUEST = 200;
const ROOT_FIELD = 200;
const LIST_LENGTH = 5;

/** GraphQL's own types can carry no directive. */
const INTROSPECTION_LENGTHS: Readonly<Record<string, number>> = {
  '__Schema.types': 80,
  '__Field.args': 2,
  '__Type.interfaces': 1,
  '__Type.possibleTypes': 1,
};

const declared = new WeakMap<SchemaField, DeclaredCost>();

export function declaredCost(field: SchemaField | undefined): DeclaredCost {
  if (!field) return {};
  if (!declared.has(field)) {
    const given = field.astNode?.directives?.find(({ name }) => name.value === 'cost')?.arguments ?? [];
    declared.set(
      field,
      Object.fromEntries(given.map(({ name, value }) => [name.value, valueFromASTUntyped(value)])),
    );
  }
  return declared.get(field)!;
}

/**
 * Estimates a valid operation's work before any is done, in units of about one value in the answer. The variables
 * need not have been checked. `ofAnswer` is for each answer of a subscription.
 */
export function costOf(
  schema: GraphQLSchema,
  operation: OperationDefinitionNode,
  fragments: Fragments,
  given: Variables,
): { total: number; ofAnswer: number } {
  const root = schema.getRootType(operation.operation)!;
  const variables = { ...given };
  for (const { variable, defaultValue } of operation.variableDefinitions ?? []) {
    if (defaultValue && !(variable.name.value in given))
      variables[variable.name.value] = valueFromASTUntyped(defaultValue);
  }
  let rootWeights = 0;

  function lengthOf(node: FieldNode, field: SchemaField, parent: GraphQLObjectType): number {
    const { length, maxFirst = LIMITS.page } = declaredCost(field);
    const first = field.args.find(({ name }) => name === 'first');
    if (!first) {
      if (!isListType(getNullableType(field.type))) return 1;
      return length ?? INTROSPECTION_LENGTHS[`${parent.name}.${field.name}`] ?? LIST_LENGTH;
    }
    const value = node.arguments?.find(({ name }) => name.value === 'first')?.value;
    const asked: unknown = (value && valueFromASTUntyped(value, variables)) ?? first.defaultValue;
    // An out-of-range `first` costs nothing here, so that the resolver can refuse it with a clearer message.
    return typeof asked === 'number' && asked >= 0 && asked <= maxFirst ? asked : 0;
  }

  function ofField(node: FieldNode, parent: GraphQLObjectType): number {
    const field = getFieldDef(schema, parent, node)!;
    const weight = declaredCost(field).weight ?? (parent === root ? ROOT_FIELD : 1);
    if (parent === root) rootWeights += weight;
    if (!node.selectionSet) return weight;
    const each = ofSelections(node.selectionSet, getNamedType(field.type) as GraphQLObjectType);
    return weight + lengthOf(node, field, parent) * each;
  }

  // The schema has no interface or union, so a fragment's type is that of the field it is in.
  function ofSelections({ selections }: SelectionSetNode, type: GraphQLObjectType): number {
    return selections.reduce(
      (sum, node) =>
        sum +
        (node.kind === Kind.FIELD ? ofField(node, type) : ofSelections(selectionsOf(node, fragments), type)),
      0,
    );
  }

  const fields = ofSelections(operation.selectionSet, root);
  return { total: REQUEST + fields, ofAnswer: fields - rootWeights + COST_OF_AN_EVENT.showing };
}
