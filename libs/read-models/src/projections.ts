import { GAMES } from './games/games-projection.js';
import { NOTICES } from './notices/notices-projection.js';
import { PLAYERS } from './players.js';
import { RATINGS } from './ratings/ratings-projection.js';
import { CLUBS } from './results/club-people.js';
import { RESULTS } from './results/results-projection.js';
import { SCORES } from './scores/scores-projection.js';
import { TOURNAMENTS } from './tournaments.js';

export * from './games/games-projection.js';
export * from './notices/notices-projection.js';
export * from './players.js';
export * from './ratings/ratings-projection.js';
export * from './results/club-people.js';
export * from './results/results-projection.js';
export * from './scores/scores-projection.js';
export * from './tournaments.js';

/** Every projection, in the order in which audits report them. */
export const PROJECTIONS = [GAMES, SCORES, RESULTS, CLUBS, PLAYERS, RATINGS, TOURNAMENTS, NOTICES];
