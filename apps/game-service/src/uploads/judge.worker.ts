import type { EventType, Setup } from '@rollbook/game';
import { audit, readRecord, type GameRecord, type RecordedEvent } from '@rollbook/record';
import { SHIPPED_STRATEGIES } from '@rollbook/tables';

interface Job {
  readonly text: string;
  readonly gameId: string;
  readonly playerId: string;
  /** No event may be later. */
  readonly latest: string;
  readonly maxEvents: number;
}

/** `problem` follows the word "record". */
export type Judgement =
  | { readonly events: readonly RecordedEvent[]; readonly names: GameRecord['names'] }
  | { readonly problem: string }
  | { readonly tooLong: true };

/** What only a server can do. A reopening, above all, would withdraw another game's result. */
const NOT_ON_A_DEVICE = new Set<EventType>([
  ...(['GameReopened', 'SeedReplaced', 'ResultStated', 'ClockExtended', 'ChainCommitted'] as const),
  ...(['ThrowRequested', 'TimeCalled', 'TimeCallLifted'] as const),
]);

function problemInSetup(setup: Setup, playerId: string): string | null {
  const { creator, seats, listed, moveSeconds, idleSeconds, commitment, practice } = setup;
  if (creator !== playerId) return 'must name you as its creator';
  if (setup.rulesVersion < 3) return 'must have rules of version 3 or later';
  if (listed || setup.rated || setup.fixedSeats || setup.stated || setup.restoredAt)
    return 'must be of a plain, unlisted game';
  if (moveSeconds !== null || idleSeconds !== undefined) return 'must have no clock';
  if (setup.keptFor || seats.some(({ kind }) => kind === 'OPEN')) return 'must have no open seat';
  if (commitment !== null && (!setup.deviceDice || setup.secretId !== 'device'))
    return 'must say that a device threw its dice';
  return practice && !/^[0-9a-f]{32}$/.test(practice.from.gameId) ? 'must come from a game with an id' : null;
}

function problemInEvents(events: readonly RecordedEvent[], latest: string): string | null {
  for (const [index, { version, type, at, data }] of events.entries()) {
    const byServer = type === 'GameEnded' && (data.reason === 'OPERATOR' || data.reason === 'ABANDONED');
    if (byServer || NOT_ON_A_DEVICE.has(type))
      return `has an event that only a server makes: number ${version}`;
    if (at > latest) return 'is dated in the future';
    if (at < (events[index - 1]?.at ?? ''))
      return `has an event dated before the one that it follows: number ${version}`;
  }
  return null;
}

/** Reads and audits a record that a player has sent. */
export function judgeUpload({ text, gameId, playerId, latest, maxEvents }: Job): Judgement {
  const read = readRecord(new TextEncoder().encode(text));
  if ('unreadable' in read) return { problem: `cannot be read. ${read.unreadable.slice(0, -1)}` };
  const { record } = read;
  if (record.events.length > maxEvents) return { tooLong: true };
  if (record.gameId !== gameId) return { problem: 'must have the id that follows from its key' };
  const { verdict, findings } = audit(record, {}, SHIPPED_STRATEGIES);
  if (findings[0])
    return {
      problem: `fails its audit at event ${findings[0].version}. ${findings[0].message.replace(/\.$/, '')}`,
    };
  if (verdict === 'UNFINISHED') return { problem: 'is of a game that has not ended' };
  if (verdict !== 'PASSED') return { problem: 'cannot be audited in full' };
  const { events, names = [] } = record as GameRecord;
  const problem = problemInSetup(events[0]!.data as Setup, playerId) ?? problemInEvents(events, latest);
  if (problem !== null) return { problem };
  const texts = names.every((name) => name === null || typeof name === 'string');
  return texts ? { events, names } : { problem: 'must have a text or null for each name' };
}
