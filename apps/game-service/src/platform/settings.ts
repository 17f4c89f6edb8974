import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import proxyAddr from '@fastify/proxy-addr';
import { z } from 'zod';
import { sharesOf } from './limits/heap.js';

/** Something that the operator can put right. It is shown in one line, with no stack. */
export class StartupError extends Error {}

const whole = (min: number, max: number): z.ZodType<number, string> => {
  const message = `must be a whole number from ${min} to ${max}`;
  return z
    .string()
    .regex(/^\d+$/, message)
    .transform(Number)
    .pipe(z.number().min(min, message).max(max, message));
};

// Commitments are public, so a short secret could be guessed offline and every throw foreseen.
export const SECRET = z
  .string()
  .regex(
    /^[^\s,]{16,}$/,
    'must be at least 16 characters with no space or comma; make one with: openssl rand -hex 32',
  );

const PUBLIC_KEY = z
  .string()
  .toLowerCase()
  .regex(/^[0-9a-f]{64}$/, 'must be a public key: 64 hex digits, as the publicKeys query gives it');

const listOf = (item: z.ZodType<string, string>): z.ZodType<string[], string | undefined> =>
  z
    .string()
    .default('')
    .transform((list) => list.split(',').flatMap((entry) => entry.trim() || []))
    .pipe(z.array(item));

const POSTGRES_URL =
  'must be like postgres://user:password@host:5432/database, with any / ? # in the password percent-encoded';

/** The host may be empty, for a socket named by ?host=. */
const isPostgresUrl = (url: string): boolean =>
  /^postgres(ql)?:\/\//.test(url) && URL.canParse(url.replace('@/', '@socket/'));

export const ONE_HOST =
  'names several hosts, and Rollbook connects to one. Give a name or address that always leads to the ' +
  "primary, such as your cluster's writer endpoint or load balancer";

/** libpq would try each in turn. pg would look the whole list up as one name. */
export function hasSeveralHosts(url: string): boolean {
  const host = new URLSearchParams(/\?([^#]*)/.exec(url)?.[1]).getAll('host').at(-1);
  if (host) return !host.startsWith('/') && host.includes(',');
  if (URL.canParse(url)) return new URL(url).hostname.includes(',');
  // Everything up to the last @ may be a password.
  return /^[^/?#]*,/.test(url.replace(/^\w+:\/\/(.*@)?/s, ''));
}

export const EVENTSTORE_URL = /^(esdb|kurrentdb)(\+discover)?:\/\/./;

function isProxy(entry: string): boolean {
  try {
    proxyAddr.compile(entry);
    return true;
  } catch {
    return false;
  }
}

const PROXY = z
  .string()
  .refine(
    (entry) => !/^\d+$/.test(entry) && isProxy(entry),
    'must be an address, a range such as 10.0.0.0/8, or loopback',
  );

const ORIGIN = z
  .string()
  .refine(
    (entry) => entry === '*' || (/^https?:\/\/[^/*]+\/?$/i.test(entry) && URL.canParse(entry)),
    'must be an origin such as https://dice.example.org, or *',
  )
  .transform((entry) => (entry === '*' ? entry : new URL(entry).origin));

const PUSH_SERVICE = z
  .string()
  .regex(
    /^https?:\/\/(\*\.)?[a-z0-9.-]+(:\d+)?$|^none$/,
    'must be an origin such as https://push.example.org, or none',
  );

const IDLE_DAYS = 'must be a number of days, above 0 and up to 3650';

const SETTINGS = z.object({
  port: whole(0, 65_535).default(4000),
  host: z.string().optional(),
  lan: z.enum(['on', 'off'], 'must be on or off').default('off'),
  data: z
    .string()
    .default('rollbook-data')
    .transform((folder) => resolve(folder)),
  databaseUrl: z
    .string()
    .refine((url) => !hasSeveralHosts(url), ONE_HOST)
    .refine(isPostgresUrl, POSTGRES_URL)
    .optional(),
  eventstoreUrl: z
    .string()
    .regex(EVENTSTORE_URL, 'must be like esdb://user:password@host:2113, or the same with kurrentdb://')
    .optional(),
  secret: SECRET.optional(),
  retiredSecrets: listOf(SECRET),
  retiredKeys: listOf(PUBLIC_KEY),
  botDelayMs: whole(0, 60_000).default(1000),
  drainDelayMs: whole(0, 300_000).default(0),
  idleDays: z.coerce.number(IDLE_DAYS).positive(IDLE_DAYS).max(3650, IDLE_DAYS).default(14),
  logLevel: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
    .default('info'),
  logFormat: z.enum(['auto', 'json', 'text'], 'must be auto, json or text').default('auto'),
  rateLimit: z.enum(['on', 'off'], 'must be on or off').default('on'),
  maxConnections: whole(1, 1_000_000).default(sharesOf().connections),
  trustProxy: listOf(PROXY),
  corsOrigins: listOf(ORIGIN),
  pushServices: listOf(PUSH_SERVICE),
  metricsToken: z.string().regex(/^\S+$/, 'must have no spaces').optional(),
});

export type Settings = z.infer<typeof SETTINGS> & { host: string };
export type Flags = Partial<Record<keyof Settings, string>>;

/** botDelayMs is ROLLBOOK_BOT_DELAY_MS. */
function variableOf(setting: string): string {
  return `ROLLBOOK_${setting.replace(/[A-Z]/g, '_$&').toUpperCase()}`;
}

/** Read by the other commands, by Compose, by the proxy and by the tests. */
const READ_ELSEWHERE =
  /^ROLLBOOK_(TOKEN|MIGRATE_FROM|MIGRATE_TO|PUBLISH|DOMAIN|UPSTREAM|PROXY_NETWORK|TEST_\w+)$/;

/** Probably misspelt. They are no error, since an orchestrator may add variables that are named after a service. */
export function unknownVariables(env: NodeJS.ProcessEnv = process.env): string[] {
  const known = Object.keys(SETTINGS.shape).map(variableOf);
  return Object.keys(env).filter(
    (name) => name.startsWith('ROLLBOOK_') && !known.includes(name) && !READ_ELSEWHERE.test(name),
  );
}

/** A flag beats its variable, and an empty variable counts as unset. */
export function readSettings(flags: Flags, env: NodeJS.ProcessEnv = process.env): Settings {
  const names = Object.keys(SETTINGS.shape) as (keyof Settings)[];
  const given = names.map((name) => [name, flags[name] ?? (env[variableOf(name)]?.trim() || undefined)]);
  const { data, error } = SETTINGS.safeParse(Object.fromEntries(given));
  if (!error) return { ...data, host: data.host ?? (data.lan === 'on' ? '0.0.0.0' : '127.0.0.1') };
  const { path, message } = error.issues[0]!;
  const name = path[0] as keyof Settings;
  const source = flags[name] === undefined ? variableOf(name) : `--${name}`;
  const entry = typeof path[1] === 'number' ? `Entry ${path[1] + 1} of ` : '';
  throw new StartupError(`${entry}${source} ${message}.`);
}

/** A path inside the installed package. This file runs from dist/apps/game-service/src/platform. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(`../../../../../${path}`, import.meta.url));
}
