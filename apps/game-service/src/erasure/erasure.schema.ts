export const ERASURE_SCHEMA = /* GraphQL */ `
  extend type Mutation {
    "Erases the caller for good: every name that they had or gave, and their tokens. They leave their unfinished games. Records stay, unnamed. Always true."
    deleteAccount: Boolean!
  }
`;
