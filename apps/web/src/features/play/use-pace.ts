import { myClockRuns, type Snapshot } from '@rollbook/client';
import type { EventType } from '@rollbook/game';
import type { Frame } from '@rollbook/record';
import { useEffect, useRef, useState } from 'react';

const USUAL_MS = 1000;
const DWELL_MS: Partial<Record<EventType, number>> = {
  GameStarted: 300,
  RollOffRolled: 800,
  TurnStarted: 600,
  DiceRolled: 1100,
  TurnBusted: 1600,
  PenaltyCharged: 1600,
  SeatBumped: 1800,
  SeatWentOut: 1800,
  LastTurnsBegan: 1800,
  PlayOffBegan: 1800,
  TurnStated: 300,
  MoveUndone: 0,
  ChainCommitted: 0,
  ThrowRequested: 0,
};
/** A player has no need to study a plain keep of their own. */
const OWN_KEEP_MS = 250;
/** Further behind than this many events, the table goes twice as fast. */
const EASY_BACKLOG = 24;
/** Under a clock, the table speeds up so as to stay about this many events behind. */
const CLOCKED_BACKLOG = 3;

function speedOf({ game }: Snapshot, backlog: number): number {
  if (game.setup.moveSeconds !== null) return Math.max(backlog / CLOCKED_BACKLOG, 1);
  return backlog > EASY_BACKLOG ? 2 : 1;
}

/** While the player's clock runs, only the end of the turn before may still be in view, and their buttons work under it. */
function earliestVersion(now: Snapshot): number {
  if (!myClockRuns(now)) return 0;
  return now.frames.length - (now.frames.at(-1)!.event.type === 'TurnStarted' ? 1 : 0);
}

/** These come and go too fast to be worth a look. */
const isWorthShowing = ({ event }: Frame): boolean =>
  event.type !== 'ChainCommitted' && event.type !== 'ThrowRequested';

/** How long a frame stays in view, at least. */
function dwellOn({ event, game }: Frame, mySeats: readonly number[]): number {
  const plain = game.phase === 'PLAYING' && !game.turn.hotDice && game.turn.flash === null;
  if (event.type === 'DiceSetAside' && plain && mySeats.includes(event.data.seat)) return OWN_KEEP_MS;
  return DWELL_MS[event.type] ?? USUAL_MS;
}

/** The latest version, but someone who waited for the start, or has yet to roll, sees the roll-off. */
function firstVersion({ frames, game, mySeats }: Snapshot, waited: boolean): number {
  // Real dice have no roll-off, and turns may have been played with no throw on record.
  if (game.sheet) return frames.length;
  const rolled = frames.some(
    ({ event }) => event.type === 'DiceRolled' && (mySeats.length === 0 || mySeats.includes(event.data.seat)),
  );
  const fresh = waited || (game.phase === 'PLAYING' && !rolled);
  const opening = frames.find(({ event }) => event.type === 'RollOffRolled' || event.type === 'TurnStarted');
  return fresh && opening ? opening.event.version : frames.length;
}

export interface Pace {
  /** The frames shown so far. The last is in view. */
  readonly shown: readonly Frame[];
  /** Those that were passed over on the way to it. */
  readonly missed: readonly Frame[];
  readonly behind: boolean;
  readonly skip: () => void;
  /** The player has acted on the frame in view, so what comes next need not wait. */
  readonly release: () => void;
}

/** Events come in bursts. This shows them one by one. */
export function usePace(now: Snapshot, waited: boolean): Pace {
  const { frames, mySeats } = now;
  const [{ version, from }, setView] = useState(() => {
    const first = firstVersion(now, waited);
    return { version: first, from: first - 1 };
  });
  const earliest = earliestVersion(now);
  if (version < earliest) setView({ version: earliest, from: version });
  const shownAt = useRef(0);
  useEffect(() => {
    shownAt.current = performance.now();
  }, [version]);

  const backlog = frames.length - version;
  const dwell = backlog > 0 ? dwellOn(frames[version - 1]!, mySeats) / speedOf(now, backlog) : null;
  useEffect(() => {
    if (dwell === null) return;
    const next = (): void =>
      setView((was) => (was.version === version ? { version: version + 1, from: version } : was));
    const timer = setTimeout(next, Math.max(0, shownAt.current + dwell - performance.now()));
    return () => clearTimeout(timer);
  }, [version, dwell]);

  return {
    shown: frames.slice(0, version).filter(isWorthShowing),
    missed: frames.slice(from, version - 1).filter(isWorthShowing),
    behind: frames.slice(version).some(isWorthShowing),
    skip: () => {
      if (backlog > 0) setView({ version: frames.length, from: version });
    },
    release: () => {
      if (backlog === 0) shownAt.current = -Infinity;
    },
  };
}
