export const TABLE_SCHEMA = /* GraphQL */ `
  extend type Mutation {
    "Table dice only, by the game's creator: a latecomer, who gets the last seat. It must be LOCAL."
    addSeat(gameId: ID!, seat: SeatInput!, commandId: ID): Game!
    "Table dice only, by the game's creator: a new name for a LOCAL seat, also after the end. The game's version stays."
    renameSeat(gameId: ID!, seat: Int!, name: String!): Game!
    "Table dice only, by the game's creator. Returns the game to go on with: a new one, as this one stood before the move that ended it. This one keeps its record, and leaves every list and statistic. A repeat returns the same game, whatever its commandId."
    reopenGame(gameId: ID!, commandId: ID): Game! @cost(rate: "newGames")
  }

  extend type Game {
    "The id of the game that reopenGame made of this one. Null if its result stands."
    reopenedAs: ID @cost(weight: 200)
  }
`;
