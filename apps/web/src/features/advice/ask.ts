import { WordedError } from '@rollbook/messages';
import type { Rules } from '@rollbook/rules';
import { adviceFrom, gameAsked, type Advice, type ApiAdvice } from '@rollbook/strategy';
import { spectator } from '../../api/client.js';
import { ADVICE } from './documents.js';
import { inputOf, rulesAsked, type AdviceInput, type TypedQuestion } from './question.js';

export interface Answered {
  readonly input: AdviceInput;
  readonly rules: Rules;
  readonly advice: Advice;
}

/** The server has the solved tables, so it weighs the moves. It speaks only English, so they are put into words here. */
export async function ask(question: TypedQuestion): Promise<Answered> {
  const input = inputOf(question);
  const rules = rulesAsked(question)!;
  const game = gameAsked({ ...input, rules });
  if ('problem' in game) throw new WordedError(game.words);
  const { advice } = await spectator.request(ADVICE, { input });
  return { input, rules, advice: adviceFrom(advice as ApiAdvice, game) };
}
