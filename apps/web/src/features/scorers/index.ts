export { HandOver } from './hand-over.js';
export { KeptSheets } from './kept-sheets.js';
export { NextAtTable, useOwnTable } from './next-at-table.js';
export { ScorePage } from './score-page.js';
export { ScoredHere } from './scored-here.js';
export { ScorerDismissed } from './scorer-dismissed.js';
export { TableCards } from './table-cards.js';
