import {
  advance,
  hasLeft,
  isLastThrow,
  judgeIn,
  turnForRoll,
  turnOf,
  type Game,
  type GameEvent,
  type GameInPlay,
} from '@rollbook/game';
import { outlookOf } from '../outlook/outlook-of.js';
import type { Outlook } from '../outlook/outlook.js';
import { Race } from '../outlook/race.js';
import { prospectsOf } from '../outlook/turn-prospects.js';
import { handOf } from '../solver/hands.js';
import { viewOf } from '../view.js';
import type { Tables } from '../tables.js';
import { choiceIn, judgeDecision, type GradedDecision, type MoveEvent } from './decisions.js';
import { valueOf } from './weigh.js';

export interface AnalysedStep {
  readonly version: number;
  /** After the event: each seat's chance of winning or, solo, the turns left with this one. */
  readonly values: readonly number[];
  /** The seat that `luck`, `cost` and `decision` belong to. */
  readonly seat: number | null;
  /** Of a throw: its worth less the average over all throws. More is luckier, solo too. */
  readonly luck: number | null;
  /** What a choice gave up against the best, or all that a seat had left as it resigned or ran out of time. */
  readonly cost: number;
  readonly decision: GradedDecision | null;
}

export interface Analysis extends Pick<Outlook, 'measure'> {
  /** False if any value is an estimate. */
  readonly exact: boolean;
  /** From the first turn on. Moves that were undone are left out. */
  readonly steps: readonly AnalysedStep[];
  readonly seats: readonly { readonly luck: number; readonly cost: number }[];
}

type Stage = { readonly event: GameEvent; readonly game: Game };

/** Each event that still stands, with the game after it. */
function stagesOf(events: readonly GameEvent[]): Stage[] {
  const stages: Stage[] = [];
  let game: Game | null = null;
  for (const event of events) {
    game = advance(game, event);
    if (event.type !== 'MoveUndone') stages.push({ event, game });
    else while (stages.length > 1 && stages.at(-1)!.game.version > event.data.toVersion) stages.pop();
  }
  const { seats } = game!;
  // Every step has a value for each seat, so a latecomer is taken to be out until they arrive.
  const absent = seats.map((seat) => ({ ...seat, score: 0, strikes: 0, entered: false, out: true }));
  return stages.map((stage) => {
    const present = stage.game.seats;
    const all = [...present, ...absent.slice(present.length)];
    return present.length === seats.length ? stage : { ...stage, game: { ...stage.game, seats: all } };
  });
}

/** Scores entered by hand, which have no throw to analyse. */
const BY_HAND = new Set<GameEvent['type']>(['TurnStated', 'TurnCorrected', 'SeatAdded']);

const isMove = (event: GameEvent): event is MoveEvent =>
  event.type === 'DiceRolled' || event.type === 'DiceSetAside' || event.type === 'PointsBanked';

class Analyst {
  private readonly race: Race;

  constructor(
    private readonly outlook: Outlook,
    private readonly tables: Tables,
    { setup }: Game,
  ) {
    this.race = new Race(setup.rules);
  }

  step({ event, game }: Stage, before: Game, last: readonly number[], next?: GameEvent): AnalysedStep {
    const plain = { version: game.version, seat: null, luck: null, cost: 0, decision: null };
    const { measure } = this.outlook;
    if (game.phase === 'FINISHED' && game.reason !== 'EVENT_LIMIT' && game.reason !== 'OPERATOR') {
      const solo = game.winner === null ? last : [0];
      return {
        ...plain,
        values: measure === 'TURNS' ? solo : game.seats.map((_, seat) => Number(seat === game.winner)),
      };
    }
    if (game.phase !== 'PLAYING') return { ...plain, values: last };
    if (event.type === 'SeatWentOut' && measure === 'CHANCE') {
      const { seat, reason } = event.data;
      return {
        ...plain,
        seat,
        cost: hasLeft(reason) ? last[seat]! : 0,
        values: this.race.chances(game, game.turn.seat),
      };
    }
    // A correction that reaches the target leaves no position to value until its consequence follows.
    const mended =
      event.type === 'TurnCorrected' &&
      !['LastTurnsBegan', 'PlayOffBegan', 'GameEnded'].includes(next?.type ?? '');
    // A turn that is stated is not solved, since it has no luck or choice to judge.
    if (mended || (event.type === 'TurnStarted' && next?.type === 'TurnStated'))
      return { ...plain, values: this.roughValues(game) };
    const stated = game.turn.lastThrow.length === 0;
    const byItself = event.type === 'PointsBanked' && (stated || isLastThrow(before));
    if (!isMove(event) || byItself || before.phase !== 'PLAYING')
      return {
        ...plain,
        values: event.type === 'TurnStarted' ? this.valuesOf(game, this.worthOf(game)) : last,
      };

    const turn = event.type === 'DiceRolled' ? turnForRoll(before.turn, event.data) : before.turn;
    const prospects = prospectsOf(viewOf(before), this.tables);
    const decision = judgeDecision(prospects, before, choiceIn(event), measure);
    const worth =
      event.type === 'PointsBanked' ? prospects.bank(handOf(turn), turn.points) : this.worthOf(game);
    const luck = event.type === 'DiceRolled' ? worth - prospects.roll(handOf(turn), turn.points) : null;
    return {
      ...plain,
      seat: turn.seat,
      luck,
      cost: decision?.cost ?? 0,
      decision,
      values: this.valuesOf(before, worth),
    };
  }

