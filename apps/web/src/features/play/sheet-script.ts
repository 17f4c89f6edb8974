export { ScoreSheet } from '../scoresheet/index.js';
