import { lazyPages } from '../../ui/lazy-page.js';

// Only an organiser needs these, so each loads apart from the club's page.
export const RosterImport = lazyPages(() => import('./roster/roster-import.js'))(
  (script) => script.RosterImport,
);
export const ImportPage = lazyPages(() => import('./results/import-page.js'))((script) => script.ImportPage);
