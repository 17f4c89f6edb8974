/** What one request or connection may ask. docs/operators/limits.md states each. */
export const LIMITS = {
  /** Of an HTTP body or a WebSocket message. */
  requestBytes: 100_000,
  /** Of a player's HTTP body for a mutation that is marked `large`. */
  uploadBytes: 4_000_000,
  tokens: 2000,
  /** Locating an error takes time in proportion to the lines before it. */
  lines: 2000,
  depth: 20,
  aliases: 100,
  /** An alias is sent back for each item of a list. */
  aliasLength: 100,
  /** With fragments written out. */
  fields: 1000,
  /** Of one field in one place. Validation compares every pair of them. */
  repeats: 30,
  cost: 1_000_000,
  page: 100,
  frames: 5000,
  logPage: 1000,
  eventsRead: 200_000,
  /** A player's mutation that costs no more than this is not counted as cost. */
  costOfMove: 2000,
  /** The largest charge that a player's reserve will pay. It is too small for an audit or an analysis. */
  costFromReserve: 25_000,
  openGames: 100,
  /** Reopening a game copies its events in one append. */
  eventsReopened: 5000,
  /** An upload is one append too. */
  eventsUploaded: 5000,
  devices: 20,
  entrants: 256,
  /** The largest `skip` on a board. */
  skip: 100_000,
  /** The events of the whole log that one page of the public log looks through. */
  eventsScanned: 20_000,
  /** Removed ones included. */
  members: 500,
  organisers: 20,
  seasons: 200,
  /** Those taken back included. */
  imports: 200,
  /** In one import, and in all of a club's that stand. */
  importedGames: 20_000,
  /** The seats of a club's games that one history or download goes through. */
  results: 100_000,
  connectionsOfAddress: 2500,
  /** Allowed on top of the address's limit. */
  connectionsOfPlayer: 20,
  operationsOfSocket: 100,
  /** Of each reserve of memory for subscriptions. That is about 20 of them. */
  reserveBytesOfPlayer: 500_000,
  unsentBytes: 16_000_000,
  pongMs: 15_000,
} as const;

/** Each allows `points` in `duration` seconds. */
export const RATES = {
  /** Enough for the largest tournament's entrants, and as many guests, on one hall's network. */
  signUps: { points: 600, duration: 3600, of: 'sign-ups an hour from one network address' },
  /** A hall fills once, and a flood goes on. */
  signUpsOfDay: { points: 1500, duration: 86_400, of: 'sign-ups a day from one network address' },
  /** Enough for such a hall to sign in. A code has 100 random bits, so no rate like this lets one be guessed. */
  codes: { points: 600, duration: 600, of: 'codes tried in 10 minutes from one network address' },
  newGames: { points: 60, duration: 60, of: 'new games a minute for one player' },
  newClubs: { points: 20, duration: 3600, of: 'new clubs an hour for one player' },
  newTournaments: { points: 20, duration: 3600, of: 'new tournaments an hour for one player' },
  statedGames: {
    points: 25_000,
    duration: 86_400,
    of: 'games entered or imported a day from one network address',
  },
  uploadedEvents: {
    points: 250_000,
    duration: 86_400,
    of: 'events uploaded a day from one network address',
  },
  moves: { points: 1000, duration: 10, of: 'moves and other changes in 10 seconds by one player' },
  cost: {
    points: 20_000_000,
    duration: 60,
    of: 'units of cost a minute: too much has been asked from this network address',
  },
  /** For a player whose address has spent its `cost`. */
  reserve: { points: 2_000_000, duration: 60, of: 'units of cost a minute for one player' },
} as const;

/** Counted against the rate of cost once a game's length is known. */
export const COST_OF_AN_EVENT = { showing: 20, judging: 300 } as const;

/** What a query costs when its result was made for someone else. */
export const COST_OF_SHARING = { request: 200, charactersInAUnit: 250 } as const;

export const figure = (amount: number): string => amount.toLocaleString('en-US');
