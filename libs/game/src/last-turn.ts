import { diceGameOf } from '@rollbook/rules';
import type { GameInPlay } from './state.js';
import { leader } from './turn-order.js';

/** What a last turn must make. */
export interface Chase {
  readonly leader: number;
  /** The least that the turn must bank to pass the leader, since a tie goes to whoever had the total first. */
  readonly needed: number;
}

/** Null before the last turns, and for a seat that leads already. */
export function chaseOf(game: GameInPlay): Chase | null {
  const ahead = leader(game);
  if (game.closer === null || ahead === game.turn.seat) return null;
  const { rules } = game.setup;
  const { pointStep } = diceGameOf(rules);
  const { score, entered } = game.seats[game.turn.seat]!;
  const least = Math.max(
    game.seats[ahead]!.score - score + 1,
    rules.minimumBank,
    entered ? 0 : rules.opening,
  );
  return { leader: ahead, needed: Math.ceil(least / pointStep) * pointStep };
}

/** The chase in a sentence or two, for a turn that stands at `points`. */
export function describeChase(game: GameInPlay, points: number, labels: readonly string[]): string | null {
  const chase = chaseOf(game);
  if (chase === null) return null;
  const [who, total] = [labels[chase.leader], game.seats[chase.leader]!.score];
  if (points >= chase.needed) return `Banking ${points} passes ${who}'s ${total}.`;
  const tie = game.seats[game.turn.seat]!.score + points === total;
  const need = `You need ${chase.needed} this turn to pass ${who}'s ${total}.`;
  return tie ? `${need} ${points} only ties, and a tie goes to ${who}, who had it first.` : need;
}
