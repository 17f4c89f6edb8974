import { joined, msg, type Message } from '@rollbook/messages';
import { diceGameOf, pointsToLead } from '@rollbook/rules';
import { endingIn, type GameInPlay } from './state.js';
import { isLastThrow } from './throw.js';
import { leader } from './turn-order.js';

/** What a last turn must make. */
export interface Chase {
  readonly leader: number;
  /** The least that the turn must bank to take the lead. */
  readonly needed: number;
}

function leastBankIn(game: GameInPlay): number {
  const { minimumBank, opening, openingThrow } = game.setup.rules;
  const anyOpening = game.seats[game.turn.seat]!.entered || (isLastThrow(game) && !openingThrow);
  return Math.max(isLastThrow(game) ? 0 : minimumBank, anyOpening ? 0 : opening);
}

/** Null before the last turns, for a seat that leads already, and for the first in a play-off. */
export function chaseOf(game: GameInPlay): Chase | null {
  const ahead = leader(game);
  if (
    game.closer === null ||
    ahead === game.turn.seat ||
    (game.playOff !== null && game.closer === game.turn.seat)
  )
    return null;
  const { rules } = game.setup;
  const { pointStep } = diceGameOf(rules);
  const toLead = pointsToLead(rules, game.seats[game.turn.seat]!.score, game.seats[ahead]!.score);
  const least = Math.max(toLead, leastBankIn(game), 1);
  return { leader: ahead, needed: Math.ceil(least / pointStep) * pointStep };
}

/** What to call a turn once the target has been reached. Under a knock-out it need not be the seat's last. */
export function lastTurnName(game: GameInPlay): Message {
  const { knockOut, oneThrow } = endingIn(game);
  if (game.playOff !== null) return msg('Play-off');
  return knockOut ? msg('Lead or out') : oneThrow ? msg('Last throw') : msg('Last turn');
}

/** The chase in a sentence or two, for a turn that stands at `points`. */
export function describeChase(game: GameInPlay, points: number, labels: readonly string[]): Message | null {
  const chase = chaseOf(game);
  if (chase === null) return null;
  const { needed } = chase;
  const { bump, playOff } = game.setup.rules;
  const [who, total] = [labels[chase.leader]!, game.seats[chase.leader]!.score];
  const level = game.seats[game.turn.seat]!.score + points === total;
  if (points >= needed)
    return msg("Banking {points} {level, select, true {bumps} other {passes}} {who}'s {total}.", {
      points,
      level,
      who,
      total,
    });
  const bumps = bump && game.seats[game.turn.seat]!.score + needed === total;
  const need = msg(
    "You need {needed} this turn to {bumps, select, true {bump} other {pass}} {who}'s {total}.",
    { needed, bumps, who, total },
  );
  const gap = total - game.seats[game.turn.seat]!.score;
  const mayTie = !bump && gap > 0 && gap >= leastBankIn(game);
  if (playOff && mayTie)
    return joined('space', [
      need,
      msg('{points} ties, and a tie at the end means a play-off.', { points: gap }),
    ]);
  // A throw that waits for its keep will add to the points.
  if (!level || bump || playOff || (points <= game.turn.points && game.turn.step !== 'CHOOSE')) return need;
  return joined('space', [
    need,
    msg('{points} only ties, and a tie goes to {who}, who had it first.', { points, who }),
  ]);
}
