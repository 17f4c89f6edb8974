import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { ROOT } from './support/server.js';

const read = (file: string) => readFileSync(join(ROOT, file), 'utf8');

// npm pack passes over a missing file in silence.
test('.dockerignore lets in everything that the package ships and the build does not make', () => {
  const shipped = JSON.parse(read('package.json')).files.filter((path) => !/^(!|dist\b)/.test(path));
  const allowed = read('.dockerignore').split('\n');
  expect(shipped.filter((path) => !allowed.includes(`!${path.split('/')[0]}`))).toEqual([]);
});

describe('the lock', () => {
  const { packages } = JSON.parse(read('package-lock.json')) as {
    packages: Record<string, { version: string; libc?: string[]; hasInstallScript?: true }>;
  };

  // "npm update" on a later Node.js moves it.
  test('holds the better-sqlite3 that runs on Node.js 20', () => {
    expect(packages['node_modules/better-sqlite3']!.version).toMatch(/^12\./);
  });

  // npm 10 drops these when it writes the lock.
  test('says which C library each Linux binary needs', () => {
    const binaries = Object.keys(packages).filter((path) => /-linux-x64-(gnu|glibc|musl)$/.test(path));
    expect(binaries).not.toEqual([]);
    expect(binaries.filter((path) => !packages[path]!.libc)).toEqual([]);
  });

  test('has no install script that "allowScripts" neither allows nor denies', () => {
    const scripted = Object.keys(packages)
      .filter((path) => packages[path]!.hasInstallScript)
      .map((path) => path.split('node_modules/').at(-1));
    expect(new Set(scripted)).toEqual(new Set(Object.keys(JSON.parse(read('package.json')).allowScripts)));
  });
});
