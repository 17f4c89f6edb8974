export { InstallPage } from './install-page.js';
export { keepOffer } from './offer.js';
