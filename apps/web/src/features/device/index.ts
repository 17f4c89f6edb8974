export { DeviceActions } from './device-actions.js';
export { DeviceGames, useDeviceGames } from './device-games.js';
export { listingOf } from './device-listing.js';
