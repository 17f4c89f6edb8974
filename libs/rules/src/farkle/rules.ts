import type { CommonRules, Penalty } from '../dice-game.js';

export type ManyOfAKind = 'FLAT' | 'DOUBLING' | 'ADDING' | 'NONE';

/** A price of 0 means that the combination does not exist. options.ts describes each. */
export interface FarkleRules extends CommonRules {
  readonly game: 'farkle';
  readonly diceCount: 5 | 6;
  readonly tripleOnes: number;
  readonly manyOfAKind: ManyOfAKind;
  /** Here 0 leaves the price to `manyOfAKind`, as it does for five and six alike. */
  readonly fourAlike: number;
  readonly fiveAlike: number;
  readonly sixAlike: number;
  readonly straight: number;
  readonly lowStraight: number;
  readonly highStraight: number;
  readonly fullHouse: number;
  readonly threePairs: number;
  readonly fourAndPair: number;
  readonly twoTriplets: number;
  readonly pairsMayMatch: boolean;
  readonly nothing: number;
  readonly penalty: Penalty | null;
  readonly piggyback: boolean;
  readonly mustRollHotDice: boolean;
  readonly exactTarget: boolean;
  readonly toxicTwos: boolean;
  readonly sixAlikeWins: boolean;
}
