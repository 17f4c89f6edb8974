import { begin, fullHand, MAX_SEATS, RULES_VERSION, type GameInPlay, type SeatState } from '@rollbook/game';
import { diceGameOf, judgeThrow, type BadField, type Face, type Rules } from '@rollbook/rules';
import { keyOf } from '../solver/hands.js';
import { turnGraphOf } from '../solver/turn-graph.js';

export interface AskedSeat {
  readonly score: number;
  readonly strikes?: number | null | undefined;
  /** By default, whether the score is not 0. */
  readonly entered?: boolean | null | undefined;
}

/** A point in a turn, as someone at a table would describe it. */
export interface Question {
  readonly rules: Rules;
  /** In order of play, from the seat on turn. With none, the aim is the most points in the turn. */
  readonly seats?: readonly AskedSeat[] | null | undefined;
  readonly points?: number | null | undefined;
  /** How many dice are in hand. By default as many as `faces`, or all. */
  readonly dice?: number | null | undefined;
  /** Whether the last die is among them, where it differs from the rest. By default it is. */
  readonly sunInHand?: boolean | null | undefined;
  readonly flash?: Face | null | undefined;
  /** A throw that waits for a keep, the Sun die last. */
  readonly faces?: readonly Face[] | null | undefined;
}

/** How many steps a turn may hold, and a total may lie outside the race. It bounds the work of an answer. */
const MAX_STEPS = 2000;

const bad = (field: string, problem: string): BadField => ({ field, problem });

function checkPoints(field: string, value: number, min: number, max: number, step: number): BadField | null {
  return value >= min && value <= max && value % step === 0
    ? null
    : bad(field, `must be a multiple of ${step} from ${min} to ${max}`);
}

function checkSeats(rules: Rules, seats: readonly AskedSeat[], step: number): BadField | null {
  if (seats.length > MAX_SEATS) return bad('seats', `must hold at most ${MAX_SEATS} seats`);
  const penalty = diceGameOf(rules).penalty(rules);
  const lastUnder = (Math.ceil(rules.target / step) - 1) * step;
  for (const [seat, { score, strikes, entered }] of seats.entries()) {
    // Only another seat can have reached the target, and only where last turns follow.
    const max = lastUnder + (seat > 0 && rules.ending === 'LAST_TURN' ? MAX_STEPS * step : 0);
    const fault = checkPoints(`seats[${seat}].score`, score, penalty ? -MAX_STEPS * step : 0, max, step);
    if (fault) return fault;
    // Only a penalty can take a seat that has entered back to 0.
    if (entered === false ? score > 0 : entered && score === 0 && !penalty)
      return bad(`seats[${seat}].entered`, `cannot be ${entered} with a score of ${score}`);
    const most = (penalty?.after ?? 1) - 1;
    if ((strikes ?? 0) < 0 || (strikes ?? 0) > most)
      return bad(`seats[${seat}].strikes`, `must be from 0 to ${most} under these rules`);
  }
  return null;
}

function checkTurn({ setup: { rules }, turn }: GameInPlay, asked: number): BadField | null {
  const { dice, bust } = diceGameOf(rules);
  const { numbers, step } = turnGraphOf(rules);
  const { hand, flash, points, lastThrow } = turn;
  if (asked < 1 || asked > dice.length)
    return turn.step === 'KEEP' && lastThrow.length === asked
      ? bad('faces', `must hold 1 to ${dice.length} faces`)
      : bad('dice', `must be from 1 to ${dice.length}`);
  if (asked !== hand.length) return bad('sunInHand', 'cannot be false with every die in hand');
  if (!numbers.has(keyOf(rules, { dice: hand, flash })))
    return bad('flash', 'cannot be waiting with these dice in hand');
  if (turn.step === 'KEEP') {
    if (lastThrow.length !== asked) return bad('faces', 'must hold one face for each die in hand');
    const odd = lastThrow.find(({ id, face }) => !dice[id]!.includes(face));
    if (odd)
      return bad('faces', `must be real: die ${hand.indexOf(odd.id) + 1} shows ${dice[odd.id]!.join(', ')}`);
    const { outcome } = judgeThrow(rules, lastThrow, flash);
    const causes = {
      BUST: `the throw is a ${bust}, and the turn's points are lost`,
      VOID: `a ${flash} shows while that flash waits, so the throw is void and is rolled again`,
      INSTANT_WIN: 'five 6s win the game at once',
      SUPERNOVA: 'five 10s are a Supernova, which puts you out of the game',
    };
    if (outcome !== 'KEEP') return bad('faces', `leave no choice: ${causes[outcome]}`);
  }
  if (points === 0 && (asked < dice.length || flash !== null))
    return bad('points', 'cannot be 0 once dice have been set aside');
  return checkPoints('points', points, 0, MAX_STEPS * step, step);
}

/** The game that a question describes, or why there can be none. */
export function gameOf(question: Question): GameInPlay | BadField {
  const { rules, faces } = question;
  const asked = question.seats?.length ? question.seats : [{ score: 0, entered: true }];
  const fault = checkSeats(rules, question.seats ?? [], turnGraphOf(rules).step);
  if (fault) return fault;
  const setup = {
    preset: '',
    houseRules: null,
    rules,
    rulesVersion: RULES_VERSION,
    creator: '',
    listed: false,
  };
  const table = { moveSeconds: null, commitment: null, secretId: null };
  const seating = asked.map(() => ({ kind: 'LOCAL', playerId: null, level: null }) as const);
  const empty = begin({ type: 'GameCreated', at: '', data: { ...setup, ...table, seats: seating } });
  const seats = asked.map(({ score, strikes, entered }, seat): SeatState => ({
    ...empty.seats[seat]!,
    score,
    strikes: strikes ?? 0,
    entered: entered ?? score !== 0,
  }));
  const all = fullHand(rules);
  const count = question.dice ?? faces?.length ?? all.length;
  const hand = (question.sunInHand === false ? all.slice(0, -1) : all).slice(-count);
  const points = question.points ?? 0;
  const closer = seats.findIndex(({ score }) => score >= rules.target);
  const game: GameInPlay = {
    ...empty,
    phase: 'PLAYING',
    seats,
    closer: closer < 0 ? null : closer,
    turn: {
      number: 1,
      round: 1,
      seat: 0,
      step: faces ? 'KEEP' : points > 0 ? 'CHOOSE' : 'ROLL',
      points,
      hand,
      lastThrow: faces?.map((face, index) => ({ id: hand[index] ?? -1, face })) ?? [],
      aside: [],
      flash: question.flash || null,
      hotDice: !faces && points > 0 && hand.length === all.length,
    },
  };
  return checkTurn(game, count) ?? game;
}
