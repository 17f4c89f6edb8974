export { EndGame } from './end-game.js';
export { OwnGames } from './own-games.js';
