import rate from 'glicko2-lite';

/** A Glicko-2 rating, its deviation and its volatility. */
export interface Glicko {
  readonly rating: number;
  readonly rd: number;
  readonly vol: number;
}

export const UNRATED: Glicko = { rating: 1500, rd: 350, vol: 0.06 };

/**
 * Every seat's rating after one game, which is a rating period of its own. The winner beats everyone, and whoever left
 * loses to everyone who stayed. Between other seats there is no result.
 */
export function rateGame(before: readonly Glicko[], winner: number, left: readonly number[]): Glicko[] {
  const level = (seat: number): number => (seat === winner ? 2 : left.includes(seat) ? 0 : 1);
  return before.map(({ rating, rd, vol }, seat) => {
    const results = before.flatMap((other, index): [number, number, number][] =>
      level(index) === level(seat) ? [] : [[other.rating, other.rd, Number(level(seat) > level(index))]],
    );
    return rate(rating, rd, vol, results, { tau: 0.5 });
  });
}
