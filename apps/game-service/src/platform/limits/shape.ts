import {
  Kind,
  type DocumentNode,
  type FragmentDefinitionNode,
  type FragmentSpreadNode,
  type InlineFragmentNode,
  type SelectionSetNode,
} from 'graphql';
import { overLimit } from '../errors.js';
import { LIMITS } from './limits.js';

export type Fragments = ReadonlyMap<string, FragmentDefinitionNode>;

export function fragmentsOf({ definitions }: DocumentNode): Fragments {
  return new Map(
    definitions
      .filter((node) => node.kind === Kind.FRAGMENT_DEFINITION)
      .map((node) => [node.name.value, node]),
  );
}

/** What a fragment asks for. A named one must be known. */
export function selectionsOf(
  node: FragmentSpreadNode | InlineFragmentNode,
  fragments: Fragments,
): SelectionSetNode {
  return (node.kind === Kind.INLINE_FRAGMENT ? node : fragments.get(node.name.value)!).selectionSet;
}

/** The names of the fields at one level, repeats too. */
export function fieldsIn({ selections }: SelectionSetNode, fragments: Fragments): string[] {
  return selections.flatMap((node) =>
    node.kind === Kind.FIELD ? node.name.value : fieldsIn(selectionsOf(node, fragments), fragments),
  );
}

/**
 * Refuses a document that is too deep or too wide, and stops as soon as it knows. Its fragments must be known,
 * used and free of cycles.
 */
export function checkShape(document: DocumentNode): void {
  const fragments = fragmentsOf(document);
  const repeats = new Map<string, number>();
  let fields = 0;
  let aliases = 0;

  function walk({ selections }: SelectionSetNode, path: string, depth: number): void {
    for (const node of selections) {
      if (++fields > LIMITS.fields) throw overLimit('fields', 'fields and fragments in a document');
      if (node.kind !== Kind.FIELD) {
        walk(selectionsOf(node, fragments), path, depth);
        continue;
      }
      const place = `${path}.${(node.alias ?? node.name).value}`;
      const times = (repeats.get(place) ?? 0) + 1;
      repeats.set(place, times);
      if (times > LIMITS.repeats) throw overLimit('repeats', 'repeats of one field in one place');
      if (depth > LIMITS.depth) throw overLimit('depth', 'levels of nested fields');
      if (node.alias && ++aliases > LIMITS.aliases) throw overLimit('aliases', 'aliases in a document');
      if (node.alias && node.alias.value.length > LIMITS.aliasLength)
        throw overLimit('aliasLength', 'characters in an alias');
      if (node.selectionSet) walk(node.selectionSet, place, depth + 1);
    }
  }

  document.definitions.forEach((node, index) => {
    if (node.kind === Kind.OPERATION_DEFINITION) walk(node.selectionSet, String(index), 1);
  });
}
