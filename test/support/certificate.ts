import { execFileSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from './needs.js';

export const OPENSSL = findProgram('openssl');

/** The paths of two PEM files. */
export interface Certificate {
  cert: string;
  key: string;
}

/** Makes a certificate under `folder` for `names`, such as `IP:127.0.0.1,DNS:localhost`. */
export function selfSigned(folder: string, names: string): Certificate {
  const own = mkdtempSync(join(folder, 'tls-'));
  const [cert, key] = [join(own, 'cert.pem'), join(own, 'key.pem')];
  const request = 'req -x509 -nodes -days 2 -subj /CN=test -newkey ec -pkeyopt ec_paramgen_curve:P-256';
  const flags = ['-addext', `subjectAltName=${names}`, '-out', cert, '-keyout', key];
  execFileSync(OPENSSL!, [...request.split(' '), ...flags], { stdio: 'pipe' });
  return { cert, key };
}
