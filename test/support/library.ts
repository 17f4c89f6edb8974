import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSchema, getNamedType, isObjectType, type GraphQLObjectType } from 'graphql';
import type * as Library from '../../libs/library/src/index.js';
import { ROOT } from './server.js';

/** From environment.js. */
declare function loadBuiltLibrary(): Promise<typeof Library>;

export const library = await loadBuiltLibrary();

const schema = buildSchema(readFileSync(join(ROOT, 'schema.graphql'), 'utf8'));

/** A selection of all that the API has of a type, so that a field added there is missed nowhere. */
export function everyField(type: string): string {
  return Object.values((schema.getType(type) as GraphQLObjectType).getFields())
    .map(({ name, type }) => {
      const inner = getNamedType(type);
      return isObjectType(inner) ? `${name} { ${everyField(inner.name)} }` : name;
    })
    .join(' ');
}

/** The fenced blocks of one language on a page of the manual. */
export function blocksOf(page: string, language: string): string[] {
  const text = readFileSync(join(ROOT, 'docs', page), 'utf8');
  return [...text.matchAll(/^```(\w+)\n([^]*?)\n```$/gm)].flatMap(([, kind, code]) =>
    kind === language ? code! : [],
  );
}
