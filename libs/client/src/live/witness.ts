import { seatsOf } from '@rollbook/game';
import { msg, type Message } from '@rollbook/messages';
import { flawIn, hashEvent, replay, type RecordedEvent } from '@rollbook/record';
import type { Memory } from './game-memory.js';
import type { Snapshot } from './snapshot.js';

/** Whether the event uses other entropy than was drawn here for this seat's throw. */
function swapsEntropy(
  { type, data }: RecordedEvent,
  mySeats: readonly number[],
  { entropy }: Memory,
): boolean {
  if (type !== 'DiceRolled' || !mySeats.includes(data.seat)) return false;
  return entropy !== undefined && entropy.roll === data.roll && entropy.text !== data.entropy;
}

/** What a player should be told about an event, given the hash before it and what this device remembers. */
function suspicionOf(
  event: RecordedEvent,
  previous: string,
  mySeats: readonly number[],
  memory: Memory,
): Message | null {
  const { version, hash } = event;
  if (hashEvent(previous, event) !== hash)
    return msg('Event {version} does not match its hash.', { version });
  if (memory.seen?.some((seen) => seen.version === version && seen.hash !== hash))
    return msg('The game up to event {version} is not the one that this device saw.', { version });
  if (swapsEntropy(event, mySeats, memory))
    return msg(
      'The throw at event {version} ignores the randomness that this device sent. Unless you rolled it on another device, the server may have picked it.',
      { version },
    );
  return null;
}

/** Whether an event belongs to another history than these frames. */
export function forks({ frames }: Snapshot, event: RecordedEvent): boolean {
  const before = frames[event.version - 2]?.event.hash;
  const known = frames[event.version - 1]?.event.hash ?? (before && hashEvent(before, event));
  return known !== undefined && known !== event.hash;
}

/** Takes the events that are new, wherever they come from, and checks them. Those past a gap are left out. */
export function witness(
  gameId: string,
  now: Snapshot,
  memory: Memory,
  events: readonly RecordedEvent[],
  names: Snapshot['names'],
): Pick<Snapshot, 'frames' | 'alarm' | 'trouble'> {
  const renamed = JSON.stringify(names) !== JSON.stringify(now.names);
  const frames = renamed
    ? replay(
        now.frames.map(({ event }) => event),
        names,
      )
    : [...now.frames];
  let { alarm, trouble } = now;
  for (const event of events) {
    const hash = frames[event.version - 1]?.event.hash;
    if (hash !== undefined && hash !== event.hash)
      alarm ??= msg('The server has changed event {version}.', { version: event.version });
    if (event.version !== frames.length + 1) continue;
    const last = frames.at(-1);
    if (flawIn(event, last?.game.setup ?? null)) {
      trouble = msg('Event {version} cannot be read. It is damaged, or newer than this Rollbook.', {
        version: event.version,
      });
      break;
    }
    const mySeats = last ? seatsOf(last.game, now.playerId) : [];
    alarm ??= suspicionOf(event, last?.event.hash ?? gameId, mySeats, memory);
    frames.push(...replay([event], names, last?.game));
  }
  return { frames, alarm, trouble };
}
