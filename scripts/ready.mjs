// Installs and builds whatever is missing or stale.
import { ensureAll } from './steps.mjs';

await ensureAll('packages');
await ensureAll('install', 'server', 'web');
