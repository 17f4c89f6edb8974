import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Tables } from '@rollbook/strategy';

export interface TableOptions {
  /** The address of a copy of the package's `libs/tables/data` folder, for a bundler that does not ship it. */
  readonly tables?: string | URL;
}

/**
 * How each table's SHA-256 begins. A web server may answer a wrong address with its home page, and an audit
 * by those bytes would accuse an honest bot.
 */
const DIGESTS: Readonly<Record<string, string>> = {
  'farkle-classic.duel': 'ec1698e68284ab90',
  'farkle-facebook.duel': '75b4bbfec542cadc',
  'farkle-five-dice.duel': '5878d268a291c6e0',
  'farkle-high-roller.solo': '18961030ec0cd618',
  'farkle-minimal.duel': '429cf7d12b37a789',
  'farkle-roller.solo': '882452dc39468cd4',
  'farkle-rookie.duel': '9282950384d6f560',
  'farkle-rookie.solo': '80f967483bb7b2e4',
  'farkle-tavern.duel': 'b37a7839172024a3',
  'wimpout-300.duel': '79cfdd0316faafd6',
  'wimpout-500.duel': 'c8e3caba97f08a8c',
  'wimpout-official.duel': '56e51e182120da7e',
  'wimpout-strict.duel': 'df98095208ea0733',
};

const loaded = new Map<string, Float32Array>();

function addressOf(name: string, { tables }: TableOptions): string | URL {
  if (tables !== undefined) return `${String(tables).replace(/\/$/, '')}/${name}.f32`;
  // As seen from `dist`, and in the form by which bundlers find assets.
  return new URL(`../../../../libs/tables/data/${name}.f32`, import.meta.url);
}

async function read(address: string | URL): Promise<Uint8Array<ArrayBuffer>> {
  // Not an import, which a bundler for the browser would try to follow.
  const fs = globalThis.process?.getBuiltinModule?.('node:fs/promises');
  if (fs && String(address).startsWith('file:')) return new Uint8Array(await fs.readFile(new URL(address)));
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${String(address)} answers with status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Reads a solved table, once: from the package in Node.js, and by `fetch` in a browser. */
export async function loadTable(name: string, options: TableOptions): Promise<Tables> {
  try {
    if (!loaded.has(name)) {
      const bytes = await read(addressOf(name, options));
      if (!bytesToHex(sha256(bytes)).startsWith(DIGESTS[name]!))
        throw new Error('the file is not that table');
      loaded.set(name, new Float32Array(bytes.buffer));
    }
  } catch (cause) {
    const advice = "Serve the package's libs/tables/data folder, and give its address as the tables option.";
    throw new Error(`Cannot load the solved table ${name}: ${(cause as Error).message}. ${advice}`, {
      cause,
    });
  }
  return (wanted) => loaded.get(wanted)!;
}
