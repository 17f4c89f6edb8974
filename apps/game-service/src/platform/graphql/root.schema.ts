import { DirectiveLocation, GraphQLDirective, GraphQLSchema, specifiedDirectives } from 'graphql';

/**
 * Each feature extends these types. A program that follows the user docs keeps working. Break it only where users
 * gain, with an upgrade step in CHANGELOG.md. Everything else may change freely.
 */
export const ROOT_SCHEMA = /* GraphQL */ `
  "Any JSON value."
  scalar JSON

  "Reads. Only those that say so need a token."
  type Query

  "Writes. All but signUp, recover and signIn need the header Authorization: Bearer TOKEN. Nothing is answered before it is on disk."
  type Mutation

  "Over graphql-ws at /graphql. Send a token as { authorization: 'Bearer TOKEN' } in connectionParams."
  type Subscription

  "What a field counts against the limits. Clients do not see it."
  directive @cost(
    "By default 1, or 200 at the top level."
    weight: Int
    "How long a list with no first is taken to be. By default 5."
    length: Int
    "By default, the limit on a page."
    maxFirst: Int
    "Which of RATES a mutation counts against. By default, moves."
    rate: String
    "Counts that rate for the address, and not for the player."
    perAddress: Boolean
    "A mutation whose request may be as long as uploadBytes."
    large: Boolean
    "The argument in which a subscription names its game. Those seated there may use the reserve for seats."
    game: String
    "A subscription to the caller's own games, which may use that reserve too."
    own: Boolean
  ) on FIELD_DEFINITION
`;

/** The schema as clients see it: with the standard directives alone, in the places that every client knows. */
export function publicSchema(schema: GraphQLSchema): GraphQLSchema {
  const directives = specifiedDirectives.map((directive) => {
    // Python's graphql-core 3.2 crashes on this location, which graphql-js gives @deprecated.
    const locations = directive.locations.filter((each) => each !== DirectiveLocation.DIRECTIVE_DEFINITION);
    return new GraphQLDirective({ ...directive.toConfig(), locations });
  });
  return new GraphQLSchema({ ...schema.toConfig(), directives });
}
