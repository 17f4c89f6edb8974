const PLAYED_AT = `An ISO 8601 time with its zone, or a date, which means noon UTC. Not in the future.`;
const SCORES = `2 to 16 people, each once. The highest total wins, unless won says otherwise. A tie at the top counts as a game for all, and a win for nobody.`;

export const PAST_SCHEMA = /* GraphQL */ `
  extend type Mutation {
    "By an organiser: enters a finished game from its final totals. It counts in the club alone, on its own date. strikeOut takes it out again."
    recordResult(input: RecordResultInput!): Game!
    "By an organiser: replaces a stated result. Returns the game that counts from now on. The old one keeps its record, leaves every list, and is still known to imports."
    correctResult(input: CorrectResultInput!): Game!
    "By an organiser: adds every game that the club does not have, or none. It answers once they are in the standings. An error's field, such as games[7].scores[1].score, names the first bad game. Over HTTP, the request may be 4,000,000 bytes long."
    importResults(input: ImportResultsInput!): ImportReport! @cost(weight: 10000, large: true)
    "By an organiser: takes out every game of an import, corrected or not, and removes the members whom it added, unless they have another game or are claimed. Its file can then be imported afresh. A repeat changes nothing."
    takeBackImport(clubId: ID!, importId: ID!): Club! @cost(weight: 10000)
  }

  extend type Game {
    "Whether it was entered from its final totals. It then has no turns, and nothing has checked it."
    stated: Boolean!
  }

  extend type Club {
    "Those that have not been taken back, the latest first."
    imports: [Import!]!
  }

  "One person's final total. Give one of memberId, name and guest."
  input ScoreInput {
    "A member of the club, who may have been removed since."
    memberId: ID
    "A member's present or former name, in any case. An import adds a member for a name that is new."
    name: String
    "The name of someone who is in no standing."
    guest: String
    "From -1,000,000 to 1,000,000."
    score: Int!
    "True for a winner whom the totals do not tell. False for a leader who did not win."
    won: Boolean
  }

  "A finished game of a club."
  input RecordResultInput {
    "The club."
    clubId: ID!
    "${PLAYED_AT}"
    playedAt: String!
    "${SCORES}"
    scores: [ScoreInput!]!
    "Makes a repeat safe."
    commandId: ID
  }

  "What a stated result should have been."
  input CorrectResultInput {
    "A game that is stated, and has not been corrected yet."
    gameId: ID!
    "${PLAYED_AT} By default, the date stays."
    playedAt: String
    "${SCORES}"
    scores: [ScoreInput!]!
  }

  "One game of an import. It is already there if the club has, or has imported, one with the same time, people and totals. Two such games in one import are two games."
  input PastGameInput {
    "The Game id of a row in Rollbook's Games CSV. The game is already there if it is this club's, or was imported with this id."
    gameId: ID
    "${PLAYED_AT}"
    playedAt: String!
    "${SCORES} One is enough if it gives won."
    scores: [ScoreInput!]!
    "True adds it even if it is a lookalike."
    another: Boolean
  }

  "Past games of a club."
  input ImportResultsInput {
    "The club."
    clubId: ID!
    "At most 20,000. Those with the same time keep this order."
    games: [PastGameInput!]!
    "Checks everything, and stores nothing."
    dryRun: Boolean = false
    "Makes a repeat give the first report."
    commandId: ID
  }

  "What an import added or, in a dry run, would add."
  type ImportReport {
    "For takeBackImport. Null in a dry run, and if nothing was new."
    importId: ID
    "How many games are new."
    newGames: Int!
    "How many the club had, even if they were corrected or struck out since."
    alreadyThere: Int!
    "How many of the new games have no winner."
    ties: Int!
    "In a dry run, the places of the new games in the list that was sent, the oldest game first."
    newIndexes: [Int!]!
    "The games that are left out because they may be known ones with a typo mended."
    lookalikes: [Lookalike!]!
    "The names of the members whom the new games add."
    newMembers: [String!]!
  }

  "A game of an import that differs in one name or one total from a game at the same time, which the club has and the import lacks."
  type Lookalike {
    "Its place in the list that was sent, from 0."
    index: Int!
    "The club's game, for correctResult."
    gameId: ID!
  }

  "The games that one importResults added."
  type Import {
    "For takeBackImport."
    id: ID!
    "When it was made, as an ISO 8601 time."
    at: String!
    "How many games it added."
    games: Int!
  }
`;
