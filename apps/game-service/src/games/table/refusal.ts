import { diceSourceOf, REAL_DICE_ONLY, type Decision, type Game, type GameEvent } from '@rollbook/game';
import { english } from '@rollbook/messages';
import type { Objection } from '@rollbook/rules';
import { DomainError } from '../../platform/index.js';

/** These commands answer with a game, which has no place for a refusal. */
const refusal = ({ rule, message }: Objection): DomainError =>
  new DomainError('CONFLICT', `${english(message)} (${rule})`, { rule }, message);

export function requireRealDice(game: Game): void {
  if (diceSourceOf(game.setup) === 'SERVER') throw refusal(REAL_DICE_ONLY);
}

export function eventsOf(decision: Decision): readonly GameEvent[] {
  if (decision.kind === 'accepted') return decision.events;
  throw decision.kind === 'refused'
    ? refusal(decision.objections[0]!)
    : new DomainError('CONFLICT', decision.message);
}

export const takenBackError = (): DomainError =>
  new DomainError('CONFLICT', 'The import of this game was taken back. Enter or import it again.');
