import { lazyPages } from '../../ui/lazy-page.js';

/** Only an organiser needs it, so it loads apart from the club's page. */
export const RosterImport = lazyPages(() => import('./roster/roster-import.js'))(
  (script) => script.RosterImport,
);
