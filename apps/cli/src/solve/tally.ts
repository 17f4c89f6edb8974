/** An average with its 95% confidence interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

const Z = 1.959964;

/** Wilson's interval, which holds near 0 and 1 too. */
export function rateOf(hits: number, tries: number): Estimate {
  const value = hits / tries;
  const middle = (hits + Z ** 2 / 2) / (tries + Z ** 2);
  const half = (Z * Math.sqrt(tries * value * (1 - value) + Z ** 2 / 4)) / (tries + Z ** 2);
  return { value, low: hits === 0 ? 0 : middle - half, high: hits === tries ? 1 : middle + half };
}

export class Mean {
  private count = 0;
  private sum = 0;
  private squares = 0;

  add(value: number): void {
    this.count += 1;
    this.sum += value;
    this.squares += value ** 2;
  }

  estimate(): Estimate {
    const value = this.sum / this.count;
    // Rounding can leave a hair below 0 where all the values are alike.
    const variance = Math.max(this.squares / this.count - value ** 2, 0);
    // One value says nothing of the spread.
    const half = this.count > 1 ? Z * Math.sqrt(variance / (this.count - 1)) : Infinity;
    return { value, low: value - half, high: value + half };
  }
}

export interface Band {
  readonly turns: number;
  readonly forecast: number;
  readonly outcome: number;
  /** Half the width of the 95% confidence interval of the outcome less the forecast. */
  readonly margin: number;
}

/** The turns of one game share its ending, so a band's error is reckoned from whole games. */
class BandSums {
  private turns = 0;
  private forecasts = 0;
  private misses = 0;
  private turnsSquared = 0;
  private missesSquared = 0;
  private products = 0;

  addGame(turns: readonly Forecast[]): void {
    const miss = turns.reduce((sum, { forecast, outcome }) => sum + outcome - forecast, 0);
    this.turns += turns.length;
    this.forecasts += turns.reduce((sum, { forecast }) => sum + forecast, 0);
    this.misses += miss;
    this.turnsSquared += turns.length ** 2;
    this.missesSquared += miss ** 2;
    this.products += miss * turns.length;
  }

  band(): Band {
    const { turns } = this;
    const [forecast, miss] = [this.forecasts / turns, this.misses / turns];
    const squares = this.missesSquared - 2 * miss * this.products + miss ** 2 * this.turnsSquared;
    return {
      turns,
      forecast,
      outcome: forecast + miss,
      margin: (Z * Math.sqrt(Math.max(squares, 0))) / turns,
    };
  }
}

export interface Forecast {
  readonly forecast: number;
  readonly outcome: number;
}

/** Forecasts against what came to pass, in bands of like forecasts. */
export class Calibration {
  private readonly sums: BandSums[] = [];

  constructor(private readonly width: number) {}

  addGame(turns: readonly Forecast[]): void {
    // A certain win belongs to the band below it.
    const bandOf = ({ forecast }: Forecast): number => Math.max(Math.ceil(forecast / this.width) - 1, 0);
    for (const band of new Set(turns.map(bandOf)))
      (this.sums[band] ??= new BandSums()).addGame(turns.filter((turn) => bandOf(turn) === band));
  }

  bands(): Band[] {
    return this.sums.flatMap((sums) => sums.band());
  }
}
