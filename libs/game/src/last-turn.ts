import { diceGameOf, endingOf, pointsToLead } from '@rollbook/rules';
import type { GameInPlay } from './state.js';
import { isLastThrow } from './throw.js';
import { leader } from './turn-order.js';

/** What a last turn must make. */
export interface Chase {
  readonly leader: number;
  /** The least that the turn must bank to take the lead. */
  readonly needed: number;
}

/** Null before the last turns, and for a seat that leads already. */
export function chaseOf(game: GameInPlay): Chase | null {
  const ahead = leader(game);
  if (game.closer === null || ahead === game.turn.seat) return null;
  const { rules } = game.setup;
  const { pointStep } = diceGameOf(rules);
  const { score, entered } = game.seats[game.turn.seat]!;
  const smallest = isLastThrow(game) ? 0 : rules.minimumBank;
  const opening = entered || (isLastThrow(game) && !rules.openingThrow) ? 0 : rules.opening;
  const least = Math.max(pointsToLead(rules, score, game.seats[ahead]!.score), smallest, opening, 1);
  return { leader: ahead, needed: Math.ceil(least / pointStep) * pointStep };
}

/** What to call a turn once the target has been reached. Under a knock-out it need not be the seat's last. */
export function lastTurnName({ setup }: GameInPlay): string {
  const { knockOut, oneThrow } = endingOf(setup.rules);
  return knockOut ? 'Lead or out' : oneThrow ? 'Last throw' : 'Last turn';
}

/** The chase in a sentence or two, for a turn that stands at `points`. */
export function describeChase(game: GameInPlay, points: number, labels: readonly string[]): string | null {
  const chase = chaseOf(game);
  if (chase === null) return null;
  const [who, total] = [labels[chase.leader], game.seats[chase.leader]!.score];
  const level = game.seats[game.turn.seat]!.score + points === total;
  if (points >= chase.needed) return `Banking ${points} ${level ? 'bumps' : 'passes'} ${who}'s ${total}.`;
  // A throw that waits for its keep will add to the points.
  const tie = level && !game.setup.rules.bump && (points > game.turn.points || game.turn.step === 'CHOOSE');
  const bumps = game.setup.rules.bump && game.seats[game.turn.seat]!.score + chase.needed === total;
  const need = `You need ${chase.needed} this turn to ${bumps ? 'bump' : 'pass'} ${who}'s ${total}.`;
  return tie ? `${need} ${points} only ties, and a tie goes to ${who}, who had it first.` : need;
}
