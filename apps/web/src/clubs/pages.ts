export { ClubPage } from './club-page.js';
export { ClubsPage } from './clubs-page.js';
