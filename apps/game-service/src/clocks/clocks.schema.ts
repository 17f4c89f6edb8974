export const CLOCKS_SCHEMA = /* GraphQL */ `
  extend type Query {
    "The time by which deadlines are judged, in ISO 8601. Count down from it, since a device's own may be wrong."
    serverTime: String!
  }

  extend type Game {
    "Turn.deadline of the present turn, with any time that is owed for an outage and is not yet in a ClockExtended event."
    deadline: String @cost(weight: 200)
  }
`;
