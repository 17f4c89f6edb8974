import { isUnreadable } from '@rollbook/event-store';
import { advance, RULES_VERSION, type Game } from '@rollbook/game';
import { msg, text } from '@rollbook/messages';
import { flawIn, Frame, type RecordedEvent } from '@rollbook/record';
import { DomainError } from '../platform/offline.js';

export function damagedFrom(version: number): DomainError {
  return new DomainError(
    'UNAVAILABLE',
    msg(
      "This game's stored events are damaged from version {version}, so it cannot go on. Its audit has the details, and its operator must restore it from a backup.",
      { version },
    ),
  );
}

/** The error for a game whose rules this release does not know; null for any other. */
export function newerRules(first: RecordedEvent | undefined): DomainError | null {
  if (first?.type !== 'GameCreated' || !(first.data.rulesVersion > RULES_VERSION)) return null;
  return new DomainError(
    'UNAVAILABLE',
    text(
      'A newer release of Rollbook made this game, under rules that this server does not know. Its operator must upgrade it.',
    ),
  );
}

/** GraphQL's Int has 32 bits, and one that does not fit would fail a whole list of games. */
function canBeShown(game: Game): boolean {
  const fits = (...numbers: number[]): boolean => numbers.every((number) => Math.abs(number) < 2 ** 31);
  return (
    game.seats.every(({ score, strikes, bestTurn }) => fits(score, strikes, bestTurn)) &&
    (game.phase !== 'PLAYING' || fits(game.turn.points, game.turn.number, game.turn.round))
  );
}

/** Null if the event cannot follow `game` and be shown. Whether it is legal, and matches its hash, is for the audit. */
export function advanceIfSound(game: Game | null, event: RecordedEvent): Game | null {
  const follows = event.version === (game?.version ?? 0) + 1 && game?.phase !== 'FINISHED';
  if (!follows || typeof event.hash !== 'string' || isUnreadable(event.data)) return null;
  if (newerRules(event) || flawIn(event, game?.setup ?? null)) return null;
  const next = advance(game, event);
  return canBeShown(next) ? next : null;
}

/** A frame for each of the leading events that are sound. They know no names. */
export function soundFrames(events: readonly RecordedEvent[], game: Game | null = null): Frame[] {
  const frames: Frame[] = [];
  for (const event of events) {
    const next = advanceIfSound(game, event);
    if (!next) break;
    frames.push(new Frame(event, next, game, []));
    game = next;
  }
  return frames;
}

/** The leading events that are sound. */
export function undamaged(events: readonly RecordedEvent[]): RecordedEvent[] {
  return soundFrames(events).map(({ event }) => event);
}
