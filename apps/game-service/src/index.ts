import type { Settings } from './config/settings.js';
import type { Service, ServiceOptions } from './service.js';

export { readSettings, StartupError, type Flags, type Settings } from './config/settings.js';
export { openKeyring, type Keyring } from './games/keyring.js';
export { migrateStore } from './migrate/migrate-store.js';
export { placeOf, type Place } from './migrate/place.js';
export type { Service, ServiceOptions } from './service.js';
export { openStorage, type Storage } from './storage/storage.js';
export { auditStore, type StoreSummary } from './store-audit/audit-store.js';
export { exportRecord } from './store-audit/export-record.js';
export type { DieTest } from './store-audit/face-counts.js';
export type { GameVerdict } from './store-audit/game-verdict.js';

/** Loads Nest and Apollo only now, so that the commands that only open a store start sooner. */
export async function startService(settings: Settings, options: ServiceOptions = {}): Promise<Service> {
  return (await import('./service.js')).startService(settings, options);
}
