import type { SeatAccuracy } from '@rollbook/read-models';

export const RECENT_GAMES = 50;

export interface Accuracy extends Pick<SeatAccuracy, 'choices' | 'luck' | 'exact'> {
  readonly games: number;
  /** For each choice. */
  readonly cost: number;
  /** Of `cost`, at 95%. */
  readonly margin: number;
}

/** Null with fewer than two choices, which give no margin. */
export function accuracyOver(games: readonly SeatAccuracy[]): Accuracy | null {
  const total = (field: Exclude<keyof SeatAccuracy, 'exact'>): number =>
    games.reduce((sum, game) => sum + game[field], 0);
  const choices = total('choices');
  if (choices < 2) return null;
  const cost = total('cost') / choices;
  const variance = Math.max(total('squares') - choices * cost ** 2, 0) / (choices - 1);
  const margin = 1.96 * Math.sqrt(variance / choices);
  return {
    games: games.length,
    choices,
    cost,
    margin,
    luck: total('luck'),
    exact: games.every(({ exact }) => exact),
  };
}
