export const UPLOADS_SCHEMA = /* GraphQL */ `
  extend type Mutation {
    "Stores a finished game that was played with no server, once it has passed the audit. It is unlisted, and never rated or ranked. A repeat returns the same game. Over HTTP, the request may be 4,000,000 bytes long."
    uploadGame(input: UploadGameInput!): Game! @cost(rate: "newGames", weight: 2000, large: true)
  }

  "A game from a device."
  input UploadGameInput {
    "The random text that the game's id was made from."
    key: String!
    "The text of its record file, with at most 5,000 events. The caller is its creator. A null name is the caller's own, or a member's."
    record: String!
    "For a score sheet of a club that the caller organises."
    clubId: ID
    "For each seat of a club's sheet, its member or null. Members who have been removed since still count."
    memberIds: [ID]
  }
`;
