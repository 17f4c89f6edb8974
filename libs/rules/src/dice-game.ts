import { type Message } from '@rollbook/messages';
import type { Objection, RuleId } from './catalogue.js';
import type { Choice, Die, Face, Keep } from './dice.js';
import type { OptionSpecs } from './options.js';

export type EndingOption = 'IMMEDIATE' | 'LAST_TURN' | 'UNTIL_UNBEATEN' | 'LAST_THROW';

/** The options that every game has. */
export interface CommonRules {
  readonly target: number;
  readonly opening: number;
  readonly minimumBank: number;
  readonly ending: EndingOption;
  readonly openingThrow: boolean;
  readonly bump: boolean;
  readonly playOff: boolean;
}

/** What the rules of a turn need to know of its seat. */
export interface SeatScore {
  readonly score: number;
  readonly entered: boolean;
}

export interface Penalty {
  readonly after: number;
  readonly points: number;
  readonly consecutive: boolean;
}

/** Why a throw is a bust though something in it would score. */
export interface BustCause {
  readonly rule: RuleId;
  readonly words: Message;
}

/** What a throw amounts to. */
export type Judgement =
  | { readonly outcome: 'KEEP'; readonly keeps: readonly Keep[] }
  | { readonly outcome: 'BUST'; readonly cause?: BustCause }
  | { readonly outcome: 'VOID' | 'INSTANT_WIN' | 'SUPERNOVA' };

/** One term in the sum that prices a keep. */
export interface ScorePart {
  readonly rule: RuleId;
  readonly label: Message;
  readonly points: number;
}

export interface ScoringRow {
  readonly combination: Message;
  readonly worth: Message;
}

/** What the latest keep of a turn left behind. */
export interface AfterKeep {
  readonly flash: Face | null;
  readonly hotDice: boolean;
}

export interface Preset<R> {
  readonly id: string;
  readonly name: string;
  readonly summary: string;
  /** Its name ends in its target. */
  readonly namesTarget?: true;
  /** The first `rulesVersion` that has it. By default 1. */
  readonly since?: number;
  readonly rules: R;
}

/** All that is particular to one game. The endings, and the options in `CommonRules`, are shared. */
export interface DiceGame<R extends CommonRules> {
  readonly name: string;
  /** Every score is a multiple of it. */
  readonly pointStep: number;
  /** The faces of each die, by id, in the order that fair dice number them. `diceOf` gives those in play. */
  readonly dice: readonly (readonly Face[])[];
  readonly presets: readonly Preset<R>[];
  readonly options: OptionSpecs;
  judge(rules: R, thrown: readonly Die[], flash: Face | null): Judgement;
  /** Why a choice of thrown dice matches none of `keeps`; the most helpful reason first. */
  objectToKeep(thrown: readonly Die[], keeps: readonly Keep[], choice: Choice): Objection[];
  objectToBank(after: AfterKeep, rules: R): Objection[];
  /** Whether a seat may begin from the `points` that the seat before it has just banked. */
  mayPiggyback(rules: R, seat: SeatScore, points: number): boolean;
  /** The arithmetic of a legal keep. */
  scoreParts(rules: R, thrown: readonly Die[], keep: Keep): ScorePart[];
  scoringTable(rules: R): ScoringRow[];
  penalty(rules: R): Penalty | null;
}
