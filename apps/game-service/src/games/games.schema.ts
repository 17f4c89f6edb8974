export const GAMES_SCHEMA = /* GraphQL */ `
  extend type Query {
    "Needs no token. Always reflects every acknowledged move, on every node. Null for an unknown id."
    game(id: ID!): Game
  }

  "Who rolls the dice."
  enum DiceSource {
    "Rolled by the server, verifiably."
    SERVER
    "Real dice on a real table: players enter each throw, and Rollbook keeps score. No bots, never ranked."
    TABLE
    "Thrown by a player's own device, with no server, in a game that came by uploadGame. Never rated or ranked."
    DEVICE
  }

  "Who plays a seat."
  enum SeatKind {
    "Played by the host's token: themselves, or people sharing their screen."
    LOCAL
    "Taken with joinGame."
    OPEN
    "Played by the computer."
    BOT
  }

  "How well the computer plays."
  enum BotLevel {
    "Plays by rules of thumb, and knows when it must catch up."
    CASUAL
    "Plays for the most points in a turn, but banks a win and chases the leader in a last turn."
    STEADY
    "Plays to win: perfectly in a solved game, otherwise by an estimate."
    MASTER
  }

  "How far a game has come."
  enum GameStatus {
    "Before the first turn."
    WAITING
    "A seat has the turn."
    PLAYING
    "Over, with or without a winner."
    FINISHED
  }

  "One game, as it stood when it was asked for."
  type Game {
    "Cannot be guessed."
    id: ID!
    "The id of the preset that it is based on."
    preset: ID!
    "The resolved options, named as in HouseRulesInput, and game: farkle or wimpout."
    rules: JSON!
    "The options that differ from the preset. Null if none does."
    houseRules: JSON
    "Who rolls the dice."
    dice: DiceSource!
    "The SHA-256 of the seed that the throws come from. It changes only with a SeedReplaced event. Null for table dice."
    commitment: String
    "Whether games shows it to everyone."
    listed: Boolean!
    "The time allowed for a person's move. Null for a game with no clock."
    moveSeconds: Int
    "An ISO 8601 time."
    createdAt: String!
    "An ISO 8601 time. Null until the game is over. A game that was reopened keeps its first date."
    finishedAt: String
    "The reason in GameEnded, such as TARGET_REACHED. Later releases may add reasons."
    endReason: String
    "The player who created it."
    creatorId: ID!
    "Whether the caller runs it: they created it or, if it is a club's, they organise the club now."
    hostedByMe: Boolean!
    "Whether the caller keeps its score: it has table dice, and they are its host or a scorer."
    keptByMe: Boolean!
    "The seats that the caller plays."
    mySeats: [Int!]!
    "Latecomers who left before playing a turn, as one who was added by mistake does. Leave them out of a list of players."
    seatsTakenOff: [Int!]!
    "The position now."
    position: Position!
  }

  "A game at one version."
  type Position {
    "The number of events so far."
    version: Int!
    "How far the game has come."
    status: GameStatus!
    "In order of play. A seat's number is its place here, from 0."
    seats: [Seat!]!
    "Null unless PLAYING."
    turn: Turn
    "The seat whose bank began the last turns."
    closer: Int
    "The seat that won. Null until the end, and for a game with no winner. Game.result says whether it counts."
    winner: Int
  }

  "A place at the table."
  type Seat {
    "Who plays it."
    kind: SeatKind!
    "Null for a bot, and while the seat is open."
    playerId: ID
    "Null while the seat is open."
    name: String
    "Null unless a bot plays it."
    level: BotLevel
    "The banked total. A penalty can take it below zero."
    score: Int!
    "Whether it has banked at least once or, with openingThrow, kept its opening."
    entered: Boolean!
    "Farkles counted towards a penalty."
    strikes: Int!
    "An out seat has no more turns and cannot win."
    out: Boolean!
    "How many turns it has begun."
    turns: Int!
  }

  "The turn being played."
  type Turn {
    "Counts the game's turns, from 1."
    number: Int!
    "Counts the times round the table, from 1."
    round: Int!
    "Whose turn it is."
    seat: Int!
    "Set aside this turn and not yet banked."
    points: Int!
    "Indexes of the dice not set aside, ascending."
    hand: [Int!]!
    "The throw that waits for a setAside, else empty."
    thrown: [Die!]!
    "This turn's latest throw, even if it was a bust, was void or has been kept from."
    lastThrow: [Die!]!
    "The dice set aside since the hand was last full."
    aside: [Die!]!
    "Whether the latest keep brought every die back to hand, and they are yet to be thrown."
    hotDice: Boolean!
    "The face of the flash that waits to be cleared."
    flash: String
    "Every legal setAside for the waiting throw, one entry for each set of dice and reading, the dearest first."
    keeps: [Keep!]!
    "What the last bank left, which roll may take over. Null unless it is on offer."
    piggyback: Piggyback
    "Whether roll would be accepted."
    canRoll: Boolean!
    "Whether bank would be accepted."
    canBank: Boolean!
    "Why bank would be refused. Null when canBank."
    bankObjection: Objection
    "When the seat runs out of time, as an ISO 8601 time. Null with no moveSeconds, and for a bot."
    deadline: String
  }

  "The points and the dice that a bank left, for the next seat to take over."
  type Piggyback {
    "The points that the turn would start from."
    points: Int!
    "Indexes of the dice that would be thrown, ascending."
    hand: [Int!]!
  }

  "A rule that forbids a move."
  type Objection {
    "An id from Query.rules."
    rule: ID!
    "What to do instead, in a player's words."
    message: String!
  }

  "A die as it lies."
  type Die {
    "Which die it is: 0 to 5 in Farkle; 0 to 4 in Cosmic Wimpout, where 4 is the Sun die."
    index: Int!
    "1 to 6 in Farkle; 2 to 6, 10 or SUN in Cosmic Wimpout."
    face: String!
  }

  "A legal setAside. Pass dice, sunAs and flash back as they are."
  type Keep {
    "Indexes of dice, ascending."
    dice: [Int!]!
    "5 or 10, where a free Sun is kept."
    sunAs: Int
    "Set for every keep that holds a flash."
    flash: String
    "What it adds to the turn."
    points: Int!
  }
`;
