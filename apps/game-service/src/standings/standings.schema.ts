export const STANDINGS_SCHEMA = /* GraphQL */ `
  extend type Query {
    "Newest first: listed games, and the caller's own. A banned player's unfinished games are left out."
    games(
      status: GameStatus
      preset: ID
      "Only games in which this player has a seat."
      playerId: ID
      "Only games in which this player has a seat too."
      opponentId: ID
      "Only games with the computer at this level."
      level: BotLevel
      "Only games that this player created."
      creatorId: ID
      "Only games made for this club. Its id is the key to them, so unlisted ones are given too."
      clubId: ID
      "An ISO 8601 time: only games created at it or later."
      since: String
      "An ISO 8601 time: only games created before it."
      until: String
      "True for the lobby: only waiting games with a seat to take."
      open: Boolean
      "At most 100."
      first: Int = 20
      "The endCursor of the page before."
      after: String
    ): GamePage!
    "The best results in ranked games of a preset. Unlisted games, table dice, house rules, one player in several seats, and wins by resignation or time with a total short of the target are not ranked."
    highScores(
      preset: ID!
      board: Board!
      "With VS_BOT: the opponent's level; CASUAL if left out."
      level: BotLevel
      "At most 100."
      first: Int = 10
      "How many lines to pass over, for a later page."
      skip: Int = 0
    ): [HighScore!]!
  }

  extend type Subscription {
    "Each game that waits for the caller's move: those that wait now, then each as it comes to."
    myTurns: Game! @cost(own: true)
  }

  extend type Player {
    "Over finished games: the listed ones, or all of them if the player is the caller. Where the player held several seats, the first counts as theirs; with table dice, the first that bears their own name."
    stats: PlayerStats! @cost(weight: 200)
    "The player's own line on a board of highScores. Null if they have none."
    highScore(preset: ID!, board: Board!, level: BotLevel): HighScore @cost(weight: 1000)
    "The player's history, newest first: listed games, and those that the caller is in."
    games(status: GameStatus, first: Int = 20, after: String): GamePage! @cost(weight: 200)
    "The players whom they have met in their last 1,000 games, the latest first. At most 100, from listed games and the caller's own."
    opponents: [Player!]! @cost(weight: 5000, length: 100)
  }

  "One page of a list of games."
  type GamePage {
    "Newest first."
    nodes: [Game!]! @cost(weight: 200, length: 1)
    "Pass it as after for the next page. Null for an empty page."
    endCursor: String
    "Whether more games follow."
    hasNextPage: Boolean!
  }

  "A player's totals."
  type PlayerStats {
    "Games that started and have finished."
    games: Int!
    "Of those, the ones won."
    wins: Int!
    "Turns begun."
    turns: Int!
    "Farkles and wimpouts."
    busts: Int!
    "The most points banked in one turn."
    bestTurn: Int!
  }

  "Each preset has one high-score table for each kind of opposition."
  enum Board {
    "Solo games: fewest turns to the target."
    SOLO
    "Most wins in games with at least one other person."
    VS_PEOPLE
    "Most wins against the computer alone, counted under its strongest seat's level."
    VS_BOT
  }

  "A player's line in a high-score table. Of equals, whoever got there first ranks higher."
  type HighScore {
    "From 1."
    rank: Int!
    "Whose line it is."
    player: Player!
    "Ranked wins on this board."
    wins: Int!
    "On SOLO, the fewest turns to the target; otherwise null."
    turns: Int
    "On SOLO the best game; otherwise the latest win."
    gameId: ID
  }
`;
