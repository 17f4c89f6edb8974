// Writes the declarations of `rollbook` and `rollbook/client` to dist/types.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';

const OUT = 'dist/types';
const ENTRIES = ['libs/library/src/index.ts', 'libs/library/src/client.ts'];
const SCHEMA_TYPES = 'client/src/graphql-env.d.ts';

/** A user's compiler does not know this repository's aliases. */
const withRelativePaths = (text, file) =>
  text.replace(/(?<=['"])@rollbook\/([\w-]+)(?=['"])/g, (_, lib) =>
    posix.relative(posix.dirname(file), `${OUT}/${lib}/src/index.js`),
  );

rmSync(OUT, { recursive: true, force: true });
const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
const emit = { rootDir: 'libs', outDir: OUT, declaration: true, emitDeclarationOnly: true, noCheck: true };
const { diagnostics } = ts
  .createProgram(ENTRIES, { ...options, ...emit })
  .emit(undefined, (file, text) => ts.sys.writeFile(file, withRelativePaths(text, file)));
if (diagnostics.length > 0) {
  console.error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  process.exit(1);
}

// Its end makes our schema the default of gql.tada, which would clash with a user's own.
const schemaTypes = readFileSync(`libs/${SCHEMA_TYPES}`, 'utf8');
writeFileSync(`${OUT}/${SCHEMA_TYPES}`, schemaTypes.replace(/import \* as gqlTada[^]*/, ''));
