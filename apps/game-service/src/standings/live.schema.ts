export const LIVE_SCHEMA = /* GraphQL */ `
  extend type Query {
    "Needs a token."
    waitingForMe: Waiting! @cost(weight: 2000)
  }

  extend type Subscription {
    "Query.waitingForMe: at once, and again whenever a turn or a challenge comes or goes."
    waitingForMe: Waiting! @cost(weight: 2000)
    "Each listed game as it is made, gains or loses a player, starts or ends. Changes that come together may give one answer."
    lobby: Game!
  }

  extend type Game {
    "The winner's line on the board of highScores on which this game counted, as it stands now. Null if it counted on none."
    highScore: HighScore @cost(weight: 1000)
  }

  "The games that wait for the caller."
  type Waiting {
    "Those in which it is their turn."
    turns: [Game!]!
    "Those in which a seat is kept for them. Accept with joinGame, or declineChallenge."
    challenges: [Game!]!
  }
`;
