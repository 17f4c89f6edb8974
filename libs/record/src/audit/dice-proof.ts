import {
  chainInUse,
  chainOfPlayer,
  firstSeatOf,
  peopleIn,
  seatsThatCount,
  type Game,
  type GameEvent,
  type Share,
} from '@rollbook/game';
import { joined, msg, type Message } from '@rollbook/messages';

/** How the throws stood for one player, against the operator and all the others together. */
export interface Guard {
  /** The player's first seat. */
  readonly seat: number;
  /** Nobody could choose or foresee these. */
  fresh: number;
  /** Nobody chose these, but whoever knew the seed could foresee them. */
  fixed: number;
  /** These could have been picked. */
  unproved: number;
}

const PROOFS = ['unproved', 'fixed', 'fresh'] as const;
type Proof = (typeof PROOFS)[number];

const seatsWith = (shares: readonly Share[], kind: Share['kind']): number[] =>
  shares.flatMap((share) => (share.kind === kind ? share.seat : []));

/** Works out, throw by throw, what the players' shares prove. A roll-off counts as one throw. */
export class DiceProof {
  private readonly bySeat = new Map<number, Guard>();
  /** Each throw, as it stood for the player who was guarded least. */
  private readonly totals = { fresh: 0, fixed: 0, unproved: 0 };
  /** The seats that have added something to the mix after all that anyone else was free to choose. */
  private readonly guarded = new Set<number>();
  /** The seats that have given up a chain for a new one, and not rolled since. That was a choice between two futures. */
  private readonly switched = new Set<number>();
  private linkedBefore: readonly number[] = [];

  get guards(): Guard[] {
    return [...this.bySeat.values()].sort((a, b) => a.seat - b.seat);
  }

  hear(before: Game, { type, data }: GameEvent): void {
    if (type === 'SeedReplaced') this.guarded.clear();
    if (type === 'ChainCommitted' && chainInUse(before, data.seat)?.waitsFor.length === 0)
      this.switched.add(data.seat);
    if ((type !== 'DiceRolled' && type !== 'GameStarted') || !data.shares) return;
    const roller = type === 'DiceRolled' ? firstSeatOf(before, data.seat) : undefined;
    const linked = seatsWith(data.shares, 'LINK');
    this.noteGuards(before, roller, linked, seatsWith(data.shares, 'ANCHOR'));
    // Whoever holds back a link that was due may have seen the throw that it would give.
    const silent = before.chains.request?.asked.some((seat) => !linked.includes(seat)) ?? false;
    const due = roller !== undefined && seatsThatCount(before, roller, [roller, ...linked]).includes(roller);
    const heldBack = due && !linked.includes(roller);
    const standings = [...peopleIn(before).values()].map((seat) => {
      const others = [...linked, ...this.linkedBefore].filter((other) => other !== seat && other !== roller);
      // In a roll-off of two, the other's link is due, and without it this seat is not guarded at all.
      const compared = type === 'DiceRolled' || peopleIn(before).size > 2;
      const cameOrWent =
        compared && others.some((other) => linked.includes(other) !== this.linkedBefore.includes(other));
      const chosen =
        !this.guarded.has(seat) ||
        cameOrWent ||
        (roller !== seat && (heldBack || this.switched.has(roller!)));
      return this.count(
        seat,
        silent ? 'unproved' : linked.includes(seat) ? 'fresh' : chosen ? 'unproved' : 'fixed',
      );
    });
    this.totals[PROOFS.find((standing) => standings.includes(standing)) ?? 'fresh'] += 1;
    this.linkedBefore = linked;
    for (const seat of [roller!, ...linked]) this.switched.delete(seat);
  }

  /** What the throws of a sound record prove, in one sentence. */
  sentence(shared: boolean): Message {
    if (!shared)
      return msg(
        'Every face follows from a seed that was fixed before it, but a player who knew that seed could have chosen their throws.',
      );
    const { fresh, fixed, unproved } = this.totals;
    if (fixed + unproved === 0)
      return msg(
        "Every throw has fresh randomness from every player's seat, so nobody could choose or foresee it if your own device supplied yours.",
      );
    const exposed = this.guards.flatMap(({ seat, unproved }) =>
      unproved > 0 ? msg('seat {seat}', { seat: seat + 1 }) : [],
    );
    const parts = [
      fresh > 0 && msg('nobody could choose or foresee {count}', { count: fresh }),
      fixed > 0 && msg('{count} could be foreseen but not chosen', { count: fixed }),
      unproved > 0 &&
        msg('{count} could have been picked against {seats}', {
          count: unproved,
          seats: exposed.reduce((first, second) => msg('{first} or {second}', { first, second })),
        }),
    ];
    const [first, second, third] = parts;
    const claims =
      first && second && third
        ? msg('{first}, {second}, and {third}', { first, second, third })
        : joined('and', parts);
    return msg("Of {count} throws, {claims}, if each player's own device supplied their seat's randomness.", {
      count: fresh + fixed + unproved,
      claims,
    });
  }

  private noteGuards(
    before: Game,
    roller: number | undefined,
    linked: readonly number[],
    anchors: readonly number[],
  ): void {
    for (const seat of [...anchors, ...linked]) this.guarded.add(seat);
    if (roller === undefined || linked.includes(roller)) return;
    // A roll with no link lets the others' new chains in, and adds nothing that they could not know.
    const waiting = [...peopleIn(before).keys()].some((playerId) =>
      chainOfPlayer(before, playerId)?.waitsFor.includes(before.seats[roller]!.playerId!),
    );
    if (waiting) this.guarded.delete(roller);
  }

  private count(seat: number, standing: Proof): Proof {
    const guard = this.bySeat.get(seat) ?? { seat, fresh: 0, fixed: 0, unproved: 0 };
    guard[standing] += 1;
    this.bySeat.set(seat, guard);
    return standing;
  }
}
