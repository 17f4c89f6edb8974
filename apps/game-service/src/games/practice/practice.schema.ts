export const PRACTICE_SCHEMA = /* GraphQL */ `
  extend type Mutation {
    "A started game from that position, with fresh dice: the caller in seat, the computer in the others. It is unlisted, and in no statistic."
    playFrom(
      "A game that is over. One that is not is CONFLICT."
      gameId: ID!
      "Play begins where the game first waited for a move, at this version or after it. A throw that waits for its keep stands."
      version: Int!
      "The caller's seat, from 0."
      seat: Int!
      "The computer's, CASUAL if left out."
      level: BotLevel
      "The computer's, in place of Computer."
      name: String
      "As in CreateGameInput."
      coach: Boolean = false
      "A repeat by the same player returns the same game."
      commandId: ID
    ): Game! @cost(rate: "newGames", weight: 2000)
  }

  extend type Game {
    "Null unless playFrom made it."
    origin: Origin
  }

  "Where a practice game's first position comes from."
  type Origin {
    "That game."
    gameId: ID!
    "Its version."
    version: Int!
    "The hash of its event with that version."
    hash: String!
  }
`;
