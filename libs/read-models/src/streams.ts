/** Stream names are part of the stored format. The part before the hyphen is EventStoreDB's category. */
export const streams = {
  game: (gameId: string): string => `game-${gameId}`,
  refusals: (gameId: string): string => `refusals-${gameId}`,
  links: (gameId: string): string => `links-${gameId}`,
  names: (gameId: string): string => `names-${gameId}`,
  scorers: (ownerId: string): string => `scorers-${ownerId}`,
  code: (hash: string): string => `code-${hash}`,
  club: (clubId: string): string => `club-${clubId}`,
  import: (importId: string): string => `import-${importId}`,
  player: (playerId: string): string => `player-${playerId}`,
  inbox: (playerId: string): string => `inbox-${playerId}`,
  tournament: (tournamentId: string): string => `tournament-${tournamentId}`,
  accuracy: (gameId: string): string => `accuracy-${gameId}`,
  audit: (gameId: string): string => `audit-${gameId}`,
  erasure: (ownerId: string): string => `erasure-${ownerId}`,
};

/** The id in the name of a stream of this kind, or null for any other stream. */
export function idIn(stream: string, kind: keyof typeof streams): string | null {
  const prefix = streams[kind]('');
  return stream.startsWith(prefix) ? stream.slice(prefix.length) : null;
}

/** The game whose events a stream holds, or null for any other stream. */
export const gameIdOf = (stream: string): string | null => idIn(stream, 'game');
