export const AUDIT_SCHEMA = /* GraphQL */ `
  extend type Query {
    "The keys whose signatures this server vouches for, the current one first."
    publicKeys: [PublicKey!]!
  }

  extend type Game {
    "Judges the game as the store holds it now. A finished game must be signed by one of publicKeys. head is any event's hash that you kept."
    audit(head: String): Audit! @cost(weight: 30000)
    "The server audits each game a moment after it ends. If that failed, this is the first finding. Otherwise null."
    auditFailure: String @cost(weight: 200)
  }

  "A key that signs finished games."
  type PublicKey {
    "An Ed25519 public key in hex, as rollbook verify --key takes it."
    key: String!
    "True if this server does not sign with it now. Its signatures still hold."
    retired: Boolean!
  }

  "The outcome of one of an audit's checks."
  enum Verdict {
    "Nothing was found."
    PASSED
    "The findings say why."
    FAILED
    "Server dice, before the seed is revealed."
    PENDING
    "The dice check with table dice or a device's; the bots check with no bot."
    NOT_APPLICABLE
    "Dice: the server had lost the seed. Bots: this release lacks a strategy that the record names, or the record breaks off."
    NOT_CHECKED
  }

  "The outcome of a whole audit."
  enum AuditOutcome {
    "The game is over, every check was made, and nothing was found."
    PASSED
    "The findings say why."
    FAILED
    "Nothing was found, but a check could not be made. That is no pass."
    INCOMPLETE
    "Sound so far."
    UNFINISHED
  }

  "One of an audit's checks."
  enum Check {
    "The hashes and the signature."
    CHAIN
    "The moves, their consequences and the refusals."
    RULES
    "The commitment and the throws."
    DICE
    "The choices of the bots."
    BOTS
  }

  "A game, judged again from its record."
  type Audit {
    "All the checks together. Only PASSED is a pass."
    verdict: AuditOutcome!
    "Whether the record holds the game's ending."
    finished: Boolean!
    "Every hash, and the signature."
    chain: Verdict!
    "Every move and its consequences, and every refusal."
    rules: Verdict!
    "The commitment, the numbering of throws, every face, and that no bot supplied entropy."
    dice: Verdict!
    "What is proved about who could choose the throws, in one sentence. Null unless server dice have passed."
    diceProof: String
    "In a game between people with server dice, how the throws stood for each player. Otherwise empty."
    guards: [Guard!]!
    "That each bot chose what its strategy gives for the position, and so did not peek at the dice."
    bots: Verdict!
    "What is wrong, by version: at most 100 for each check. Empty for a sound game."
    findings: [Finding!]!
    "The refused moves that were recorded."
    refusals: [Refusal!]!
    "The public key of a valid signature, trusted or not. Null if there is none."
    signedBy: String
    "The version through which head vouches for the record. Null without head, or if it is not in the chain."
    heldThrough: Int
    "Each rule that was applied or that refused a move."
    ruleCounts: [RuleCount!]!
    "How many turns were stated or corrected as one number. They keep to the rules, but no throw was recorded to check them by."
    stated: Int!
  }

  "How the throws stood for one player, against the operator and all the others together. A roll-off counts as one."
  type Guard {
    "The player's first seat."
    seat: Int!
    "The throws that nobody could choose or foresee."
    fresh: Int!
    "The throws that nobody chose, but that whoever knew the seed could foresee."
    fixed: Int!
    "The throws that could have been picked."
    unproved: Int!
  }

  "One thing that is wrong with a record."
  type Finding {
    "The check that found it."
    check: Check!
    "The event that it is about."
    version: Int!
    "An id from Query.rules."
    rule: ID
    "A sentence for a person. It may quote the record's text."
    message: String!
    "What the record holds. Null if there is nothing to show."
    recorded: JSON
    "What it should hold. Null if there is nothing to show."
    expected: JSON
  }

  "How often one rule came up in a game."
  type RuleCount {
    "An id from Query.rules."
    rule: ID!
    "The events that it decided."
    applied: Int!
    "The recorded refusals that cite it."
    refused: Int!
  }
`;
