export const LOBBY_SCHEMA = /* GraphQL */ `
  extend type Mutation {
    "Sets a game up. It waits until startGame."
    createGame(input: CreateGameInput!): Game! @cost(rate: "newGames")
    "Takes the first open seat. A repeat changes nothing."
    joinGame(gameId: ID!): Game!
    "Before the start: frees the caller's seat or, for the creator, ends the game with no winner. A repeat changes nothing."
    leaveGame(gameId: ID!): Game!
    "By the creator or a seated player, once every seat is filled. Holds the roll-off."
    startGame(
      gameId: ID!
      "The player's own randomness: at most 64 printable ASCII characters."
      entropy: String
    ): Game!
  }

  "A new game."
  input CreateGameInput {
    "An id from Query.presets."
    preset: ID!
    "Changes to the preset. A game with any is not ranked."
    houseRules: HouseRulesInput
    "1 to 8, in order of play."
    seats: [SeatInput!]!
    "Who rolls the dice."
    dice: DiceSource = SERVER
    "An unlisted game is reached only through its id, which cannot be guessed."
    listed: Boolean = true
    "A person on turn who makes no move for this long is out: 1 to 2592000. Time during which the service is down does not count."
    moveSeconds: Int
    "A repeat by the same player returns the same game. Reuse for a different game is CONFLICT."
    commandId: ID
  }

  "One seat of a new game."
  input SeatInput {
    "Who plays it."
    kind: SeatKind!
    "For a LOCAL seat, in place of the creator's name; for a BOT, in place of Computer."
    name: String
    "For a BOT only; CASUAL if left out."
    level: BotLevel
  }

  "Overrides the preset. An option of the other game is bad input. A price is a multiple of 50 up to 5000; 0 removes the combination."
  input HouseRulesInput {
    "The total that ends the game: up to 100000 in Farkle, 5000 in Cosmic Wimpout."
    target: Int
    "Turn points needed for a seat's first bank: up to 3000 in Farkle, 200 in Cosmic Wimpout."
    opening: Int
    "Turn points needed for every bank: up to 3000 in Farkle, 200 in Cosmic Wimpout."
    minimumBank: Int
    "What reaching the target does."
    ending: Ending
    "Cosmic Wimpout: what clears a flash."
    clearing: Clearing
    "Farkle: the price of three 1s."
    tripleOnes: Int
    "Farkle: the prices of four, five and six alike."
    manyOfAKind: ManyOfAKind
    "Farkle: the price of 1 to 6."
    straight: Int
    "Farkle: the price of 1 to 5."
    lowStraight: Int
    "Farkle: the price of 2 to 6."
    highStraight: Int
    "Farkle: the price of three pairs."
    threePairs: Int
    "Farkle: the price of four alike and a pair."
    fourAndPair: Int
    "Farkle: the price of two triplets."
    twoTriplets: Int
    "Farkle: the price of six dice with no other keep."
    nothing: Int
    "Farkle: what repeated farkles cost. Null turns the penalty off."
    penalty: PenaltyInput
  }

  "What repeated farkles cost."
  input PenaltyInput {
    "The strike that is charged: 1 to 10."
    after: Int!
    "The charge: a multiple of 50, from 50 to 2000."
    points: Int!
    "Whether a bank returns the strikes to 0."
    consecutive: Boolean! = false
  }

  "What reaching the target does."
  enum Ending {
    "It wins at once."
    IMMEDIATE
    "Each other seat has one last turn, and the highest total wins."
    LAST_TURN
  }

  "What clears a flash in Cosmic Wimpout."
  enum Clearing {
    "Any keep."
    ANY_SCORE
    "Only a keep of every die thrown."
    EVERY_DIE
  }

  "The prices of four, five and six alike in Farkle."
  enum ManyOfAKind {
    "1000, 2000, 3000."
    FLAT
    "2, 4, 8 times the triple."
    DOUBLING
    "2, 3, 4 times the triple."
    ADDING
    "No such combination."
    NONE
  }
`;
