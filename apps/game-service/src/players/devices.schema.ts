const CODE_ARGUMENTS = `
      "Case, spaces and hyphens make no difference. A wrong one is UNAUTHENTICATED."
      code: String!
      "As for replaceToken. A repeat with the same code and secret then gives the same token, so a lost answer loses nothing."
      secret: String
      "For the list of devices, such as: Firefox on Android."
      deviceName: String
`;

export const DEVICES_SCHEMA = /* GraphQL */ `
  extend type Query {
    "What only the caller may know of their player. Null without a token."
    account: Account
  }

  extend type Mutation {
    "Shown once, and good for one use. It replaces any earlier code."
    createRecoveryCode: String!
    "Needs no token. Revokes the player's other tokens, and uses up the code."
    recover(${CODE_ARGUMENTS}): Session! @cost(rate: "codes", perAddress: true)
    "A code with which one more device can signIn within 10 minutes. It replaces any earlier one."
    createDeviceCode: String!
    "Needs no token. Gives this device a token of its own, and uses up the code."
    signIn(${CODE_ARGUMENTS}): Session! @cost(rate: "codes", perAddress: true)
    "Revokes that device's token. The last one can go only if there is a recovery code."
    signOutDevice(id: ID!): Account!
  }

  "The caller's ways in."
  type Account {
    "One for each token that works, the oldest first."
    devices: [Device!]!
    "Whether there is a recovery code that has not been used."
    hasRecoveryCode: Boolean!
    "If so, every mutation but deleteAccount is FORBIDDEN."
    banned: Boolean!
  }

  "A browser, terminal or program that holds one of a player's tokens."
  type Device {
    "For signOutDevice."
    id: ID!
    "Null if it gave none."
    name: String
    "An ISO 8601 time."
    addedAt: String!
    "Whether it is the one that asks."
    current: Boolean!
  }
`;
