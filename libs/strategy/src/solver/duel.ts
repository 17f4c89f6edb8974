import { endingOf, type Rules } from '@rollbook/rules';
import { firstRaceModel } from '../outlook/race-model-1.js';
import { Race } from '../outlook/race.js';
import { Ladder, type Footing, type OnSolveProgress } from './ladder.js';
import { lastTurnOdds } from './last-turn-odds.js';
import { turnGraphOf, type TurnGraph } from './turn-graph.js';
import { TurnSolver, type Stakes } from './turn-solver.js';

export const DUEL_FLOOR = -2500;

/** Sweeps go on until none of the chances changes by more than this. */
const SETTLED = 1e-6;

/** The first sweeps are far off anyway, so they save time by looking no further into a turn than this many steps. */
const ROUGH_SWEEPS = [30, 50, 80, 120];

/** A game of two seats: for each start of a turn, the chance that the seat on turn wins. */
export class Duel {
  readonly ladder: Ladder;
  readonly chances: Float32Array | Float64Array;
  private readonly graph: TurnGraph;
  private readonly chase: (need: number) => number;

  constructor(
    private readonly rules: Rules,
    table?: Float32Array,
  ) {
    this.ladder = new Ladder(rules, DUEL_FLOOR);
    this.graph = turnGraphOf(rules);
    this.chase = lastTurnOdds(rules);
    this.chances = table ?? new Float64Array((this.ladder.rungs * this.ladder.strikeCounts) ** 2);
  }

  indexOf(me: Footing, rival: Footing): number {
    const { rungs, strikeCounts } = this.ladder;
    return ((me.rung * strikeCounts + me.strikes) * strikeCounts + rival.strikes) * rungs + rival.rung;
  }

  chance(me: Footing, rival: Footing): number {
    return this.chances[this.indexOf(me, rival)]!;
  }

  /** A turn before the last turns. */
  stakes(me: Footing, rival: Footing): Stakes {
    const { ladder, chances, chase } = this;
    const short = ladder.rungs - me.rung;
    const banked = this.indexOf(rival, { rung: me.rung, strikes: ladder.forgiving ? 0 : me.strikes });
    const lastTurn = endingOf(this.rules).lastTurns;
    const rivalLeast = ladder.leastBank(rival.rung);
    // A tie goes to the seat that had the total first.
    const overtaken = (steps: number): number =>
      lastTurn ? chase(Math.max(me.rung + steps - rival.rung + 1, rivalLeast)) : 0;
    const bust = 1 - this.chance(rival, ladder.afterBust(me));
    // Rolling on stops paying once all that it could gain is less than it risks. A lead of less than a bank gains nothing.
    let enough = lastTurn ? Math.max(short, rival.rung - me.rung + rivalLeast) : short;
    while (
      overtaken(enough) > this.graph.leastRisk * (1 - bust) &&
      overtaken(enough + 1) < overtaken(enough - 1)
    )
      enough++;
    return {
      bank: (steps) => 1 - (steps < short ? chances[banked + steps]! : overtaken(steps)),
      bust,
      instantWin: 1,
      supernova: 0,
      least: ladder.leastBank(me.rung),
      enough,
      moreCanHurt: lastTurn,
    };
  }
}

/** With no penalty, two turns that both bust come back to the same totals. The secant method finds that cycle's value. */
function settleCycle(duel: Duel, solver: TurnSolver, a: Footing, b: Footing, slope: number): number {
  const { chances, ladder } = duel;
  const [ab, ba] = [duel.indexOf(a, b), duel.indexOf(b, a)];
  const missOf = (chance: number): number => {
    chances[ba] = chance;
    chances[ab] = solver.solve(duel.stakes(a, b));
    return (chances[ba] = solver.solve(duel.stakes(b, a))) - chance;
  };
  const near = (up: number, across: number): number =>
    duel.chance({ ...b, rung: b.rung + up }, { ...a, rung: a.rung + across });
  let tried =
    Math.max(a.rung, b.rung) + 1 < ladder.rungs
      ? Math.min(Math.max(near(1, 0) + near(0, 1) - near(1, 1), 0), 1)
      : 0.5;
  for (let miss = missOf(tried); Math.abs(miss) > 1e-10;) {
    const next = tried - miss / slope;
    const nextMiss = missOf(next);
    slope = Math.min((nextMiss - miss) / (next - tried), -0.01);
    [tried, miss] = [next, nextMiss];
  }
  return slope;
}

/** A bust adds a strike, so more strikes are solved first. Only a penalty leads to a value from the sweep before. */
function settleStrikes(duel: Duel, solver: TurnSolver, a: number, b: number, reach: number): number {
  const most = duel.ladder.strikeCounts - 1;
  let change = 0;
  for (let strikes = 2 * most; strikes >= 0; strikes--) {
    for (let mine = Math.max(0, strikes - most); mine <= Math.min(most, strikes); mine++) {
      for (const rung of new Set([a, b])) {
        const [me, rival] = [
          { rung, strikes: mine },
          { rung: a + b - rung, strikes: strikes - mine },
        ];
        const stakes = duel.stakes(me, rival);
        const chance = solver.solve({ ...stakes, enough: Math.min(stakes.enough, reach) });
        change = Math.max(change, Math.abs(chance - duel.chance(me, rival)));
        duel.chances[duel.indexOf(me, rival)] = chance;
      }
    }
  }
  return change;
}

/** Starts from the estimate, so that far fewer sweeps are needed to converge. */
function guess(duel: Duel): void {
  const { rules, rungs, zero, strikeCounts } = duel.ladder;
  const [race, { step }] = [new Race(rules, firstRaceModel(rules)), turnGraphOf(rules)];
  const seats = Array.from({ length: rungs * strikeCounts }, (_, index) => {
    const [rung, strikes] = [index % rungs, Math.floor(index / rungs)];
    return { rung, strikes, score: (rung - zero) * step, entered: true, out: false };
  });
  for (const me of seats)
    for (const rival of seats)
      duel.chances[duel.indexOf(me, rival)] = race.chances({ seats: [me, rival], closer: null }, 1)[0]!;
}

/** Works down from the highest totals: once without a penalty, and with one until nothing changes. */
export function solveDuel(rules: Rules, progress?: OnSolveProgress): Duel {
  const duel = new Duel(rules);
  const solver = new TurnSolver(turnGraphOf(rules));
  const { rungs, strikeCounts } = duel.ladder;
  const penalised = duel.ladder.zero > 0 || strikeCounts > 1;
  if (penalised) guess(duel);
  let slope = -1;
  for (let sweep = 1, before: number | null = null; before === null || before > SETTLED; sweep++) {
    const reach = ROUGH_SWEEPS[sweep - 1] ?? Infinity;
    let change = 0;
    for (let low = rungs - 1; low >= 0; low--) {
      for (let high = rungs - 1; high >= low; high--) {
        if (penalised) change = Math.max(change, settleStrikes(duel, solver, low, high, reach));
        else slope = settleCycle(duel, solver, { rung: low, strikes: 0 }, { rung: high, strikes: 0 }, slope);
      }
      progress?.({ sweep, done: ((rungs - low) / rungs) ** 3, change: before });
    }
    before = change;
  }
  return duel;
}
