// Writes schema.graphql, the clients' types for it, and the manual's lists of house rules, from the source.
// With --check, fails if one is out of date.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { minifyIntrospection, preprocessIntrospection } from 'gql.tada/internal';
import { buildSchema, introspectionFromSchema, printSchema } from 'graphql';
import { runnerImport } from 'vite';
import { withOptionTables } from './option-tables.mjs';

// From the source, since the build needs the clients' types to be current.
const SOURCE = './apps/game-service/src';
const source = async (path) => (await runnerImport(path, { resolve: { tsconfigPaths: true } })).module;
const load = (file) => source(`${SOURCE}/${file}`);
const { ROOT_SCHEMA, publicSchema } = await load('platform/graphql/root.schema.ts');
const features = readdirSync(SOURCE, { recursive: true }).filter(
  (file) => file.endsWith('.schema.ts') && !file.startsWith('platform'),
);
const parts = (await Promise.all(features.sort().map(load))).flatMap(Object.values);
const schema = publicSchema(buildSchema([ROOT_SCHEMA, ...parts].join('\n')));

// Not gql.tada's whole output file, which would make this schema the default in a user's own project too.
const types = preprocessIntrospection(minifyIntrospection(introspectionFromSchema(schema)));

const MANUAL = 'docs/players/house-rules.md';
const files = {
  [MANUAL]: await withOptionTables(
    MANUAL,
    await source('./libs/rules/src/index.ts'),
    (await source('./libs/messages/src/index.ts')).english,
  ),
  'schema.graphql': `${printSchema(schema)}\n`,
  'libs/client/src/graphql-env.d.ts': `// Written by \`npm run schema\`.\nexport type introspection = ${types};\n`,
};

for (const [path, text] of Object.entries(files)) {
  if (!process.argv.includes('--check')) {
    writeFileSync(path, text);
  } else if (readFileSync(path, 'utf8') !== text) {
    console.error(`${path} is out of date. Run: npm run schema`);
    process.exitCode = 1;
  }
}
