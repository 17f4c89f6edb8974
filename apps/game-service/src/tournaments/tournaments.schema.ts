export const TOURNAMENTS_SCHEMA = /* GraphQL */ `
  extend type Query {
    "Null for an unknown id."
    tournament(id: ID!): Tournament
    "Newest first: the public ones, or one club's. Those that were called off are left out."
    tournaments(
      status: GameStatus
      clubId: ID
      "At most 100."
      first: Int = 20
      "How many to pass over, for a later page."
      skip: Int = 0
    ): [Tournament!]! @cost(weight: 2000)
    "The latest 20 that were called off: one club's, or else the public ones that the caller made or entered."
    calledOffTournaments(clubId: ID): [Tournament!]! @cost(weight: 2000, length: 20)
  }

  extend type Mutation {
    "The caller organises it, and is not entered until they join."
    createTournament(input: CreateTournamentInput!): Tournament! @cost(rate: "newTournaments")
    "Before the start, or before the last round of a Swiss or a rotation. A round of a rotation or of larger Swiss tables that has no turn yet, even the last, is seated again. Until the end, it also brings back someone who withdrew. In a club's it does so after the end too, and restores what the withdrawal forfeited, unless a turn has been scored in a game that depends on that. A repeat changes nothing."
    joinTournament(id: ID!, "By an organiser of the club: the member to enter." memberId: ID): Tournament!
    "Their seat in a game in play is resigned, and later opponents win without one. A round is seated again as for joinTournament. joinTournament is the way back. A repeat changes nothing."
    leaveTournament(
      id: ID!
      "By the organiser: the entrant to withdraw. By default, the caller."
      entrantId: ID
    ): Tournament!
    "By the organiser. From then on the server makes and starts every game. A repeat changes nothing."
    startTournament(id: ID!): Tournament! @cost(weight: 10000)
    "By the organiser: two change places in the present round, before either's game has a turn. One may have a bye. Their games are called off, and new ones made. In a round robin, and after a knockout's first round, they must be at the same table."
    swapEntrants(
      id: ID!
      round: Int!
      first: ID!
      second: ID!
      "A repeat with the same one does not swap them back."
      commandId: ID
    ): Tournament! @cost(weight: 10000)
    "By the organiser: each game of that round ends, won on its totals, when play next comes round to its first seat and somebody has scored. A repeat changes nothing, nor does a call on a round that is over."
    callTime(
      id: ID!
      round: Int!
      "False takes the call back. A game that it has ended must then be reopened."
      called: Boolean = true
      "A repeat with the same one changes nothing, even if the call has been taken back since."
      commandId: ID
    ): Tournament! @cost(weight: 10000)
    "By the organiser: no more games are made. Those in play go on."
    cancelTournament(id: ID!): Tournament!
    "By the organiser: takes back cancelTournament. Its games and results are kept. A repeat changes nothing."
    resumeTournament(id: ID!): Tournament! @cost(weight: 10000)
  }

  extend type Game {
    "Null unless a tournament made it."
    tournamentId: ID
    "As Pairing.round. Null unless a tournament made it."
    tournamentRound: Int
    "Whether its tournament has dropped it and seated its table again: for a swap, for someone who came or went, or because a game that it depends on was reopened."
    calledOff: Boolean! @cost(weight: 50)
  }

  "How a tournament pairs its entrants."
  enum TournamentFormat {
    "Everyone plays everyone once, at tables of two."
    ROUND_ROBIN
    "In each round, those with like points meet."
    SWISS
    "Only each table's winner goes on."
    KNOCKOUT
    "For a chosen number of rounds, everyone meets as few people twice as possible."
    ROTATION
  }

  "What a tournament's standings go by."
  enum RankBy {
    "Games won."
    WINS
    "The sum of the final totals."
    POINTS
  }

  "A new tournament."
  input CreateTournamentInput {
    "1 to 40 characters."
    name: String!
    "An id from Query.presets."
    preset: ID!
    "How it pairs."
    format: TournamentFormat!
    "As for a game. With none, a round may wait days for someone who is absent."
    moveSeconds: Int
    "Whether its games count in the ratings."
    rated: Boolean = false
    "Of a Swiss or a rotation: 1 to 20. By default a rotation has 3, and a Swiss as many as a knockout would."
    rounds: Int
    "The most at a table: 2 to 8, and 2 in a round robin. A field that does not divide gets tables that differ by one."
    tableSize: Int = 2
    "A knockout takes only WINS."
    rankBy: RankBy = WINS
    "Makes it this club's, among its members and with real dice. The caller must organise the club, whose organisers run it and keep every score."
    clubId: ID
    "With clubId: the members to enter, the best seed first."
    memberIds: [ID!]
    "A repeat by the same player returns the same tournament."
    commandId: ID
  }

  "Up to 256 entrants, who play in rounds."
  type Tournament {
    "Cannot be guessed."
    id: ID!
    "1 to 40 characters."
    name: String!
    "The id of its games' preset."
    preset: ID!
    "How it pairs."
    format: TournamentFormat!
    "The most at a table."
    tableSize: Int!
    "What its standings go by."
    rankBy: RankBy!
    "Whether time has been called on the present round."
    timeCalled: Boolean!
    "The time for each move. Null with no clock."
    moveSeconds: Int
    "Whether its games count in the ratings."
    rated: Boolean!
    "True for a club's. Each Player in it then stands for a member, and has that member's id and name."
    realDice: Boolean!
    "The club that holds it. Null for all but the club's organisers."
    clubId: ID
    "Who made it."
    organiser: Player!
    "Whether the caller runs it: as its maker or, if it is a club's, as one of the club's organisers now."
    organisedByMe: Boolean!
    "The id under which the caller is entered: their own or, in a club's, that of the member that they have claimed."
    myEntrantId: ID
    "Who won it: several on an exact tie, and never anyone withdrawn, banned or erased, or who won no game (by POINTS, who played none). Empty until it has ended, and if it was called off."
    champions: [Player!]! @cost(weight: 100, length: 2)
    "An ISO 8601 time."
    createdAt: String!
    "WAITING while it takes entrants."
    status: GameStatus!
    "Whether it is FINISHED because it was called off."
    cancelled: Boolean!
    "Whether it is called off, and has an organiser who can resume it."
    resumable: Boolean!
    "In order of entry and, once it has started, of seeding."
    entrants: [Player!]! @cost(weight: 1000, length: 64)
    "The latest round to be paired, from 1. 0 before the start."
    round: Int!
    "How many rounds it has. Null until that is known."
    roundCount: Int
    "Of one round, or of every round so far. Tables that have nobody at them are left out."
    pairings(round: Int): [Pairing!]! @cost(weight: 1000, length: 32)
    "The present round's pairings, after any of an earlier round that are undecided, such as one that was reopened."
    currentPairings: [Pairing!]! @cost(weight: 1000, length: 32)
    "Every game made so far. Past about 4,000 it is LIMIT_EXCEEDED: ask for pairings, a round at a time."
    games: [Game!]! @cost(weight: 10000)
    "Best first, and those who have withdrawn last."
    standings: [TournamentStanding!]! @cost(weight: 1000, length: 64)
  }

  "The entrants at one table in a round, or one who has a bye."
  type Pairing {
    "From 1."
    round: Int!
    "From 1. In a knockout, the winners of neighbouring tables meet next."
    table: Int!
    "In the order of their seats. The first starts."
    players: [Player!]! @cost(length: 4)
    "Whether its result is in."
    decided: Boolean!
    "A place in players. Null until it is decided, and if nobody won."
    winner: Int
    "The final totals. Empty until its game is over, and if it had none."
    scores: [Int!]!
    "How its game ended, as Game.endReason has it. Null until then, and if it had none."
    endReason: String
    "Null until the round's games are made, and for a bye or a walkover."
    gameId: ID
    "That game."
    game: Game
  }

  "An entrant's line in a tournament's table."
  type TournamentStanding {
    "From 1. Those who are level on everything share one."
    rank: Int!
    "Whose line it is."
    player: Player!
    "Games played to a result."
    games: Int!
    "Of those, the ones won."
    wins: Int!
    "One for each win and walkover and, but in a round robin, for a bye."
    points: Int!
    "What the standings go by. For WINS it is points, with a win at a smaller table counted in proportion. For POINTS it is score, with smaller tables' totals scaled to the full tables' average in that round."
    merit: Float!
    "By WINS at tables of two: Buchholz in a Swiss, which can hold a half, and Sonneborn-Berger in a round robin. 0 in a knockout. Otherwise, the merit that the other RankBy would give."
    tieBreak: Float!
    "The sum of their final totals."
    score: Int!
    "Whether they have withdrawn."
    withdrawn: Boolean!
    "Whether they are withdrawn and cannot come back, because they are banned, erased or removed from the club."
    gone: Boolean!
  }
`;
