import { completeRules, diceGameOf, diceWithIds } from '@rollbook/rules';
import { chainsAfter, NO_CHAINS } from './chains/chains.js';
import { isQuiet, restartsClock } from './clock.js';
import type { EventData, EventOf, GameEvent, SeatSetup, SeedCommitment, Setup, Throw } from './events.js';
import { changeToProceedings, firstProceedings, including, resultOf, rightfulWinner } from './result.js';
import { corrected, turnsOn, writeDown, type SheetTurn } from './sheet.js';
import { diceSourceOf, fullHand, type Game, type SeatState, type TurnState } from './state.js';
import { isLastThrow, turnForRoll } from './throw.js';
import { undoAfter, undone } from './undo.js';

/** A forged record could set dice aside for ever, and each of its frames would keep them all. */
const MOST_DICE = 6;

function freshSeat({ kind, playerId, level }: SeatSetup): SeatState {
  const standing = { score: 0, turns: 0, busts: 0, bestTurn: 0 };
  return { kind, playerId, level, ...standing, entered: false, strikes: 0, out: false, scoredAt: 0 };
}

/** The set-up once a latecomer has taken the last seat. */
export function withLatecomer(setup: Setup): Setup {
  return { ...setup, seats: [...setup.seats, { kind: 'LOCAL', playerId: setup.creator, level: null }] };
}

const commitmentIn = ({ commitment, secretId, restoredAt }: SeedCommitment): SeedCommitment => ({
  commitment,
  secretId,
  restoredAt,
});

export function begin(created: EventOf<'GameCreated'>): Game {
  const { data: setup, at } = created;
  return {
    ...firstProceedings(created),
    phase: 'WAITING',
    setup: { ...setup, rules: completeRules(setup.rules) },
    version: 1,
    seats: setup.seats.map((seat, index) => ({ ...freshSeat(seat), ...setup.practice?.seats[index] })),
    seed: commitmentIn(setup),
    rolls: 0,
    entropy: '',
    chains: NO_CHAINS,
    quiet: 0,
    starter: null,
    closer: setup.practice?.closer ?? null,
    playOff: setup.practice?.playOff ?? null,
    timeCalled: false,
    banked: null,
    clock: { since: at, extension: 0 },
    undo: null,
    sheet: diceSourceOf(setup) === 'TABLE' ? {} : null,
    corrections: 0,
    latecomers: 0,
    beaten: [],
    strategies: {},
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
    setup: { rules, practice },
    seats,
    banked: left,
  } = game;
  if (practice && game.starter === null)
    return { ...game, phase: 'PLAYING', starter: practice.starter, turn: practice.turn };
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
      aside: hotDice ? [] : [...turn.aside, ...diceWithIds(turn.lastThrow, dice)].slice(-MOST_DICE),
      flash: flash ?? null,
      hotDice,
    };
  });
}

/** Ends the turn, and writes it on the sheet. */
function scored(game: Game, points: number): Game {
  if (game.phase !== 'PLAYING') return game;
  const { turn } = game;
  const stated = turn.lastThrow.length === 0;
  const over: Game =
    points > 0
      ? // Nobody knows which dice a stated turn left.
        { ...game, turn: { ...turn, step: 'OVER' }, banked: stated ? null : { points, hand: turn.hand } }
      : { ...game, turn: { ...turn, step: 'OVER', points: 0, flash: null } };
  if (!game.sheet) return over;
  const { number, round, seat } = turn;
  const opened = game.setup.rules.openingThrow && !stated && points === 0 && turn.points > 0;
  return writeDown(over, {
    ...{ number, round, seat, points, was: null, stated, bumped: [] },
    ...(isLastThrow(game) && { lastThrow: true }),
    ...(opened && { opened }),
  });
}

function banked(game: Game, { seat, points }: EventData['PointsBanked']): Game {
  const { rules } = game.setup;
  const forgiven = diceGameOf(rules).penalty(rules)?.consecutive === true;
  return withSeat(scored(game, points), seat, (was) => ({
    score: was.score + points,
    scoredAt: game.version,
    bestTurn: Math.max(was.bestTurn, points),
    strikes: forgiven ? 0 : was.strikes,
  }));
}

