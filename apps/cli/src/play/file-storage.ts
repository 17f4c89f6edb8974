import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { KeyValueStore } from '@rollbook/client';

/** A private file for each key, so that two terminals in different games never overwrite each other. */
export class FileStorage implements KeyValueStore {
  constructor(readonly folder: string) {
    // Made at once, so that a folder that cannot be written shows before a token depends on it.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  }

  getItem(key: string): string | null {
    try {
      return readFileSync(this.fileOf(key), 'utf8');
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
      throw error;
    }
  }

  setItem(key: string, value: string): void {
    const draft = `${this.fileOf(key)}.${process.pid}`;
    writeFileSync(draft, value, { mode: 0o600, flush: true });
    renameSync(draft, this.fileOf(key));
  }

  removeItem(key: string): void {
    rmSync(this.fileOf(key), { force: true });
  }

  fileOf(key: string): string {
    return join(this.folder, encodeURIComponent(key));
  }
}
