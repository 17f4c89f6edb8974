/** The libraries that each library may import. */
const MAY_IMPORT = {
  messages: [],
  rules: ['messages'],
  'fair-dice': [],
  game: ['messages', 'rules', 'fair-dice'],
  record: ['messages', 'game', 'rules', 'fair-dice'],
  strategy: ['messages', 'game', 'rules', 'fair-dice'],
  tables: ['strategy'],
  client: ['messages', 'record', 'game', 'rules', 'fair-dice'],
  library: ['messages', 'client', 'record', 'strategy', 'game', 'rules', 'fair-dice'],
  'event-store': [],
  'read-models': ['event-store', 'game', 'rules'],
};
const PURE = '^libs/(messages|rules|game|fair-dice|record|strategy)/';

const SERVICE = '^apps/game-service/src';
const IN_A_MODULE = `${SERVICE}/([^/]+)/`;

const WEB = '^apps/web/src';

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    forbid('no-cycles-in-strategy', { path: '^libs/strategy/' }, { circular: true }),
    forbid('source-imports-no-tests', {}, { path: '^test/' }),
    ...Object.entries(MAY_IMPORT).map(([lib, allowed]) =>
      forbid(
        `${lib}-imports-downwards`,
        { path: `^libs/${lib}/` },
        { path: '^(apps|libs)/', pathNot: `^libs/(${[lib, ...allowed].join('|')})/` },
      ),
    ),
    forbid('pure-libraries-do-no-io', { path: PURE }, { dependencyTypes: ['core'] }),
    forbid(
      'pure-libraries-use-pure-packages',
      { path: PURE },
      {
        path: 'node_modules/',
        pathNot: 'node_modules/(@noble|canonicalize|intl-messageformat|lru-cache|zod)/',
      },
    ),
    forbid('client-runs-in-a-browser', { path: '^libs/client/' }, { dependencyTypes: ['core'] }),
    forbid('the-library-runs-in-a-browser', { path: '^libs/library/' }, { dependencyTypes: ['core'] }),
    forbid(
      'web-is-a-client',
      { path: '^apps/web/' },
      { path: '^(apps/(cli|game-service)|libs/(event-store|read-models|tables/src))/' },
    ),
    forbid('the-web-app-has-four-floors', { path: `${WEB}/(?!(app|features|ui|api)/)` }, {}),
    ...['features', 'ui', 'api'].map((floor, index, floors) =>
      forbid(
        `web-${floor}-imports-downwards`,
        { path: `${WEB}/${floor}/` },
        { path: `${WEB}/(?!(${floors.slice(index).join('|')})/)` },
      ),
    ),
    forbid(
      'features-are-reached-by-their-index',
      { path: `${WEB}/(app|features/[^/]+)/` },
      { path: `${WEB}/features/`, pathNot: [`${WEB}/$1/`, `${WEB}/features/[^/]+/index\\.ts$`] },
    ),
    // By folder, since two features can need each other with no circle of files.
    {
      ...forbid('no-cycles-between-features', { path: `${WEB}/features/[^/]+$` }, { circular: true }),
      scope: 'folder',
    },
    forbid('service-imports-no-app', { path: '^apps/game-service/' }, { path: '^apps/(cli|web)/' }),
    forbid(
      'apps-use-the-service-by-its-index',
      { path: '^apps/cli/' },
      { path: `${SERVICE}/(?!index\\.ts)` },
    ),
    forbid(
      'modules-are-reached-by-their-index',
      { path: IN_A_MODULE },
      { path: `${SERVICE}/`, pathNot: [`${SERVICE}/$1/`, `${SERVICE}/[^/]+/(index|offline)\\.ts$`] },
    ),
    forbid(
      'the-root-uses-modules-by-their-index',
      { path: `${SERVICE}/[^/]+$` },
      { path: `${SERVICE}/[^/]+/(?!(index|offline)\\.ts$)` },
    ),
    // Types count here, so that no two modules need each other.
    forbid('no-cycles-between-modules', { path: `${SERVICE}/` }, { circular: true, via: '/index\\.ts$' }),
    forbid(
      'the-platform-knows-no-game',
      { path: `${SERVICE}/platform/` },
      {
        path: '^(apps|libs)/',
        pathNot: [`${SERVICE}/platform/`, '^libs/(event-store|read-models|messages)/'],
      },
    ),
    forbid(
      'only-resolvers-know-graphql',
      { path: IN_A_MODULE, pathNot: [`${SERVICE}/platform/`, '\\.resolver\\.ts$'] },
      { path: 'node_modules/(graphql|graphql-ws|@apollo|@nestjs/(graphql|apollo))/' },
    ),
    // The commands that only open a store start in half the time without it.
    forbid(
      'offline-code-loads-no-nest',
      { path: `${SERVICE}/[^/]+/offline\\.ts$` },
      { path: 'node_modules/@nestjs/', reachable: true },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.spec\\.ts$' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
