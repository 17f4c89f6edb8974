export { ScorePage, TableCards } from '../../features/scorers/index.js';
