import type { Credentials } from '@eventstore/db-client';

export interface Address {
  /** Without the credentials, since the client prints this string in its warnings and errors. */
  readonly connectionString: string;
  readonly credentials: Credentials;
}

const SHAPE =
  /^(?:esdb|kurrentdb)(?<discover>\+discover)?:\/\/(?:(?<user>.*)@)?(?<hosts>[\w.:,-]+)\/?(?:\?(?<query>.*))?$/;

/** Each of our attempts starts a search for the leader, so one search must be short. The URL may override it. */
const DEFAULTS = 'gossipTimeout=1&maxDiscoverAttempts=3';

/** An append needs some credentials to avoid BatchAppend. With `tls=false` they are never sent. */
const UNUSED: Credentials = { username: 'unused', password: 'unused' };

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** No error quotes the URL, which may hold a password. */
export function parseAddress(url: string): Address {
  const { discover = '', user, hosts, query = '' } = SHAPE.exec(url.trim())?.groups ?? {};
  if (!hosts)
    throw new Error('The URL must look like esdb://user:password@host:2113 or esdb://host:2113?tls=false.');
  const options = query.split('&').filter(Boolean);
  if (!user && !options.some((option) => /^tls=false$/i.test(option)))
    throw new Error('The URL needs user:password@ for a secured server, or ?tls=false for an insecure one.');
  const [username = '', ...password] = user?.split(':') ?? [];
  return {
    // The client is older than the name KurrentDB.
    connectionString: `esdb${discover}://${hosts}?${[DEFAULTS, ...options].join('&')}`,
    credentials: user ? { username: decoded(username), password: decoded(password.join(':')) } : UNUSED,
  };
}