  private roughValues(game: GameInPlay): number[] {
    const { seats, turn } = game;
    if (seats.length === 1) return [this.race.model.turnsLeft(seats[0]!)];
    return this.race.chances(game, (turn.seat + seats.length - 1) % seats.length);
  }

  /** To the seat on turn, with the best play from here. */
  private worthOf(game: GameInPlay): number {
    const { turn } = game;
    const prospects = prospectsOf(viewOf(game), this.tables);
    if (turn.step === 'CHOOSE' && isLastThrow(game)) return prospects.bank(handOf(turn), turn.points);
    const { opening, instantWin, supernova } = prospects.stakes;
    const bust = turn.points === 0 && opening ? opening.missed : prospects.stakes.bust;
    const outcome = turn.step === 'KEEP' ? judgeIn(game).outcome : 'KEEP';
    if (outcome === 'KEEP') return prospects.alternatives(turnOf(game))[0]!.worth;
    if (outcome === 'VOID') return prospects.roll(handOf(turn), turn.points);
    return { BUST: bust, INSTANT_WIN: instantWin, SUPERNOVA: supernova }[outcome];
  }

  /** The others share what is left as they would a game without the seat on turn. */
  private valuesOf({ seats, closer, turn: { seat } }: GameInPlay, worth: number): number[] {
    const value = valueOf(worth, this.outlook.measure);
    if (seats.length === 1) return [value];
    const shares = this.race.chances(
      { seats: seats.with(seat, { ...seats[seat]!, out: true }), closer },
      seat,
    );
    return shares.map((share, index) => (index === seat ? value : share * (1 - value)));
  }
}

function totalsOf(steps: readonly AnalysedStep[], seats: number): Analysis['seats'] {
  return Array.from({ length: seats }, (_, seat) => {
    const own = steps.filter((step) => step.seat === seat);
    return {
      luck: own.reduce((sum, { luck }) => sum + (luck ?? 0), 0),
      cost: own.reduce((sum, { cost }) => sum + cost, 0),
    };
  });
}

/**
 * The analysis of the events after a version, `size` events at a time. Each part's totals are its own. The game's
 * moves must be legal: an illegal one is a RangeError.
 */
export function* analyseInParts(
  events: readonly GameEvent[],
  tables: Tables,
  size: number,
  afterVersion = 0,
): Generator<Analysis, void> {
  const stages = stagesOf(events);
  const { setup, seats } = stages[0]!.game;
  const outlook = outlookOf(setup.rules, seats.length, tables);
  const analyst = new Analyst(outlook, tables, stages[0]!.game);
  const exact = stages.every(({ event, game }) => outlook.isExact(game) && !BY_HAND.has(event.type));
  // A step may repeat the values of the one before, but the start of a turn never does.
  let index = Math.max(
    stages.findLastIndex(({ event, game }) => event.type === 'TurnStarted' && game.version <= afterVersion),
    0,
  );
  let [last, after]: [readonly number[], number] = [[], afterVersion];
  do {
    const steps: AnalysedStep[] = [];
    for (; index < stages.length && stages[index]!.game.version <= after + size; index++) {
      if (stages[index]!.game.starter === null) continue;
      const step = analyst.step(stages[index]!, stages[index - 1]!.game, last, stages[index + 1]?.event);
      last = step.values;
      if (step.version > after) steps.push(step);
    }
    yield { measure: outlook.measure, exact, steps, seats: totalsOf(steps, seats.length) };
  } while ((after += size) < events.length);
}

export function joinAnalyses(first: Analysis, second: Analysis): Analysis {
  const seats = first.seats.map(({ luck, cost }, seat) => ({
    luck: luck + second.seats[seat]!.luck,
    cost: cost + second.seats[seat]!.cost,
  }));
  return { ...first, steps: first.steps.concat(second.steps), seats };
}

/** Splits a whole game into luck and skill. */
export function analyse(events: readonly GameEvent[], tables: Tables): Analysis {
  return analyseInParts(events, tables, Infinity).next().value!;
}
