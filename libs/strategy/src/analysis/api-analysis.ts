import { copyKeep } from '@rollbook/game';
import { english } from '@rollbook/messages';
import type { Face, Keep } from '@rollbook/rules';
import type { AnalysedStep, Analysis } from './analysis.js';
import type { GradedDecision } from './decisions.js';
import { describeMove } from './move-names.js';
import { describeSeat } from './words.js';
import type { Weighed } from './weigh.js';

const MOVE_KINDS = { roll: 'ROLL', setAside: 'SET_ASIDE', bank: 'BANK' } as const;

export interface ApiAlternative {
  readonly move: 'ROLL' | 'SET_ASIDE' | 'BANK';
  readonly piggyback: boolean;
  readonly keep: Keep | null;
  readonly faces: readonly Face[];
  /** After a keep, the better move to follow it. */
  readonly next: 'ROLL' | 'BANK' | null;
  /** The chance of winning or, solo, the turns left, this one included. */
  readonly value: number;
  readonly text: string;
}

export interface ApiDecision extends Pick<GradedDecision, 'cost' | 'grade'> {
  readonly why: string;
  /** The best first. */
  readonly alternatives: readonly ApiAlternative[];
  readonly best: ApiAlternative;
  readonly played: ApiAlternative;
}

export interface ApiStep extends Omit<AnalysedStep, 'decision'> {
  readonly decision: ApiDecision | null;
}

export interface ApiSeatAnalysis {
  readonly seat: number;
  readonly luck: number;
  readonly cost: number;
  readonly text: string;
}

/** The API's `Analysis`, with every field selected. */
export interface ApiAnalysis extends Pick<Analysis, 'measure' | 'exact'> {
  readonly steps: readonly ApiStep[];
  readonly seats: readonly ApiSeatAnalysis[];
}

export function apiAlternative(alternative: Weighed): ApiAlternative {
  const { choice, keep, faces, value, next = null } = alternative;
  return {
    move: MOVE_KINDS[choice.type],
    piggyback: 'piggyback' in choice,
    keep: keep && copyKeep(keep),
    faces,
    next,
    value,
    text: english(describeMove(alternative)),
  };
}

function apiDecision({ cost, grade, why, played, ...decision }: GradedDecision): ApiDecision {
  const alternatives = decision.alternatives.map(apiAlternative);
  return {
    alternatives,
    best: alternatives[0]!,
    played: alternatives[played]!,
    cost,
    grade,
    why: english(why),
  };
}

export const apiSteps = ({ steps }: Analysis): ApiStep[] =>
  steps.map((step) => ({ ...step, decision: step.decision && apiDecision(step.decision) }));

export const apiSeats = (analysis: Analysis, labels: readonly string[]): ApiSeatAnalysis[] =>
  analysis.seats.map((totals, seat) => ({
    seat,
    ...totals,
    text: english(describeSeat(analysis, seat, labels[seat]!)),
  }));
