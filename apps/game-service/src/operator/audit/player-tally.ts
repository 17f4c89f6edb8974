import { thrownByServer, fold, seatsOf, type Game, type GameEvent } from '@rollbook/game';
import { wellFormedEvents, type Audit, type UncheckedRecord } from '@rollbook/record';
import { analyse } from '@rollbook/strategy';
import { shippedTable } from '@rollbook/tables';
import type { Player } from '../../players/offline.js';
import { LuckWatch, type OddLuck } from '../luck/luck-watch.js';
import { betsIn, type Bets } from '../luck/odds.js';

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
  /** In the player's own throws, and in those of every other seat of their games. */
  readonly implausible: Readonly<Record<'own' | 'others', readonly OddLuck[]>>;
  /** By rule id. */
  readonly refusals: Readonly<Record<string, number>>;
}

/** How a player fared in one game. */
export interface Faring {
  readonly gameId: string;
  /** For every seat, with server dice. */
  readonly bets: readonly Bets[];
  readonly seats: readonly number[];
  readonly tableGames: number;
  readonly timeOuts: number;
  readonly endedByOperator: number;
  readonly luck: Partial<PlayerReport['luck']>;
  /** The rule of each refusal. */
  readonly refusals: readonly string[];
}

const noLuck = (): LuckTotal => ({ games: 0, luck: 0, variance: 0, cost: 0, exact: true });

function luckIn(events: readonly GameEvent[], { starter }: Game, seats: readonly number[]): Faring['luck'] {
  // Between a player's own seats, luck is neither good nor bad.
  if (starter === null || seats.length !== 1) return {};
  const { measure, exact, steps } = analyse(events, shippedTable);
  const total = { ...noLuck(), games: 1, exact };
  for (const { seat, luck, decision } of steps) {
    if (seat !== seats[0]) continue;
    total.luck += luck ?? 0;
    total.variance += (luck ?? 0) ** 2;
    total.cost += decision?.cost ?? 0;
  }
  return measure === 'TURNS' ? { TURNS: total } : { CHANCE: total };
}

export function faringIn(record: UncheckedRecord, audit: Audit, playerId: string): Faring {
  const events = wellFormedEvents(record);
  const { gameId } = record;
  if (events.length === 0)
    return {
      gameId,
      bets: [],
      seats: [],
      tableGames: 0,
      timeOuts: 0,
      endedByOperator: 0,
      luck: {},
      refusals: [],
    };
  const game = fold(events);
  const seats = seatsOf(game, playerId);
  const atTable = !thrownByServer(game.setup);
  return {
    gameId,
    bets: atTable ? [] : betsIn(events),
    seats,
    tableGames: Number(atTable),
    timeOuts: events.filter(
      ({ type, data }) => type === 'SeatWentOut' && data.reason === 'TIMED_OUT' && seats.includes(data.seat),
    ).length,
    endedByOperator: Number(game.phase === 'FINISHED' && game.reason === 'OPERATOR'),
    luck: !atTable && audit.finished && audit.findings.length === 0 ? luckIn(events, game, seats) : {},
    refusals: audit.refusals.filter(({ seat }) => seats.includes(seat)).map(({ rule }) => rule),
  };
}

/** How one player has fared, over the games that are added. */
export class PlayerTally {
  private readonly counts = { tableGames: 0, timeOuts: 0, endedByOperator: 0 };
  private readonly luck = { CHANCE: noLuck(), TURNS: noLuck() };
  private readonly refusals: Record<string, number> = {};
  private readonly watches = { own: new LuckWatch(), others: new LuckWatch() };

  add(game: Faring): void {
    for (const [seat, bets] of game.bets.entries())
      this.watches[game.seats.includes(seat) ? 'own' : 'others'].add(game.gameId, seat, bets);
    for (const count of ['tableGames', 'timeOuts', 'endedByOperator'] as const)
      this.counts[count] += game[count];
    for (const rule of game.refusals) this.refusals[rule] = (this.refusals[rule] ?? 0) + 1;
    for (const measure of ['CHANCE', 'TURNS'] as const) {
      const [total, more = noLuck()] = [this.luck[measure], game.luck[measure]];
      for (const sum of ['games', 'luck', 'variance', 'cost'] as const) total[sum] += more[sum];
      total.exact &&= more.exact;
    }
  }

  report({ id, name }: Player): PlayerReport {
    const implausible = { own: this.watches.own.implausible, others: this.watches.others.implausible };
    return { id, name, ...this.counts, luck: this.luck, implausible, refusals: this.refusals };
  }
}
