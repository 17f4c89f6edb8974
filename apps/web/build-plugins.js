import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

/** Vite bundles a worker apart, with its own copy of the engine. As a chunk of the app, it shares the page's. */
export const workerAsChunk = {
  name: 'worker-as-chunk',
  apply: 'build',
  enforce: 'pre',
  load(id) {
    if (!/\/(examiner\/|tutor\.)worker\.ts\?worker&url$/.test(id)) return null;
    return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'chunk', id: id.split('?')[0] })}`;
  },
};

/** Brotli's best takes seconds for each megabyte, so large files get a quicker one. */
const LARGE_BYTES = 400_000;

/** Writes each file compressed too, so that the server never has to. */
export const compress = {
  name: 'compress',
  async writeBundle({ dir }, bundle) {
    const write = async (name) => {
      const bytes = readFileSync(join(dir, name));
      const params = { [constants.BROTLI_PARAM_QUALITY]: bytes.length > LARGE_BYTES ? 5 : 11 };
      writeFileSync(join(dir, `${name}.br`), await promisify(brotliCompress)(bytes, { params }));
      writeFileSync(
        join(dir, `${name}.gz`),
        await promisify(gzip)(bytes, { level: bytes.length > LARGE_BYTES ? 6 : 9 }),
      );
    };
    await Promise.all(Object.keys(bundle).map(write));
  },
};

/** GraphiQL, and the reader of spreadsheets, are large and of no use without a server. A page stores its own language. */
const ONLINE_ONLY = /\.(br|gz)$|graphiql|service-worker|\/reader\/|\/language-/;

/** What a device stores of the built app, as Workbox takes it. A file in assets has its revision in its name. */
export function appFiles(dir) {
  return readdirSync(dir, { recursive: true })
    .map((name) => name.replaceAll('\\', '/'))
    .filter((name) => name.includes('.') && !ONLINE_ONLY.test(name))
    .sort()
    .map((name) => ({
      url: `/${name}`,
      revision: name.startsWith('assets/')
        ? null
        : createHash('sha256')
            .update(readFileSync(join(dir, name)))
            .digest('hex')
            .slice(0, 16),
    }));
}
