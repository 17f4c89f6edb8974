export const LAN_SCHEMA = /* GraphQL */ `
  extend type Query {
    "Where others on the local network reach this server, for links that you give them. Null unless it runs with --lan."
    lanUrl: String
  }
`;
