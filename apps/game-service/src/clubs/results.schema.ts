const SPAN = `
      "An ISO 8601 time: only games that ended at it or later."
      since: String
      "An ISO 8601 time: only games that ended before it."
      until: String
`;

export const RESULTS_SCHEMA = /* GraphQL */ `
  extend type Club {
    "Best first: by wins, then points. Members who have not played come last."
    standings(${SPAN}): [Standing!]! @cost(weight: 1000, length: 30)
    "Its games that count, the latest first."
    games(${SPAN} "At most 100." first: Int = 20, "The endCursor of the page before." after: String): GamePage! @cost(weight: 200)
    "Its games that are not over: at most 20."
    unfinishedGames: [Game!]! @cost(weight: 1000)
    "The latest 20 of its games that were played and count for nothing, such as those abandoned or struck out."
    uncountedGames: [Game!]! @cost(weight: 1000)
    "What takes every game of the span to work out."
    history(${SPAN}): ClubHistory! @cost(weight: 1000)
    "The text of a file for a spreadsheet: UTF-8 with a byte order mark, and an apostrophe before any text that looks like a formula. It takes up to 200,000 seats and turns: for more, use csvPage."
    csv(table: ClubTable!, ${SPAN}): String! @cost(weight: 10000)
    "The same file in pages, for a club of any size. Join their texts in order."
    csvPage(table: ClubTable!, ${SPAN} "The next of the page before." after: String): CsvPage! @cost(weight: 10000)
  }

  "A part of a file for a spreadsheet."
  type CsvPage {
    "Up to about 5,000 rows, of whole games. The first page begins with the header."
    text: String!
    "What to give as after for the next page. Null on the last."
    next: String
  }

  "What a download holds."
  enum ClubTable {
    "A row for each member."
    STANDINGS
    "A row for each credited seat of each game that counts."
    GAMES
    "A row for each turn of each game that counts."
    TURNS
  }

  "A member's line in the standings."
  type Standing {
    "Whose line it is."
    member: Member!
    "Games that count, and in which they played a turn or have a stated total."
    games: Int!
    "Of those, the ones won."
    wins: Int!
    "The sum of their final totals."
    points: Int!
  }

  "A club's records, rivalries and chart."
  type ClubHistory {
    "The most points in one turn. Null if nobody has banked."
    bestTurn: ClubRecord
    "The most wins in a row, of the games that the member played. Null if nobody has won."
    longestStreak: ClubRecord
    "One member against each other that they have met, the most often met first."
    headToHead(memberId: ID!): [HeadToHead!]! @cost(weight: 1000, length: 30)
    "When the games of the chart ended: all of them, or 60 at most that are evenly spaced."
    times: [String!]!
    "A line of the chart for each member who played."
    progress: [Progress!]! @cost(length: 30)
  }

  "The best that a member has done. Of equals, the first stands."
  type ClubRecord {
    "Who holds it."
    member: Member!
    "Points, or games."
    value: Int!
    "The game in which it was set."
    gameId: ID!
  }

  "The games that two members both played."
  type HeadToHead {
    "The other member."
    opponent: Member!
    "How many."
    games: Int!
    "Those won by the member asked about."
    wins: Int!
    "Those won by the opponent."
    losses: Int!
  }

  "One member's line in a chart."
  type Progress {
    "Whose line it is."
    member: Member!
    "Their wins so far, at each of ClubHistory.times."
    wins: [Int!]!
  }
`;
