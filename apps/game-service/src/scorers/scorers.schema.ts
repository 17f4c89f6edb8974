export const SCORERS_SCHEMA = /* GraphQL */ `
  extend type Query {
    "What a scorer's code leads to now. Null if the code does not work."
    scorerTable(code: String!): ScorerTable @cost(weight: 500)
  }

  extend type Mutation {
    "Makes the caller a scorer, and returns ScorerTable.game. NOT_FOUND if the code does not work. A scorer enters, corrects and undoes turns, and can reopen a game for 12 hours after its end. Outside a tournament they can also end it, add and resign seats, and ask for a rematch. A repeat changes nothing."
    keepScore(code: String!): Game @cost(weight: 500)
    "By those who run the game: ends this code and the rights of all who used it. Returns the present code. A repeat changes nothing."
    replaceScorerCode(code: String!): String!
  }

  extend type Game {
    "The code for keepScore. Null with server dice, and to all but those who run the game. A tournament's table keeps its code in every round, and a sheet through its reopenings and rematches. A code stops working if someone who has read it no longer runs the game."
    scorerCode: String @cost(weight: 1000)
    "Where it is scored. Null with server dice."
    scorerTable: ScorerTable @cost(weight: 500)
  }

  extend type Tournament {
    "With real dice: its tables or, before the start, those that its entrants will need."
    scorerTables: [ScorerTable!]! @cost(weight: 1000, length: 32)
  }

  "What a scorer's code is for: one table of a tournament, or a score sheet and those that carry it on."
  type ScorerTable {
    "Null outside a tournament."
    tournamentId: ID
    "As Pairing.table. Null outside a tournament."
    number: Int
    "What goes on at it."
    status: TableStatus! @cost(weight: 200)
    "Its game in play, or else its latest. Null if it has had none."
    game: Game @cost(weight: 200)
    "As Game.scorerCode."
    scorerCode: String @cost(weight: 1000)
  }

  "What goes on at a table."
  enum TableStatus {
    "Its tournament has not started."
    NOT_STARTED
    "It has an unfinished game."
    PLAYING
    "The next round is not paired yet."
    BETWEEN_ROUNDS
    "It has no game in this round."
    NOT_IN_USE
    "It has finished the last round, and other tables have not."
    DONE
    "Its tournament has ended or is called off, or its sheet has ended."
    OVER
  }
`;
