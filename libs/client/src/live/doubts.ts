import { chainInUse, peopleIn, seatsThatCount, type Game, type GameEvent } from '@rollbook/game';
import { msg, type Message } from '@rollbook/messages';

/** A phone that is put away a couple of times does as much. */
const INNOCENT_SILENCES = 2;

/** What a device has seen of throws that someone may have had a hand in. */
export class Doubts {
  private leftOut = 0;
  /** A run of them counts once, since a connection that dies is asked until the server notices. */
  private silences = 0;
  private silent: readonly number[] = [];
  /** Another chain has taken the place of this device's. */
  displaced = false;

  /** Judges a throw that was made while this device was there. `held` is whether the player's chain was its own. */
  judge(before: Game, { type, data }: GameEvent, playerId: string, held: boolean): void {
    const seat = peopleIn(before).get(playerId);
    if ((type !== 'DiceRolled' && type !== 'GameStarted') || !data.shares || seat === undefined) return;
    const linked = data.shares.flatMap((share) => (share.kind === 'LINK' ? share.seat : []));
    const roller = type === 'DiceRolled' ? data.seat : undefined;
    const silent =
      before.chains.request?.asked.filter((asked) => asked !== seat && !linked.includes(asked)) ?? [];
    if (silent.some((other) => !this.silent.includes(other))) this.silences += 1;
    this.silent = silent;
    const due = held
      ? seatsThatCount(before, roller, [seat, ...linked]).includes(seat)
      : !chainInUse(before, seat);
    if (due && !linked.includes(seat)) this.leftOut += 1;
  }

  get words(): Message | null {
    if (this.leftOut > 0)
      return msg(
        "{count, plural, one {One throw was} other {{count} throws were}} made without this device's randomness while it was connected. A slow connection can do that, and so can a server that picks throws.",
        { count: this.leftOut },
      );
    if (this.silences > INNOCENT_SILENCES)
      return msg(
        "Another player's device has fallen silent {count} times when asked for its randomness. A bad connection can do that, and so can a player who picks between two throws.",
        { count: this.silences },
      );
    return this.displaced
      ? msg(
          'Another device now adds your randomness to the dice. If it is not yours, do not trust this game.',
        )
      : null;
  }
}
