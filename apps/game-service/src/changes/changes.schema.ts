export const CHANGES_SCHEMA = /* GraphQL */ `
  extend type Subscription {
    "Says when to read a club, a tournament or a game again: at once, and after each change to it or to its results. A club's tournament also follows its club. For a game it tells what frames does not: a new name, a striking out, a reopening, a rematch, a new scorer's code or a change of host. Changes that come together may give one answer, and a crowd is told over up to five seconds. The answer is an ISO 8601 time."
    changes(id: ID!): String! @cost(game: "id")
  }
`;
