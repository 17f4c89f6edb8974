import {
  begin,
  fullHand,
  isLastThrow,
  judgeIn,
  limitsOf,
  MAX_SEATS,
  RULES_VERSION,
  type GameInPlay,
  type SeatState,
} from '@rollbook/game';
import { list, msg } from '@rollbook/messages';
import {
  diceGameOf,
  diceOf,
  endingOf,
  type BadField,
  type Face,
  type Rules,
  type SeatScore,
} from '@rollbook/rules';
import { bad } from './bad-question.js';
import { mayEnterWithNothing } from './entering.js';
import { keyOf } from '../solver/hands.js';
import { turnGraphOf } from '../solver/turn-graph.js';

export interface AskedSeat {
  readonly score: number;
  readonly strikes?: number | null | undefined;
  /** By default, whether the score is not 0. */
  readonly entered?: boolean | null | undefined;
}

/** A point in a turn, as someone at a table would describe it. */
export interface AdviceQuestion {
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
  /** The turn has yet to begin, and `points` and `dice` are on offer from the last bank. */
  readonly piggyback?: boolean | null | undefined;
}

/** How many steps a turn may hold, and a total may lie outside the race. It bounds the work of an answer. */
export const MAX_STEPS = 2000;

function checkPoints(field: string, value: number, min: number, max: number, step: number): BadField | null {
  return value >= min && value <= max && value % step === 0
    ? null
    : bad(
        field,
        msg('must be a multiple of {step} from {min} to {max}, not {value}', { step, min, max, value }),
      );
}

function checkSeats(rules: Rules, seats: readonly AskedSeat[], step: number): BadField | null {
  if (seats.length > MAX_SEATS)
    return bad('seats', msg('must hold at most {most} seats', { most: MAX_SEATS }));
  const penalty = diceGameOf(rules).penalty(rules);
  const { lastTurns, knockOut } = endingOf(rules);
  const lastUnder = (Math.ceil(rules.target / step) - 1) * step;
  for (const [seat, { score, strikes, entered }] of seats.entries()) {
    // A total reaches the target only where last turns follow, and the seat on turn's only if it has been passed since.
    const passed = knockOut && seats.slice(1).some((other) => other.score >= score);
    const max = lastUnder + (lastTurns && (seat > 0 || passed) ? MAX_STEPS * step : 0);
    const fault = checkPoints(`seats[${seat}].score`, score, penalty ? -MAX_STEPS * step : 0, max, step);
    if (fault) return fault;
    if (entered === false ? score > 0 : entered && score === 0 && !mayEnterWithNothing(rules))
      return bad(
        `seats[${seat}].entered`,
        msg('cannot be {entered, select, true {true} other {false}} with a score of {score}', {
          entered: entered === true,
          score,
        }),
      );
    const most = (penalty?.after ?? 1) - 1;
    if ((strikes ?? 0) < 0 || (strikes ?? 0) > most)
      return bad(`seats[${seat}].strikes`, msg('must be from 0 to {most} under these rules', { most }));
  }
  return null;
}

