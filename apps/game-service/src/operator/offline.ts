export { auditSelection, auditStore, type StoreSummary } from './audit/audit-store.js';
export type { DieTest } from './audit/face-counts.js';
export type { LuckTotal, PlayerReport } from './audit/player-tally.js';
export type { GameVerdict } from './audit/verdicts.js';
export { backUp } from './backup.js';
export { exportRecord } from './export-record.js';
export * from './listings.js';
export { migrateStore } from './migrate/migrate-store.js';
export { placeOf, type Place } from './migrate/place.js';
