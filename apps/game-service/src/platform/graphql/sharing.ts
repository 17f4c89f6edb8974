import { hash } from 'node:crypto';
import type { LogEvent } from '@rollbook/event-store';
import {
  getNamedType,
  Kind,
  type DocumentNode,
  type FieldNode,
  type GraphQLObjectType,
  type SelectionSetNode,
} from 'graphql';
import type { Variables } from '../limits/cost.js';
import { selectionsOf, type Fragments } from '../limits/shape.js';

/** Which queries may share a result, and what puts one out of date. */
export interface Sharing {
  /** By type, the fields that are the same for everyone, and that change only with an event. */
  readonly fields: Readonly<Record<string, readonly string[]>>;
  /** What the answer to a top-level field depends on. */
  dependsOn(field: string, args: Variables): Promise<readonly string[]>;
  /** What an event changes, in the same terms. */
  changedBy(event: LogEvent): readonly string[];
}

/** The fields of a selection, with its fragments written out. The schema has no interface or union. */
function fieldNodes({ selections }: SelectionSetNode, fragments: Fragments): FieldNode[] {
  return selections.flatMap((node) =>
    node.kind === Kind.FIELD ? node : fieldNodes(selectionsOf(node, fragments), fragments),
  );
}

/** The selection's own fields, or null if it asks at any depth for one that is not shared. */
export function sharedFields(
  selection: SelectionSetNode,
  type: GraphQLObjectType,
  fragments: Fragments,
  shared: Sharing['fields'],
): FieldNode[] | null {
  const nodes = fieldNodes(selection, fragments).filter(({ name }) => name.value !== '__typename');
  const isShared = ({ name, selectionSet }: FieldNode): boolean => {
    if (!shared[type.name]?.includes(name.value)) return false;
    const inner = getNamedType(type.getFields()[name.value]!.type) as GraphQLObjectType;
    return !selectionSet || sharedFields(selectionSet, inner, fragments, shared) !== null;
  };
  return nodes.every(isShared) ? nodes : null;
}

/** The same for those who ask the same thing, and short however long the document is. */
export function questionKey(document: DocumentNode, name: string | undefined, variables: unknown): string {
  return hash('sha256', `${name ?? ''} ${JSON.stringify(variables)} ${document.loc!.source.body}`, 'base64');
}
