export { CardPage } from './card-page.js';
export { DailyCard } from './daily/daily-card.js';
export { DailyPage } from './daily/daily-page.js';
export { PracticePage } from './practice-page.js';
