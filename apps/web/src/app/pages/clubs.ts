export { ClubPage, ClubsPage } from '../../features/clubs/index.js';
export { ImportPage } from '../../features/imports/index.js';
