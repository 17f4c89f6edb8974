import { getHeapStatistics } from 'node:v8';

const MIB = 2 ** 20;
/** About what a node holds before its first request. */
const AT_REST = 64 * MIB;
/** The most that V8 gives to new objects, unless it is told otherwise. */
const YOUNG = 192 * MIB;

/** The heap that lasting objects can fill. V8's own figure includes the space for new ones, which they cannot. */
export function lastingHeap(
  limit: number = getHeapStatistics().heap_size_limit,
  flags: string = [process.env.NODE_OPTIONS, ...process.execArgv].join(' '),
): number {
  const given = Number([...flags.matchAll(/--max[-_]old[-_]space[-_]size=(\d+)/g)].at(-1)?.[1]) * MIB;
  return given > 0 && given <= limit ? given : limit - Math.min(YOUNG, limit / 4);
}

/** How a node shares out its heap. Sizes are in bytes. */
export interface HeapShares {
  readonly connections: number;
  /** For anyone's subscriptions. */
  readonly subscriptions: number;
  readonly subscriptionsOfAddress: number;
  /** On top of that, for those with a token. */
  readonly players: number;
  /** On top of both, for players who follow their own games. */
  readonly seats: number;
}

/** Subscriptions get 45% of what is spare, and connections a fifth. The rest is for caches and the work in hand. */
export function sharesOf(heap: number = lastingHeap()): HeapShares {
  const spare = Math.max(heap - AT_REST, 16 * MIB);
  const all = 0.45 * spare;
  return {
    connections: Math.min(Math.floor(spare / 48_000), 10_000),
    subscriptions: 0.7 * all,
    subscriptionsOfAddress: Math.min(0.55 * all, 256e6),
    players: 0.1 * all,
    seats: 0.2 * all,
  };
}
