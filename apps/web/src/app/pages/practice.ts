export { CardPage, DailyPage, PracticePage } from '../../features/practice/index.js';
