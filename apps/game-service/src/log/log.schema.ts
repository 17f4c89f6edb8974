export const LOG_SCHEMA = /* GraphQL */ `
  extend type Query {
    "The events of listed games, in the log's order, once each."
    log(
      "The cursor of the last entry that you have. Without it, from the start. CONFLICT if the log went back and lost that entry."
      after: String
      "At most 1000."
      first: Int = 100
    ): LogPage! @cost(weight: 1000, maxFirst: 1000)
    "When the log was last found to have lost its latest events, as after a failover or a restore. Null if it never was."
    logWentBackAt: String
  }

  extend type Subscription {
    "The entries of Query.log, stored and then live."
    log("As for Query.log." after: String): LogEntry! @cost(weight: 10000)
  }

  "One page of the log."
  type LogPage {
    "Oldest first. There may be fewer than asked for, even none, though more follow."
    nodes: [LogEntry!]! @cost(length: 1)
    "Pass it as after. For an empty page it is the after that was given."
    endCursor: String
    "Whether to ask again at once."
    hasNextPage: Boolean!
  }

  "An event of a listed game."
  type LogEntry {
    "Good on every node, and after a move to another store."
    cursor: String!
    "The game whose event it is."
    gameId: ID!
    "As in the game's record."
    event: GameEvent!
  }
`;
