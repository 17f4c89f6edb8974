import { chaseOf, foresee, type GameInPlay, type Move } from '@rollbook/game';
import { joined, msg, type Message } from '@rollbook/messages';
import { chanceOf, diceGameOf, endingOf, keepLimits, type Hand, type SeatScore } from '@rollbook/rules';
import type { Measure } from '../outlook/outlook.js';
import { afterKeep, handOf, keyOf } from '../solver/hands.js';
import { leastBank } from '../solver/single-turn.js';
import { turnGraphOf } from '../solver/turn-graph.js';
import { describeMove } from './move-names.js';
import type { Weighed } from './weigh.js';

/** A leader with less than this share of the target to go is worth a mention. */
const CLOSING = 0.2;

/** The dice that a move throws or leaves in hand, and the turn's points by then. */
function stakeOf({ setup, turn }: GameInPlay, { choice, keep }: Weighed): { hand: Hand; points: number } {
  const hand = handOf(turn);
  if (keep) return { hand: afterKeep(setup.rules, hand, keep).hand, points: turn.points + keep.points };
  const offer = choice.type === 'roll' && choice.piggyback ? turn.piggyback : null;
  return offer
    ? { hand: { dice: offer.hand, flash: null }, points: offer.points }
    : { hand, points: turn.points };
}

function riskOf({ setup: { rules }, seats, turn }: GameInPlay, hand: Hand, points: number): Message {
  const seat = seats[turn.seat]!;
  const { odds, numbers } = turnGraphOf(rules);
  const limits = keepLimits(rules, { ...seat, entered: seat.entered || points > 0 }, points);
  const chance = limits
    ? chanceOf('BUST', rules, hand, limits)
    : odds[numbers.get(keyOf(rules, hand))!]!.bust;
  const charge = diceGameOf(rules).penalty(rules);
  const fine = charge && seat.strikes + 1 >= charge.after ? charge.points : 0;
  return msg(
    'the chance of a {game, select, farkle {farkle} other {wimpout}} with {dice, plural, one {# die} other {# dice}} is {chance}%, with {points, plural, =0 {no points} other {# points}}{fine, plural, =0 {} other { and a penalty of #}} at risk',
    { game: rules.game, dice: hand.dice.length, chance: Math.round(100 * chance), points, fine },
  );
}

function gapOf(lead: number): Message {
  const side = lead === 0 ? 'level' : lead > 0 ? 'ahead' : 'behind';
  return msg(
    '{side, select, ahead {{points, number} ahead} behind {{points, number} behind} other {level}}',
    { side, points: Math.abs(lead) },
  );
}

/** What a bank of these points would do, as the scores stand. */
function demandOf(game: GameInPlay, points: number): Message {
  const { rules } = game.setup;
  const { seats, turn } = game;
  const total = seats[turn.seat]!.score + points;
  const chase = chaseOf(game);
  if (chase && points < chase.needed)
    return msg('It takes {needed, number} this turn to pass the leader.', { needed: chase.needed });
  if (total >= rules.target && !endingOf(rules, seats.length).lastTurns) return msg('A bank wins the game.');
  if (seats.length === 1) return msg('A bank leaves {toGo, number} to go.', { toGo: rules.target - total });
  const best = Math.max(...seats.flatMap(({ score, out }, seat) => (out || seat === turn.seat ? [] : score)));
  const gap = gapOf(total - best);
  if (game.closer !== null) return msg('A bank ends the turn {gap}, in the last turns.', { gap });
  if (total >= rules.target) return msg('A bank begins the last turns {gap}.', { gap });
  const toGo = rules.target - best;
  return toGo <= CLOSING * rules.target
    ? msg('A bank ends the turn {gap}, with a rival {toGo, number} from the goal.', { gap, toGo })
    : msg('A bank ends the turn {gap}.', { gap });
}

/** What the next seat could take over, if the turn were banked now or after this keep. */
function offerOf(game: GameInPlay, best: Weighed): Message | null {
  const { rules } = game.setup;
  const { hand, points } = stakeOf(game, best);
  const isOffered = (seat: SeatScore): boolean => diceGameOf(rules).mayPiggyback(rules, seat, points);
  if (game.seats.length === 1 || !game.seats.some(isOffered)) return null;
  const keep: Move[] = best.choice.type === 'setAside' ? [best.choice] : [];
  const after = foresee(game, best.next === null ? keep : [...keep, { type: 'bank' }]);
  return after?.phase === 'PLAYING' && isOffered(after.seats[after.turn.seat]!)
    ? msg(
        'After it, the next player may piggyback on {points, number} points with {dice, plural, one {# die} other {# dice}}.',
        { points, dice: hand.dice.length },
      )
    : null;
}

function mayBankAfter({ setup: { rules }, seats, turn }: GameInPlay, { keep }: Weighed): boolean {
  const { mayBank } = afterKeep(rules, handOf(turn), keep!);
  const least = leastBank(rules, seats[turn.seat]!.entered || rules.openingThrow) * turnGraphOf(rules).step;
  return mayBank && turn.points + keep!.points >= least;
}

/**
 * The best move, with the numbers behind it: the chance of a bust, what is at risk, and what the scores demand.
 * If `brief`, a keep that is to be rolled on from says nothing of a bank.
 */
export function explain(game: GameInPlay, best: Weighed, measure: Measure, brief = false): Message {
  const { hand, points } = stakeOf(game, best);
  const move = describeMove(best);
  const withBank = (first: Message): Message =>
    joined('space', [first, demandOf(game, points), offerOf(game, best)]);
  if (best.next === null) return withBank(msg('{move}, which is banked at once.', { move }));
  const forced = best.next === 'ROLL' && !mayBankAfter(game, best);
  const advice = msg(
    '{move}{next, select, FORCED {, then roll, as you must} ROLL {, then roll} BANK {, then bank} other {}}: {risk}.',
    { move, next: forced ? 'FORCED' : (best.next ?? 'NONE'), risk: riskOf(game, hand, points) },
  );
  const offer = game.turn.piggyback;
  if (offer && points === 0) {
    const risk = riskOf(game, { dice: offer.hand, flash: null }, offer.points);
    return joined('space', [advice, msg('For the piggyback, {risk}.', { risk })]);
  }
  const noBank = forced || (!best.keep && game.turn.step === 'ROLL');
  if (brief && best.next === 'ROLL') return advice;
  return measure === 'POINTS' || (noBank && game.closer === null) ? advice : withBank(advice);
}

/** What a worse keep risks, where it leaves other dice to roll than the best one does. Otherwise null. */
export function contrast(game: GameInPlay, played: Weighed, best: Weighed): Message | null {
  const { hand, points } = stakeOf(game, played);
  if (played.next !== 'ROLL' || hand.dice.length === stakeOf(game, best).hand.dice.length) return null;
  return msg('After the keep that was made, {risk}.', { risk: riskOf(game, hand, points) });
}

/** For a puzzle, what to say after each of the moves, the best first. None speaks of another move than it and the best. */
export function explainTries(game: GameInPlay, moves: readonly Weighed[], measure: Measure): Message[] {
  const best = explain(game, moves[0]!, measure, true);
  return moves.map((move) => joined('space', [best, contrast(game, move, moves[0]!)]));
}
