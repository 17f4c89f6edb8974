import type { Settings } from './platform/offline.js';
import type { Service, ServiceOptions } from './service.js';

export { openKeyring, type Keyring } from './games/offline.js';
export * from './operator/offline.js';
export {
  openStorage,
  readSettings,
  StartupError,
  type Flags,
  type Settings,
  type Storage,
} from './platform/offline.js';
export type { Service, ServiceOptions } from './service.js';

/** Loads Nest and Apollo only now, so that the commands that only open a store start sooner. */
export async function startService(settings: Settings, options: ServiceOptions = {}): Promise<Service> {
  return (await import('./service.js')).startService(settings, options);
}
