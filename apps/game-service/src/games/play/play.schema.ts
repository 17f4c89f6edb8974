const GAME_FIELDS = `
    "The game to move in."
    gameId: ID!
    "CONFLICT if the game has moved on from this version. ChainCommitted, TimeCalled and TimeCallLifted do not count."
    expectedVersion: Int
    "A repeat, by the same player in the same game, changes nothing and returns the first one's events, on any node and after a restart. It is looked at before expectedVersion. Reuse for a different move is CONFLICT. A refused move does not use up its id."
    commandId: ID
`;

const MOVE_FIELDS = `${GAME_FIELDS}
    "The seat to act for: one of the caller's or, for whoever keeps the score of a game with table dice, any. By default, the caller's."
    seat: Int
`;

export const PLAY_SCHEMA = /* GraphQL */ `
  extend type Mutation {
    "Throws the dice in hand. Between people it first waits, for at most a second, for the links of those who are connected."
    roll(input: RollInput!): MoveResult!
    "Keeps dice from the waiting throw."
    setAside(input: SetAsideInput!): MoveResult!
    "Adds the turn's points to the seat's total and ends the turn."
    bank(input: MoveInput!): MoveResult!
    "Table dice only: takes back the latest roll, keep, bank, stated turn or correction, if the caller made it and the game goes on. Repeat it to go further back. It adds a MoveUndone event and deletes nothing."
    undo(input: MoveInput!): MoveResult!
    "Gives up the seat named. By default it is the caller's: of several, the one on turn, else the next one to play. On a score sheet, the last seat left wins only if it leads those that left."
    resign(input: MoveInput!): MoveResult!
    "Table dice only: the whole turn as one number, by the seat on turn or whoever keeps the score. It is recorded as stated, not checked. Where several keep it, give expectedVersion, so that no turn is entered twice."
    scoreTurn(input: ScoreTurnInput!): MoveResult!
    "Table dice only, by whoever keeps the score: changes an earlier turn from now on, by a new event."
    correctTurn(input: CorrectTurnInput!): MoveResult!
    "Table dice only: brings back a seat that resigned, with its total."
    returnSeat(input: MoveInput!): MoveResult!
    "By the game's host or, outside a tournament, a scorer: ends it on the totals as they stand. With server dice, only once no person is still in."
    endGame(input: MoveInput!): MoveResult!
  }

  "A turn as one number."
  input ScoreTurnInput {
    ${MOVE_FIELDS}
    "0 is a bust."
    points: Int!
  }

  "A new value for an earlier turn."
  input CorrectTurnInput {
    ${GAME_FIELDS}
    "A Turn.number."
    turn: Int!
    "0 is a bust."
    points: Int!
  }

  "A move that needs no details."
  input MoveInput {
    ${MOVE_FIELDS}
  }

  "A roll."
  input RollInput {
    ${MOVE_FIELDS}
    "The player's own randomness, at most 64 printable ASCII characters. Send the same on a retry. Between people it is mixed in only beside a link from each of the others."
    entropy: String
    "Table dice: one face for each die in Turn.hand, in that order."
    faces: [String!]
    "Takes over Turn.piggyback. With table dice, faces are then those of the dice taken over."
    piggyback: Boolean
  }

  "A keep. Turn.keeps lists the legal ones."
  input SetAsideInput {
    ${MOVE_FIELDS}
    "Indexes of dice, not faces."
    dice: [Int!]!
    "5 or 10, where a free Sun is kept."
    sunAs: Int
    "Needed only where the same dice allow two flashes (5, 5, 10, 10 and the Sun)."
    flash: String
  }

  "What came of a move. One that breaks a game rule is an answer, not an error."
  type MoveResult {
    "The game afterwards."
    game: Game!
    "The move and its consequences. Empty if it was refused."
    events: [GameEvent!]!
    "Null if the move was accepted."
    refusal: Refusal
  }

  "A move that broke a rule. It changed nothing."
  type Refusal {
    "An id from Query.rules."
    rule: ID!
    "What to do instead, in a player's words."
    message: String!
    "The game's version when the move was tried."
    version: Int!
    "The seat that tried it."
    seat: Int
    "An ISO 8601 time."
    at: String!
    "What was attempted: the mutation's name as type, and its details."
    move: JSON!
  }
`;
