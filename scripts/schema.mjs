// Writes schema.graphql, and the clients' types for it, from the service's type definitions.
// With --check, fails if either is out of date.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { minifyIntrospection, outputIntrospectionFile } from 'gql.tada/internal';
import { buildSchema, introspectionFromSchema, printSchema } from 'graphql';
import { runnerImport } from 'vite';

// From the source, since the build needs the clients' types to be current.
const SOURCE = './apps/game-service/src';
const load = async (file) => (await runnerImport(`${SOURCE}/${file}`)).module;
const { ROOT_SCHEMA, publicSchema } = await load('platform/graphql/root.schema.ts');
const features = readdirSync(SOURCE, { recursive: true }).filter(
  (file) => file.endsWith('.schema.ts') && !file.startsWith('platform'),
);
const parts = (await Promise.all(features.sort().map(load))).flatMap(Object.values);
const schema = publicSchema(buildSchema([ROOT_SCHEMA, ...parts].join('\n')));

const files = {
  'schema.graphql': `${printSchema(schema)}\n`,
  'libs/client/src/graphql-env.d.ts': outputIntrospectionFile(
    minifyIntrospection(introspectionFromSchema(schema)),
    { fileType: '.d.ts', shouldPreprocess: true },
  ),
};

for (const [path, text] of Object.entries(files)) {
  if (!process.argv.includes('--check')) {
    writeFileSync(path, text);
  } else if (readFileSync(path, 'utf8') !== text) {
    console.error(`${path} is out of date. Run: npm run schema`);
    process.exitCode = 1;
  }
}
