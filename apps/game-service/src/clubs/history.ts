import { NO_GAMES, type SeatResults, type Totals } from '@rollbook/read-models';
import type { Club, Member } from './club-stream.js';

/** A chart needs no more points than this. */
const MAX_POINTS = 60;

export type MemberStanding = Totals & { readonly member: Member };

/** By wins, then points. Those who have not played come last, and those who were removed only if they played. */
export function standingsOf({ members }: Club, totals: ReadonlyMap<string, Totals>): MemberStanding[] {
  return members
    .map((member) => ({ member, ...(totals.get(member.id) ?? NO_GAMES) }))
    .filter(({ member, games }) => games > 0 || !member.removed)
    .sort((a, b) => Number(b.games > 0) - Number(a.games > 0) || b.wins - a.wins || b.points - a.points);
}

export interface ClubRecord {
  readonly memberId: string;
  readonly value: number;
  readonly gameId: string;
}

export interface Meetings {
  readonly memberId: string;
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
}

/** One member's part in a history. */
interface Career {
  readonly memberId: string;
  readonly played: Encounter[];
  /** The wins in a row with which it ends. */
  streak: number;
}

/** All that a history keeps of a game. */
interface Encounter {
  readonly index: number;
  readonly members: readonly Career[];
  readonly winner: Career | undefined;
}

/** Of equals, the first to be set stands. */
const better = (best: ClubRecord | null, next: ClubRecord): ClubRecord | null =>
  next.value > (best?.value ?? 0) ? next : best;

/** A club's records, rivalries and chart. It is given the games one by one, oldest first. */
export class History {
  bestTurn: ClubRecord | null = null;
  /** Wins in a row, of the games that the member played. */
  longestStreak: ClubRecord | null = null;
  private readonly careers = new Map<string, Career>();
  private readonly endings: string[] = [];

  add(seats: SeatResults): void {
    const members: Career[] = [];
    let winner: Career | undefined;
    for (const { member_id: memberId, game_id: gameId, won, best_turn } of seats) {
      if (memberId === null) continue;
      const career = this.careers.get(memberId) ?? { memberId, played: [], streak: 0 };
      this.careers.set(memberId, career);
      members.push(career);
      if (won) winner = career;
      career.streak = won ? career.streak + 1 : 0;
      this.bestTurn = better(this.bestTurn, { memberId, gameId, value: best_turn });
      this.longestStreak = better(this.longestStreak, { memberId, gameId, value: career.streak });
    }
    const game = { index: this.endings.length, members, winner };
    this.endings.push(seats[0]!.finished_at);
    for (const { played } of members) played.push(game);
  }

  /** Those who played, in the order in which they first did. */
  memberIds(): string[] {
    return [...this.careers.keys()];
  }

  /** One member against each other that they have met: the games that each of the two won. The most often met first. */
  headToHead(memberId: string): Meetings[] {
    const own = this.careers.get(memberId);
    const rivals = new Map<Career, Meetings>();
    for (const { members, winner } of own?.played ?? []) {
      for (const rival of members) {
        if (rival === own) continue;
        const { games = 0, wins = 0, losses = 0 } = rivals.get(rival) ?? {};
        rivals.set(rival, {
          memberId: rival.memberId,
          games: games + 1,
          wins: wins + Number(winner === own),
          losses: losses + Number(winner === rival),
        });
      }
    }
    return [...rivals.values()].sort((a, b) => b.games - a.games);
  }

  times(): string[] {
    return this.points().map((index) => this.endings[index]!);
  }

  /** A member's wins so far, at each of `times`. */
  winsOf(memberId: string): number[] {
    const career = this.careers.get(memberId)!;
    const won = career.played.filter(({ winner }) => winner === career);
    let wins = 0;
    return this.points().map((index) => {
      while (wins < won.length && won[wins]!.index <= index) wins += 1;
      return wins;
    });
  }

  /** The games of the chart: every one or, in a long span, evenly spaced ones. The last is always among them. */
  private points(): number[] {
    const stride = Math.ceil(this.endings.length / MAX_POINTS);
    const points: number[] = [];
    for (let index = this.endings.length - 1; index >= 0; index -= stride) points.push(index);
    return points.reverse();
  }
}