function bumped(game: Game, { seat, to }: EventData['SeatBumped']): Game {
  const bank = game.sheet?.turn;
  const noted = writeDown(game, bank && { ...bank, bumped: including(bank.bumped, seat) });
  return withSeat(noted, seat, () => ({ score: to, scoredAt: game.version }));
}

function wentOut(game: Game, { seat, reason }: EventData['SeatWentOut']): Game {
  const over = withTurn(game, (turn) => (turn.seat === seat ? { step: 'OVER', piggyback: null } : {}));
  const beaten = reason === 'BEATEN' ? including(game.beaten, seat) : game.beaten;
  return withSeat({ ...over, beaten }, seat, () => ({ out: true }));
}

function strategiesAfter({ strategies }: Game, { data }: GameEvent): Game['strategies'] {
  if (!('strategy' in data) || data.strategy === undefined || data.seat === undefined) return strategies;
  return data.seat in strategies ? strategies : { ...strategies, [data.seat]: data.strategy };
}

/** Applies a fact. It never judges: that is `decide`'s job, and the audit's. */
export function evolve(before: Game, event: GameEvent): Game {
  const { type, data } = event;
  const version = before.version + 1;
  const clock = restartsClock(type) ? { since: event.at, extension: 0 } : before.clock;
  const strategies = strategiesAfter(before, event);
  const proceedings = changeToProceedings(before, event);
  const game: Game = {
    ...before,
    ...proceedings,
    version,
    clock,
    strategies,
    undo: undoAfter(before, event),
    chains: chainsAfter(before, event),
    quiet: isQuiet(type) ? before.quiet + 1 : 0,
  };
  switch (type) {
    case 'GameCreated':
    case 'ChainCommitted':
    case 'ThrowRequested':
      return game;
    case 'GameReopened':
      return {
        ...game,
        setup: { ...game.setup, rulesVersion: data.rulesVersion ?? game.setup.rulesVersion },
      };
    case 'SeatAdded': {
      const setup = withLatecomer(game.setup);
      const seats = [...game.seats, freshSeat(setup.seats.at(-1)!)];
      return { ...game, setup, seats, latecomers: game.latecomers + 1 };
    }
    case 'SeatReturned':
      return withSeat(game, data.seat, () => ({ out: false }));
    case 'TurnStated':
      return withTurn(game, () => ({ step: 'OVER', points: data.points, piggyback: null }));
    case 'TurnCorrected':
      return corrected(game, data);
    case 'SeatTaken':
      return withSeat(game, data.seat, () => ({ playerId: data.playerId }));
    case 'SeatLeft':
      return withSeat(game, data.seat, () => ({ playerId: null }));
    case 'GameStarted':
      return { ...game, phase: 'ROLL_OFF', entropy: data.entropy ?? '' };
    case 'SeedReplaced':
      return { ...game, seed: commitmentIn(data) };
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
      return withSeat(scored(game, 0), data.seat, (was) => ({ busts: was.busts + 1, strikes: data.strikes }));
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
      return bumped(game, data);
    case 'LastTurnsBegan':
      return { ...game, closer: data.seat };
    case 'PlayOffBegan':
      return { ...game, closer: data.seats[0]!, playOff: data.turn };
    case 'TimeCalled':
    case 'TimeCallLifted':
      return { ...game, timeCalled: type === 'TimeCalled' };
    case 'MoveUndone':
      return { ...undone(before), version, clock, quiet: 0 };
    case 'ClockExtended':
      return { ...game, clock: { ...clock, extension: clock.extension + data.milliseconds } };
    case 'SeatWentOut':
      return wentOut(game, data);
    case 'ResultStated':
      return {
        ...game,
        seats: game.seats.map((seat, index) => ({ ...seat, score: data.totals[index] ?? 0, entered: true })),
      };
    case 'GameEnded': {
      const [winner, result] = [rightfulWinner(game, data), resultOf(game, event)];
      return { ...game, phase: 'FINISHED', winner, reason: data.reason, result };
    }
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

/** The turns of any game as they finally stood, whoever threw its dice. */
export function sheetOf([created, ...events]: readonly GameEvent[]): SheetTurn[] {
  return turnsOn(events.reduce(evolve, { ...advance(null, created!), sheet: {} }).sheet);
}
