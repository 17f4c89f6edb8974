export { TournamentPage } from './tournament-page.js';
export { TournamentsPage } from './tournaments-page.js';
export { BoardPage } from './board/board-page.js';
