export * from './notifier.js';
export * from './event-store.js';
export * from './eventstoredb/open.js';
export * from './postgres/postgres.js';
export * from './sql/database.js';
export * from './sql/insert-copies.js';
export * from './sql/sql-event-store.js';
export * from './sqlite/sqlite.js';
