export const INBOX_SCHEMA = /* GraphQL */ `
  extend type Query {
    "The caller's latest 100 notices, the newest first. One that is no longer true, such as a turn that has been played, is gone."
    inbox: [Notice!]! @cost(weight: 500, length: 100)
    "The applicationServerKey for a browser's push subscription, in base64url."
    pushKey: String!
  }

  extend type Subscription {
    "Query.inbox: at once, and again whenever it changes."
    inbox: [Notice!]! @cost(weight: 500, length: 100)
  }

  extend type Mutation {
    "Marks up to 100 notices as read, on every device. An id that is no longer in the inbox is passed over. Always true."
    readNotices(ids: [ID!]!): Boolean!
    "Has the caller's notices pushed to this device, in place of any earlier subscription, until it is signed out. Always true."
    subscribeToPush(input: PushSubscriptionInput!): Boolean!
    "Stops the pushes to this device. Always true."
    unsubscribeFromPush: Boolean!
  }

  "What a notice says."
  enum NoticeKind {
    "A seat is kept for you."
    CHALLENGE
    "A seat is kept for you in a rematch."
    REMATCH
    "Your challenge or rematch was accepted."
    ACCEPTED
    "Someone took an open seat in your game."
    JOINED
    "Your challenge or rematch was declined."
    DECLINED
    "Someone else started your game."
    STARTED
    "Your tournament game is ready."
    GAME_READY
    "It is your turn, in a game with other people or a clock. It stays until the turn is over."
    TURN
    "A quarter of your time is left, or a day. Not given for a clock under a minute."
    CLOCK
    "A game with other people is over, or you ran out of time."
    RESULT
  }

  "Something that a player is told about a game."
  type Notice {
    "For readNotices."
    id: ID!
    "What it says. Later releases may add kinds."
    kind: NoticeKind!
    "An ISO 8601 time."
    at: String!
    "True once the player has read it, or has moved in its game."
    read: Boolean!
    "Its game."
    gameId: ID!
    "That game's preset."
    preset: ID!
    "That game's time for a move."
    moveSeconds: Int
    "The name of the other player, if it is about one."
    other: String
    "For a RESULT, whether the player won. Null if the game has no result."
    won: Boolean
  }

  "A browser's PushSubscription."
  input PushSubscriptionInput {
    "It must be at a push service that the operator allows: by default, those of the browser makers."
    endpoint: String!
    "keys.p256dh, in base64url."
    p256dh: String!
    "keys.auth, in base64url."
    auth: String!
    "The page's own origin. A push service is told it as the sender, if it is an https address."
    origin: String
  }
`;
