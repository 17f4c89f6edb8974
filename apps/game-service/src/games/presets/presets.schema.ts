export const PRESETS_SCHEMA = /* GraphQL */ `
  extend type Query {
    "Every named rule set. A released preset never changes."
    presets: [Preset!]! @cost(length: 12)
    "How to play, in plain paragraphs, under exactly these rules."
    description(
      "An id from Query.presets."
      preset: ID!
      "Changes to the preset."
      houseRules: HouseRulesInput
      "Whether the game has one seat."
      solo: Boolean = false
    ): String! @cost(weight: 2000)
    "Every rule that can be applied or cited."
    rules: [Rule!]! @cost(length: 40)
  }

  "A named rule set."
  type Preset {
    "Such as farkle-rookie or wimpout-300."
    id: ID!
    "For people."
    name: String!
    "Which game it is: farkle or wimpout."
    game: ID!
    "One line on what sets this preset apart."
    summary: String!
    "How the game is played under these rules, by two or more, in plain paragraphs."
    description: String!
    "The preset's options, named as in HouseRulesInput."
    rules: JSON!
    "What scores under these rules."
    scoring: [ScoringRow!]!
  }

  "One line of a scoring table."
  type ScoringRow {
    "Such as: Three pairs."
    combination: String!
    "A number, or a few words."
    worth: String!
  }

  "An entry in the rule catalogue."
  type Rule {
    "Such as wimpout.futtless."
    id: ID!
    "The players' name for it."
    name: String!
    "What it says."
    text: String!
  }
`;
