export { ClubPage } from './club-page.js';
export { ClubsPage } from './clubs-page.js';
export type { Club } from './documents.js';
export { readClub } from './read-club.js';
