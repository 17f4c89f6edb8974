import { diceSourceOf, fold, seatsOf, type Game, type GameEvent } from '@rollbook/game';
import { wellFormedEvents, type Audit, type UncheckedRecord } from '@rollbook/record';
import { analyse } from '@rollbook/strategy';
import { shippedTable } from '@rollbook/tables';
import type { Player } from '../../players/offline.js';

/** The sum of a player's luck, in wins or in turns. */
export interface LuckTotal {
  games: number;
  luck: number;
  /** The sum of the squares of each throw's luck. Fair throws average 0, so this estimates the variance of the sum. */
  variance: number;
  /** What their choices gave up. */
  cost: number;
  /** Whether no game's values were estimates. */
  exact: boolean;
}

export interface PlayerReport extends Pick<Player, 'id' | 'name'> {
  readonly tableGames: number;
  readonly timeOuts: number;
  readonly endedByOperator: number;
  /** In finished games with server dice: against others, and solo. */
  readonly luck: Readonly<Record<'CHANCE' | 'TURNS', LuckTotal>>;
  /** By rule id. */
  readonly refusals: Readonly<Record<string, number>>;
}

const noLuck = (): LuckTotal => ({ games: 0, luck: 0, variance: 0, cost: 0, exact: true });

/** How one player has fared, over the games that are added. */
export class PlayerTally {
  private readonly counts = { tableGames: 0, timeOuts: 0, endedByOperator: 0 };
  private readonly luck = { CHANCE: noLuck(), TURNS: noLuck() };
  private readonly refusals: Record<string, number> = {};

  constructor(private readonly player: Player) {}

  /** Gives the player's seats in the game. */
  add(record: UncheckedRecord, { refusals, findings, finished }: Audit): number[] {
    const events = wellFormedEvents(record);
    if (events.length === 0) return [];
    const game = fold(events);
    const seats = seatsOf(game, this.player.id);
    for (const { rule, seat } of refusals)
      if (seats.includes(seat)) this.refusals[rule] = (this.refusals[rule] ?? 0) + 1;
    for (const { type, data } of events)
      if (type === 'SeatWentOut' && data.reason === 'TIMED_OUT' && seats.includes(data.seat))
        this.counts.timeOuts += 1;
    if (game.phase === 'FINISHED' && game.reason === 'OPERATOR') this.counts.endedByOperator += 1;
    if (diceSourceOf(game.setup) === 'TABLE') this.counts.tableGames += 1;
    else if (finished && findings.length === 0) this.addLuck(events, game, seats);
    return seats;
  }

  report(): PlayerReport {
    const { player, counts, luck, refusals } = this;
    return { id: player.id, name: player.name, ...counts, luck, refusals };
  }

  private addLuck(events: readonly GameEvent[], { starter }: Game, seats: readonly number[]): void {
    // Between a player's own seats, luck is neither good nor bad.
    if (starter === null || seats.length !== 1) return;
    const { measure, exact, steps } = analyse(events, shippedTable);
    const total = this.luck[measure === 'TURNS' ? measure : 'CHANCE'];
    total.games += 1;
    total.exact &&= exact;
    for (const { seat, luck, decision } of steps) {
      if (seat !== seats[0]) continue;
      total.luck += luck ?? 0;
      total.variance += (luck ?? 0) ** 2;
      total.cost += decision?.cost ?? 0;
    }
  }
}
