import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { EVENTSTORE_URL, hasSeveralHosts, ONE_HOST, StartupError } from '../../platform/offline.js';

/** Where a log is kept. */
export interface Place {
  readonly setting: 'data' | 'databaseUrl' | 'eventstoreUrl';
  /** The folder or the URL. It may hold a password. */
  readonly address: string;
  /** Safe to print, and the same for the usual spellings of one store. */
  readonly name: string;
}

// URL cannot read EventStoreDB's lists of hosts. Everything up to the last @ may be a password.
const PARTS = /^[a-z+]+:\/\/(?:.*@)?([^/?#]*)\/?([^?#]*)\??(.*)$/is;

function hostOf(host: string, usualPort: string): string {
  const plain = host.toLowerCase().replace(/^(localhost|\[::1\]|)(?=:|$)/, '127.0.0.1');
  return /:\d+$/.test(plain) ? plain : `${plain}:${usualPort}`;
}

/** `label` is the flag or variable that gave the text, which is never repeated in an error. */
export function placeOf(text: string, label: string): Place {
  const address = text.trim();
  const [, hosts = '', database = '', query] = PARTS.exec(address) ?? [];
  if (/^postgres(ql)?:\/\//i.test(address)) {
    // Otherwise part of the password would be taken for the host, and shown when that cannot be reached.
    if (/:\/\/.*[/?#].*@/s.test(address))
      throw new StartupError(`In ${label}, percent-encode any / ? # or @ in the user's name and password.`);
    if (hasSeveralHosts(address)) throw new StartupError(`${label} ${ONE_HOST}.`);
    const options = new URLSearchParams(query);
    const host = hostOf(options.get('host') ?? hosts, options.get('port') ?? '5432');
    return { setting: 'databaseUrl', address, name: `PostgreSQL at ${host}/${database}` };
  }
  if (EVENTSTORE_URL.test(address.toLowerCase())) {
    const nodes = hosts.split(',').map((host) => hostOf(host, '2113'));
    return { setting: 'eventstoreUrl', address, name: `EventStoreDB at ${nodes.sort().join(',')}` };
  }
  // A mistyped URL must not become a folder that is named after its password.
  if (address === '' || /^[a-z][a-z\d+]+:|:\/\/|:[^\\/]*@|password=/i.test(address))
    throw new StartupError(
      `${label} must be a data folder, a postgres:// URL or an esdb:// or kurrentdb:// URL.`,
    );
  const folder = existsSync(address) ? realpathSync(address) : resolve(address);
  return { setting: 'data', address: folder, name: `the folder ${folder}` };
}
