const NO_TLS = 'The server does not support SSL connections';

/** The last value, which is the one that pg takes. */
const optionOf = (url: string, name: string): string | undefined =>
  new URLSearchParams(/\?([^#]*)/.exec(url)?.[1]).getAll(name).at(-1) || undefined;

const withOptions = (url: string, options: string): string =>
  url.replace(/(#.*)?$/s, `${url.split('#')[0]!.includes('?') ? '&' : '?'}${options}`);

const isSocket = (url: string): boolean =>
  optionOf(url, 'host')?.startsWith('/') ?? /^\w+:\/\/([^/?#]*@)?%2f[^/?#@]*([/?#]|$)/i.test(url);

/** The URLs to try in turn, so that pg does what PostgreSQL's manual says of `sslmode`. */
function spellings(url: string): [string, string?] {
  const option = (name: string): string | undefined => optionOf(url, name);
  const as = (mode: string): string => withOptions(url, `uselibpqcompat=true&sslmode=${mode}`);
  // As in pg, a URL that says anything about TLS overrules the variable.
  const silent = !['ssl', 'sslrootcert', 'sslcert', 'sslkey'].some(option);
  const mode = option('sslmode') ?? (silent ? process.env.PGSSLMODE : undefined);
  if (option('sslrootcert') === 'system') return [as('verify-full&sslrootcert=')];
  if (mode && isSocket(url)) return [as('disable')];
  const insists = /^(true|1)$/.test(option('ssl') ?? '') || option('sslnegotiation') === 'direct';
  switch (mode) {
    case 'allow':
      return insists ? [as('require')] : [as('disable'), as('require')];
    case 'prefer':
      return insists ? [as('require')] : [as('require'), as('disable')];
    case 'require':
      return [as('require')];
    case 'verify-ca':
      // Anyone can get a certificate from a public authority, so without one's own the name must match too.
      return [as(option('sslrootcert') ? 'verify-ca' : 'verify-full')];
    default:
      return [url];
  }
}

/** By the server, by pg_hba.conf or by PgBouncer. A passing fault must not leave a node without TLS. */
const isTurnedAway = (error: unknown): error is Error =>
  error instanceof Error &&
  (error.message === NO_TLS || error.message === 'SSL required' || Reflect.get(error, 'code') === '28000');

/** Resolves to the form of the URL with which `connect` succeeds. By itself, pg would never fall back. */
export async function settleSslMode(url: string, connect: (url: string) => Promise<void>): Promise<string> {
  const [first, second] = spellings(url);
  try {
    await connect(first);
    return first;
  } catch (refusal) {
    if (second === undefined || !isTurnedAway(refusal)) throw refusal;
    await connect(second).catch((error: unknown) => {
      // Either may be the one that matters.
      throw isTurnedAway(error) && error.message !== refusal.message
        ? new Error(`${refusal.message}; ${error.message}`)
        : error;
    });
    return second;
  }
}
