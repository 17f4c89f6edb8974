export { BoardPage, TournamentPage, TournamentsPage } from '../../features/tournaments/index.js';
