export const REPLAY_SCHEMA = /* GraphQL */ `
  extend type Subscription {
    "Every event after afterVersion, stored then live: in order, once each, no gaps. Needs no token; completes with the game."
    frames(
      gameId: ID!
      afterVersion: Int = 0
      "The anchor of the caller's chain. While this subscription lasts, each throw waits for that chain's link."
      anchor: String
    ): Frame! @cost(weight: 2000, game: "gameId")
  }

  extend type Game {
    "The position once the event with this version had happened. Null for a version that does not exist."
    positionAt(version: Int!): Position @cost(weight: 10000)
    "The frames after afterVersion, in order. first is at most 5000."
    replay(afterVersion: Int = 0, first: Int = 500): [Frame!]! @cost(weight: 10000, maxFirst: 5000)
    "The whole game as the text of a record file."
    record: String! @cost(weight: 2000)
  }

  "One step of a replay."
  type Frame {
    "What happened."
    event: GameEvent!
    "The position just after it."
    position: Position!
    "One sentence for a person."
    text: String!
    "Why it happened as it did. Null where no rule decided it, as when a player joins."
    ruling: Ruling
  }

  "The rules behind one event."
  type Ruling {
    "The rules that decided it."
    rules: [Rule!]!
    "How they apply, with the arithmetic."
    text: String!
  }

  "A fact in a game's hash chain."
  type GameEvent {
    "Counts from 1."
    version: Int!
    "Such as DiceRolled. Later releases may add types."
    type: String!
    "An ISO 8601 time."
    at: String!
    "Depends on the type."
    data: JSON!
    "The hex SHA-256 of the hash before and this event."
    hash: String!
  }
`;