function checkTurn(game: GameInPlay, asked: number): BadField | null {
  const {
    setup: { rules },
    turn,
  } = game;
  const dice = diceOf(rules);
  const { numbers, step } = turnGraphOf(rules);
  const { hand, flash, points, lastThrow } = turn;
  if (asked < 1 || asked > dice.length)
    return turn.step === 'KEEP' && lastThrow.length === asked
      ? bad('faces', msg('must hold 1 to {most} faces', { most: dice.length }))
      : bad('dice', msg('must be from 1 to {most}', { most: dice.length }));
  if (asked !== hand.length) return bad('sunInHand', msg('cannot be false with every die in hand'));
  if (!numbers.has(keyOf(rules, { dice: hand, flash })))
    return bad('flash', msg('cannot be waiting with these dice in hand'));
  if (turn.step === 'KEEP') {
    if (lastThrow.length !== asked) return bad('faces', msg('must hold one face for each die in hand'));
    const odd = lastThrow.find(({ id, face }) => !dice[id]!.includes(face));
    if (odd)
      return bad(
        'faces',
        msg('must be real: die {die} shows {faces}', {
          die: hand.indexOf(odd.id) + 1,
          faces: list('comma', dice[odd.id]!),
        }),
      );
    const judgement = judgeIn(game);
    const { outcome } = judgement;
    const cause = outcome === 'BUST' ? judgement.cause : undefined;
    const causes = {
      BUST: msg(
        "the throw is a {game, select, farkle {farkle} other {wimpout}}{explained, select, true {, as {cause}} other {}}, and the turn's points are lost",
        { game: rules.game, explained: cause !== undefined, cause: cause?.words ?? '' },
      ),
      VOID: msg('a {flash} shows while that flash waits, so the throw is void and is rolled again', {
        flash: flash ?? '',
      }),
      INSTANT_WIN:
        rules.game === 'farkle' ? msg('six alike win the game at once') : msg('five 6s win the game at once'),
      SUPERNOVA: msg('five 10s are a Supernova, which puts you out of the game'),
    };
    if (outcome !== 'KEEP') return bad('faces', msg('leave no choice: {cause}', { cause: causes[outcome] }));
  }
  if (points === 0 && (asked < dice.length || flash !== null))
    return bad('points', msg('cannot be 0 once dice have been set aside'));
  return checkPoints('points', points, 0, MAX_STEPS * step, step);
}

/** What the house rules make impossible once a turn has points. */
function checkLimits(game: GameInPlay): BadField | null {
  const { points, step } = game.turn;
  const { least = 0, most = 0 } = limitsOf(game) ?? {};
  if (most < 0)
    return bad(
      'points',
      msg('must be at most {most}, which lands on the exact target', { most: points + most }),
    );
  if (points > 0 && least > 0)
    return bad('seats[0].entered', msg('cannot be false after a keep, with openingThrow'));
  if (step === 'CHOOSE' && isLastThrow(game))
    return bad('points', msg('leave no choice: a last throw is banked by itself'));
  return null;
}

/** The start of the turn, with the points and the dice in `game` on offer. */
function withOffer(game: GameInPlay, solo: boolean): GameInPlay | BadField {
  const {
    setup: { rules },
    seats,
    turn,
  } = game;
  const { points, hand } = turn;
  if (turn.step !== 'CHOOSE') return bad('piggyback', msg('needs the points on offer, and no faces'));
  const allows = (seat: SeatScore, offered: number): boolean =>
    diceGameOf(rules).mayPiggyback(rules, seat, offered);
  if (!allows({ score: 0, entered: true }, 0)) return bad('piggyback', msg('is not allowed by these rules'));
  if (solo) return bad('piggyback', msg('needs an opponent'));
  if (!allows(seats[0]!, 0))
    return bad('piggyback', msg('is not offered to a player who still needs an opening score'));
  if (!allows(seats[0]!, points))
    return bad('piggyback', msg('is not offered where its points reach the exact target'));
  const start = { step: 'ROLL', points: 0, hand: fullHand(rules), hotDice: false } as const;
  return { ...game, turn: { ...turn, ...start, piggyback: { points, hand } } };
}

/** The game that a question describes, or why there can be none. */
export function gameOf(question: AdviceQuestion): GameInPlay | BadField {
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
  const points = question.points ?? 0;
  const opened = rules.openingThrow && points > 0 && !question.piggyback;
  const seats = asked.map(({ score, strikes, entered }, seat): SeatState => ({
    ...empty.seats[seat]!,
    score,
    strikes: strikes ?? 0,
    entered: entered ?? (score !== 0 || (seat === 0 && opened)),
  }));
  const all = fullHand(rules);
  const count = question.dice ?? faces?.length ?? all.length;
  const hand = (question.sunInHand === false ? all.slice(0, -1) : all).slice(-count);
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
      piggyback: null,
    },
  };
  if (question.piggyback) return checkTurn(game, count) ?? withOffer(game, question.seats?.length === 1);
  return checkLimits(game) ?? checkTurn(game, count) ?? game;
}
