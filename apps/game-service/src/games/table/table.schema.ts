export const TABLE_SCHEMA = /* GraphQL */ `
  extend type Mutation {
    "Table dice only, by whoever keeps the score: a latecomer, who gets the last seat. It must be LOCAL. To take them off again, resign the seat before it has played. A tournament's game takes none."
    addSeat(gameId: ID!, seat: SeatInput!, commandId: ID): Game!
    "Table dice only, by the game's host: says who holds a LOCAL seat, also after the end. In a club's game, a member's name credits that member, who swaps with this seat if they have another, and any other name is a guest's. A tournament's game keeps its players. The game's version stays."
    renameSeat(gameId: ID!, seat: Int!, name: String!): Game!
    "Table dice only, by whoever keeps the score. A tournament's scorer cannot take back a forfeit or an organiser's ending. Returns the game to go on with: a new one, as this one stood before the move that ended it, which will count on this one's date. This one keeps its record, and leaves every list and statistic. A repeat returns the same game, whatever its commandId."
    reopenGame(gameId: ID!, commandId: ID): Game! @cost(rate: "newGames")
    "By the host of a finished game that has table dice or is a club's: its result no longer counts. A tournament's game is reopened instead. A repeat changes nothing."
    strikeOut(gameId: ID!): Game!
    "Takes back strikeOut. A repeat changes nothing."
    restoreResult(gameId: ID!): Game!
  }

  extend type Game {
    "The id of the game that reopenGame or correctResult made of this one. Null if its result stands."
    reopenedAs: ID @cost(weight: 200)
    "Whether its host can reopen it now. False once they have, and in a knockout once a turn is scored in a game that depends on it."
    reopenable: Boolean! @cost(weight: 200)
    "Whether its host has struck its result out."
    struckOut: Boolean! @cost(weight: 50)
    "What it counts as. Null until it is over, and if it counts for nothing: it had no winner, was practice, was a score sheet for one, or has been struck out or reopened."
    result: GameResult @cost(weight: 200)
  }

  "What statistics, standings, ratings and tournaments take from a finished game."
  type GameResult {
    "The seat that won. Null only in a stated tie, and in a solo game that was lost or given up."
    winner: Int
    "The ISO 8601 time at which it counts."
    playedAt: String!
    "One for each seat."
    seats: [SeatResult!]!
  }

  "How one seat finished."
  type SeatResult {
    "From 1: the winner, then those who stayed by their totals, then those who left. Null if it is not credited."
    place: Int
    "Whether it counts as a game for whoever held it. On a score sheet, only if it played a turn."
    credited: Boolean!
  }
`;
