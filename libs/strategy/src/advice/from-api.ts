import { turnOf, type GameInPlay } from '@rollbook/game';
import type { ApiAlternative } from '../analysis/api-analysis.js';
import { explain } from '../analysis/explain.js';
import { valueOf, weighEach } from '../analysis/weigh.js';
import type { Measure } from '../outlook/outlook.js';
import type { Alternative } from '../prospects.js';
import type { Advice } from './advice.js';

/** The API's `Advice`, without its English. */
export interface ApiAdvice extends Pick<Advice, 'measure' | 'exact' | 'bustChance'> {
  readonly alternatives: readonly Omit<ApiAlternative, 'faces' | 'text'>[];
}

function moveOf(
  { move, piggyback, keep, next, value }: ApiAdvice['alternatives'][number],
  measure: Measure,
): Alternative {
  // `valueOf` is its own inverse.
  const worth = valueOf(value, measure);
  if (keep) {
    const { dice, sunAs, flash } = keep;
    return { choice: { type: 'setAside', dice, sunAs, flash }, keep, worth, next };
  }
  if (move === 'BANK') return { choice: { type: 'bank' }, keep, worth };
  return { choice: piggyback ? { type: 'roll', piggyback } : { type: 'roll' }, keep, worth };
}

/** A server's advice, with messages that a client can translate. It needs no solved table. */
export function adviceFrom(answer: ApiAdvice, game: GameInPlay): Advice {
  const { measure } = answer;
  const turn = turnOf(game);
  const alternatives = weighEach(
    answer.alternatives.map((each) => moveOf(each, measure)),
    turn,
    measure,
  );
  return {
    ...answer,
    alternatives,
    why: explain(game, alternatives[0]!, measure),
    bankObjection: turn.bankObjection,
  };
}
