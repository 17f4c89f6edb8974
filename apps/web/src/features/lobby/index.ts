export { GameCards } from './game-card.js';
export { GameList } from './game-list.js';
export { CARD, LISTING, fetchUnfinished, type Listing } from './listings.js';
export { LobbyPage } from './lobby-page.js';
export { TOTALS, useLaterTotals, type Totals } from './use-later-totals.js';
export { sitsAt, useGamesNews, useLobbyNews } from './use-news.js';
