import { completeRules, diceGameOf, diceWithIds } from '@rollbook/rules';
import { restartsClock } from './clock.js';
import { hasLeft, type EventData, type EventOf, type GameEvent, type Throw } from './events.js';
import { diceSourceOf, fullHand, type Game, type SeatState, type TurnState } from './state.js';
import { isLastThrow, turnForRoll } from './throw.js';

export function begin({ data: setup, at }: EventOf<'GameCreated'>): Game {
  const seats = setup.seats.map(({ kind, playerId, level }) => ({
    kind,
    playerId,
    level,
    score: 0,
    turns: 0,
    busts: 0,
    bestTurn: 0,
    entered: false,
    strikes: 0,
    out: false,
    scoredAt: 0,
  }));
  return {
    phase: 'WAITING',
    setup: { ...setup, rules: completeRules(setup.rules) },
    createdAt: at,
    version: 1,
    seats,
    rolls: 0,
    entropy: '',
    starter: null,
    closer: null,
    banked: null,
    clock: { since: at, extension: 0 },
    undo: null,
  };
}

function withSeat(game: Game, seat: number, change: (was: SeatState) => Partial<SeatState>): Game {
  return {
    ...game,
    seats: game.seats.map((was, index) => (index === seat ? { ...was, ...change(was) } : was)),
  };
}

function withTurn(game: Game, change: (was: TurnState) => Partial<TurnState>): Game {
  return game.phase === 'PLAYING' ? { ...game, turn: { ...game.turn, ...change(game.turn) } } : game;
}

function counted(game: Game, { roll, entropy }: Throw): Game {
  return { ...game, rolls: roll ?? game.rolls, entropy: entropy ?? game.entropy };
}

function turnStarted(game: Game, { seat, number, round }: EventData['TurnStarted']): Game {
  const {
    setup: { rules },
    seats,
    banked: left,
  } = game;
  const offered =
    left && seats.length > 1 && diceGameOf(rules).mayPiggyback(rules, seats[seat]!, left.points);
  return {
    ...withSeat(game, seat, (was) => ({ turns: was.turns + 1 })),
    phase: 'PLAYING',
    starter: game.starter ?? seat,
    banked: null,
    turn: {
      number,
      round,
      seat,
      step: 'ROLL',
      points: 0,
      hand: fullHand(rules),
      lastThrow: [],
      aside: [],
      flash: null,
      hotDice: false,
      piggyback: offered ? left : null,
    },
  };
}

function setAside(game: Game, { dice, points, flash }: EventData['DiceSetAside']): Game {
  return withTurn(game, (turn) => {
    const left = turn.hand.filter((id) => !dice.includes(id));
    const hotDice = left.length === 0;
    return {
      step: 'CHOOSE',
      points: turn.points + points,
      hand: hotDice ? fullHand(game.setup.rules) : left,
      aside: hotDice ? [] : [...turn.aside, ...diceWithIds(turn.lastThrow, dice)],
      flash: flash ?? null,
      hotDice,
    };
  });
}

function banked(game: Game, { seat, points }: EventData['PointsBanked']): Game {
  const { rules } = game.setup;
  const forgiven = diceGameOf(rules).penalty(rules)?.consecutive === true;
  const over: Game =
    game.phase === 'PLAYING'
      ? { ...game, turn: { ...game.turn, step: 'OVER' }, banked: { points, hand: game.turn.hand } }
      : game;
  return withSeat(over, seat, (was) => ({
    score: was.score + points,
    scoredAt: game.version,
    bestTurn: Math.max(was.bestTurn, points),
    strikes: forgiven ? 0 : was.strikes,
  }));
}

function undoAfter(before: Game, { type, data }: GameEvent): Game['undo'] {
  if (before.phase !== 'PLAYING' || diceSourceOf(before.setup) === 'SERVER') return null;
  if (type === 'DiceRolled' || type === 'DiceSetAside') return before;
  if (type === 'PointsBanked' && !isLastThrow(before)) return before;
  // Going back past a seat's own leaving would put it into the game again.
  const final = type === 'GameEnded' || (type === 'SeatWentOut' && hasLeft(data.reason));
  return final ? null : before.undo;
}

/** Applies a fact. It never judges: that is `decide`'s job, and the audit's. */
export function evolve(before: Game, event: GameEvent): Game {
  const { type, data } = event;
  const version = before.version + 1;
  const clock = restartsClock(type) ? { since: event.at, extension: 0 } : before.clock;
  const game: Game = { ...before, version, clock, undo: undoAfter(before, event) };
  switch (type) {
    case 'GameCreated':
      return game;
    case 'SeatTaken':
      return withSeat(game, data.seat, () => ({ playerId: data.playerId }));
    case 'SeatLeft':
      return withSeat(game, data.seat, () => ({ playerId: null }));
    case 'GameStarted':
      return { ...game, phase: 'ROLL_OFF', entropy: data.entropy ?? '' };
    case 'RollOffRolled':
      return counted(game, data);
    case 'TurnStarted':
      return turnStarted(game, data);
    case 'DiceRolled':
      return withTurn(counted(game, data), (turn) => {
        const { points, hand } = turnForRoll(turn, data);
        return { step: 'KEEP', points, hand, lastThrow: data.dice, hotDice: false, piggyback: null };
      });
    case 'ThrowVoided':
      return withTurn(game, () => ({ step: 'ROLL' }));
    case 'DiceSetAside':
      return setAside(game, data);
    case 'TurnBusted':
      return withSeat(
        withTurn(game, () => ({ step: 'OVER', points: 0, flash: null })),
        data.seat,
        (was) => ({ busts: was.busts + 1, strikes: data.strikes }),
      );
    case 'PenaltyCharged':
      return withSeat(game, data.seat, (was) => ({
        score: was.score - data.points,
        scoredAt: game.version,
        strikes: 0,
      }));
    case 'PointsBanked':
      return banked(game, data);
    case 'SeatEntered':
      return withSeat(game, data.seat, () => ({ entered: true }));
    case 'SeatBumped':
      return withSeat(game, data.seat, () => ({ score: data.to, scoredAt: version }));
    case 'LastTurnsBegan':
      return { ...game, closer: data.seat };
    case 'MoveUndone':
      return { ...(before.undo ?? game), version, clock };
    case 'ClockExtended':
      return { ...game, clock: { ...clock, extension: clock.extension + data.milliseconds } };
    case 'SeatWentOut':
      return withSeat(
        withTurn(game, (turn) => (turn.seat === data.seat ? { step: 'OVER', piggyback: null } : {})),
        data.seat,
        () => ({ out: true }),
      );
    case 'GameEnded':
      return { ...game, phase: 'FINISHED', winner: data.winner, reason: data.reason };
  }
}

/** The game after one more event; `null` is the state before the first. */
export function advance(game: Game | null, event: GameEvent): Game {
  if (game) return evolve(game, event);
  if (event.type !== 'GameCreated') throw new Error(`A game begins with GameCreated, not ${event.type}`);
  return begin(event);
}

export function fold(events: readonly GameEvent[]): Game {
  const game = events.reduce<Game | null>(advance, null);
  if (!game) throw new Error('A game has at least one event');
  return game;
}
