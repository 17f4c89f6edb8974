import type { EventData } from '@rollbook/game';
import type { Frame } from '@rollbook/record';

export interface TurnSummary {
  readonly number: number;
  readonly seat: number;
  /** The version at which it began. */
  readonly version: number;
  /** The points banked, or how else it ended. Null while it lasts, and if the game was stopped during it. */
  outcome: number | 'BUST' | 'OUT' | 'WIN' | null;
  /** The seat's score after it. */
  total: number;
  /** Given as one number, and not throw by throw. */
  stated: boolean;
  /** Whether a move was taken back during it. */
  corrected: boolean;
  /** Whether its score was changed afterwards. */
  changed: boolean;
}

/** The versions of the events that a later undo took back. */
export function undoneIn(frames: readonly Frame[]): Set<number> {
  const undone = new Set<number>();
  let standsThrough = Infinity;
  for (const { event } of frames.toReversed()) {
    if (event.type === 'MoveUndone') {
      // Where the game really went back to: a forged event's toVersion may say otherwise.
      standsThrough = Math.min(standsThrough, frames[event.version - 2]?.game.undo?.version ?? Infinity);
    } else if (event.version > standsThrough) undone.add(event.version);
  }
  return undone;
}

/** Gives a turn its right score, and moves its seat's totals from there on. */
function change(
  turns: readonly TurnSummary[],
  { seat, turn: number, to }: EventData['TurnCorrected'],
  by: number,
): void {
  for (const turn of turns) {
    if (turn.seat === seat && turn.number >= number) turn.total += by;
    if (turn.number === number) Object.assign(turn, { outcome: to || 'BUST', changed: true });
  }
}

/** The turns as they finally stood. */
export function turnsOf(frames: readonly Frame[], undone: ReadonlySet<number>): TurnSummary[] {
  const turns: TurnSummary[] = [];
  for (const { event, game } of frames) {
    if (event.type === 'TurnStarted' && !undone.has(event.version)) {
      const { number, seat } = event.data;
      turns.push({
        number,
        seat,
        version: event.version,
        outcome: null,
        total: 0,
        stated: false,
        corrected: false,
        changed: false,
      });
    }
    const turn = turns.at(-1);
    if (!turn) continue;
    if (undone.has(event.version)) turn.corrected = true;
    else if (event.type !== 'MoveUndone') {
      if (event.type === 'TurnCorrected') {
        const [was, now] = [frames[event.version - 2]!.game, game].map(
          ({ seats }) => seats[event.data.seat]!.score,
        );
        change(turns, event.data, now! - was!);
      }
      turn.total = game.seats[turn.seat]!.score;
      if (event.type === 'TurnStated') turn.stated = true;
      if (event.type === 'PointsBanked') turn.outcome = event.data.points;
      if (event.type === 'TurnBusted') turn.outcome = 'BUST';
      if (event.type === 'GameEnded' && event.data.reason === 'INSTANT_WIN') turn.outcome = 'WIN';
      if (event.type === 'SeatWentOut' && event.data.seat === turn.seat) turn.outcome ??= 'OUT';
    }
  }
  return turns;
}

/** A seat's score at each step. It holds level across undone moves, so a mistyped bank leaves no spike. */
export function scoresOf(frames: readonly Frame[], undone: ReadonlySet<number>, seat: number): number[] {
  let score = 0;
  return frames.map(({ event, game }) => {
    if (event.type !== 'MoveUndone' && !undone.has(event.version)) score = game.seats[seat]?.score ?? 0;
    return score;
  });
}

/** Where each step leads from `version`, in a game of `last` events. */
export function stepsFrom(version: number, turns: readonly TurnSummary[], last: number): Steps {
  return {
    start: 1,
    previousTurn: turns.findLast((turn) => turn.version < version)?.version ?? 1,
    previous: Math.max(version - 1, 1),
    next: Math.min(version + 1, last),
    nextTurn: turns.find((turn) => turn.version > version)?.version ?? last,
    end: last,
  };
}

export type Step = 'start' | 'previousTurn' | 'previous' | 'next' | 'nextTurn' | 'end';
export type Steps = Readonly<Record<Step, number>>;
