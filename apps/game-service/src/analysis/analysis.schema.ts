export const ANALYSIS_SCHEMA = /* GraphQL */ `
  extend type Query {
    "The best move in a position that you describe, such as 350 points and three dice. It reads and stores nothing."
    advice(input: AdviceInput!): Advice! @cost(weight: 10000)
  }

  extend type Game {
    "Luck and skill, move by move. Null until the game is over, and for one that never started."
    analysis(
      "With first, for a long game in parts. The seats' totals are then those of the part."
      afterVersion: Int = 0
      "How many events to analyse. By default, all that are left."
      first: Int
    ): Analysis @cost(weight: 30000)
  }

  "What the values of an analysis or of advice count."
  enum Measure {
    "The chance of winning, from 0 to 1."
    CHANCE
    "Solo: the turns that are left, the present one included. Fewer is better."
    TURNS
    "Advice with no seats: the points to expect from the turn."
    POINTS
  }

  "A finished game, split into luck and skill. Values assume the best play from there on."
  type Analysis {
    "What the values count."
    measure: Measure!
    "False if the values are estimates. Say so wherever you show them."
    exact: Boolean!
    "One for each event from the first turn on, but for moves that were undone."
    steps: [AnalysedStep!]! @cost(length: 300)
    "One for each seat."
    seats: [SeatAnalysis!]!
  }

  "What one event did to the outlook."
  type AnalysedStep {
    "The event's version."
    version: Int!
    "For each seat, just after the event."
    values: [Float!]!
    "Whose luck, cost and decision these are. Null for a consequence."
    seat: Int
    "Of a throw: its value less the average over all throws. Above 0 is lucky; solo, it is the turns saved."
    luck: Float
    "What a choice gave up against the best one, or the chance that a seat had as it resigned or ran out of time."
    cost: Float!
    "Null where the seat had no choice."
    decision: Decision
  }

  "A choice of keep, or of roll or bank."
  type Decision {
    "The best first. Keeps that come to the same stand once."
    alternatives: [Alternative!]!
    "The first of the alternatives."
    best: Alternative!
    "The one that was chosen."
    played: Alternative!
    "How much worse than the best it was."
    cost: Float!
    "Null for a good enough choice."
    grade: Grade
    "For a person: the best move, the chance of a bust, what is at risk and what the scores demand."
    why: String!
  }

  "How costly a choice was."
  enum Grade {
    "At least 0.005 in the chance of winning, or 0.05 turns."
    INACCURACY
    "At least 0.02 in the chance of winning, or 0.15 turns."
    MISTAKE
    "At least 0.05 in the chance of winning, or 0.4 turns."
    BLUNDER
  }

  "The mutation that makes a move."
  enum MoveKind {
    "roll"
    ROLL
    "setAside"
    SET_ASIDE
    "bank"
    BANK
  }

  "A legal move and what it is worth."
  type Alternative {
    "Its kind."
    move: MoveKind!
    "Whether it is a ROLL that takes over Turn.piggyback."
    piggyback: Boolean!
    "Null unless it is a SET_ASIDE."
    keep: Keep
    "The faces that the keep takes."
    faces: [String!]!
    "After a keep, the better of ROLL and BANK. Null for other moves, and for a keep that is banked by itself."
    next: MoveKind
    "With the best play afterwards."
    value: Float!
    "For a person, such as: Keep 1, 5 for 150."
    text: String!
  }

  "One seat's totals."
  type SeatAnalysis {
    "Its number."
    seat: Int!
    "The sum over its own throws."
    luck: Float!
    "The sum over its own steps."
    cost: Float!
    "Both, in words for a player."
    text: String!
  }

  "A point in a turn."
  input AdviceInput {
    "An id from Query.presets."
    preset: ID!
    "Changes to the preset."
    houseRules: HouseRulesInput
    "In order of play, from the seat on turn. The first with the target or more began the last turns. Without seats, the aim is the most points in this turn, for a seat that has entered."
    seats: [AdviceSeatInput!]
    "Set aside so far this turn."
    points: Int = 0
    "How many dice are in hand. By default as many as faces, or all."
    dice: Int
    "Cosmic Wimpout: whether the Sun die is among them."
    sunInHand: Boolean = true
    "Cosmic Wimpout: the face of the flash that waits."
    flash: String
    "A throw that waits for a keep, the Sun die's face last. Without it, the choice is roll or bank."
    faces: [String!]
    "The turn has yet to begin, and points and dice are what the last bank left. The choice is a piggyback or a fresh roll."
    piggyback: Boolean
  }

  "A seat in a position."
  input AdviceSeatInput {
    "Its banked total."
    score: Int!
    "Its farkles counted towards a penalty."
    strikes: Int = 0
    "Whether it has banked before. By default, whether score is not 0."
    entered: Boolean
  }

  "What to do."
  type Advice {
    "What the values count."
    measure: Measure!
    "False if the values are estimates. Say so wherever you show them."
    exact: Boolean!
    "The best first."
    alternatives: [Alternative!]!
    "The first of the alternatives."
    best: Alternative!
    "For a person: the best move, the chance of a bust, what is at risk and what the scores demand."
    why: String!
    "The chance that the next throw is a bust, void throws aside: of the dice in hand, or of those that the best move leaves or takes over."
    bustChance: Float!
    "Why a bank is not among the alternatives."
    bankObjection: Objection
  }
`;
