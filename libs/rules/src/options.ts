import type { CommonRules } from './dice-game.js';
import { endingOf, ENDINGS, isExact } from './endings.js';

export interface NumberSpec {
  readonly kind: 'number';
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

/** An option, or one of its choices, as people are told of it. */
export interface Meaning {
  readonly label: string;
  /** What it does, in a sentence or two. */
  readonly text: string;
  /** The first `rulesVersion` that has it. By default 1. */
  readonly since?: number;
}

export const OPTION_GROUPS = ['Winning', 'Banking', 'Risk', 'Scoring'] as const;

/** The one description of a house rule. Its check, its API field, its controls and its row in the manual come from it. */
export type OptionSpec = Meaning & {
  readonly group: (typeof OPTION_GROUPS)[number];
  readonly example: string;
  /** An option added since the first release must give the value that games stored before it were played by. */
  readonly whenAbsent?: unknown;
  /** What How to play says of it. By default a switch that is on gives its `text`, and other kinds nothing. */
  term?(rules: CommonRules, seats: number): string | false;
  /** It does nothing in a solo game. */
  readonly needsRivals?: boolean;
} & (
    | NumberSpec
    | { readonly kind: 'switch' }
    | {
        readonly kind: 'choice';
        /** The API's name for the enum. */
        readonly type: string;
        readonly choices: readonly string[];
        readonly meanings: Readonly<Record<string, Meaning>>;
      }
    | { readonly kind: 'penalty'; readonly after: NumberSpec; readonly points: NumberSpec }
  );

export type OptionSpecs = Readonly<Record<string, OptionSpec>>;

export const SWITCH = { kind: 'switch', whenAbsent: false } as const;

export const figure = (value: number): string => value.toLocaleString('en');

export function range(min: number, max: number, step = 1): NumberSpec {
  return { kind: 'number', min, max, step };
}

export function oneOf(
  type: string,
  meanings: Readonly<Record<string, Meaning>>,
): Pick<Extract<OptionSpec, { kind: 'choice' }>, 'kind' | 'type' | 'choices' | 'meanings'> {
  return { kind: 'choice', type, choices: Object.keys(meanings), meanings };
}

/** `goal` and `turn` are a usual target and a good turn, for the examples. */
interface Scale {
  readonly maxTarget: number;
  readonly maxThreshold: number;
  readonly goal: number;
  readonly turn: number;
}

export function commonOptions({ maxTarget, maxThreshold, goal, turn }: Scale): OptionSpecs {
  return {
    target: {
      ...range(1, maxTarget),
      label: 'Target',
      group: 'Winning',
      text: 'The total that ends the game.',
      example: `Halve ${figure(goal)} to ${figure(goal / 2)} for a game half as long.`,
      term: ({ target }) => `The goal is ${figure(target)}.`,
    },
    ending: {
      ...oneOf('Ending', ENDINGS),
      label: 'Ending',
      group: 'Winning',
      text: 'What reaching the target does.',
      example: `Ada reaches ${figure(goal)} first. With a last turn, Ben can still pass her.`,
      term: (rules, seats) =>
        seats === 1 ? 'Reach it in as few turns as you can.' : !isExact(rules) && endingOf(rules).text,
    },
    opening: {
      ...range(0, maxThreshold),
      label: 'Points to enter',
      group: 'Banking',
      text: "The turn points that a player's first bank needs.",
      example: `At ${turn}, you roll on until one turn has made ${turn}.`,
      term: ({ opening, openingThrow }) =>
        opening > 0 && !openingThrow && `Your first bank must be at least ${figure(opening)}.`,
    },
    openingThrow: {
      ...SWITCH,
      since: 2,
      label: 'Enter in one throw',
      group: 'Banking',
      text: "The points to enter must come from a turn's first throw, or the turn is a bust.",
      example: `With ${turn} to enter, a first throw that is worth less ends the turn.`,
      term: ({ opening, openingThrow }) =>
        opening > 0 &&
        openingThrow &&
        `To enter you must keep ${figure(opening)} from the first throw of a turn. Until you have, a throw that is worth less ends your turn.`,
    },
    minimumBank: {
      ...range(0, maxThreshold),
      label: 'Smallest bank',
      group: 'Banking',
      text: 'The turn points that every bank needs.',
      example: `At ${turn}, a turn that has made less must roll on.`,
      term: ({ minimumBank }) => minimumBank > 0 && `Every bank must be at least ${figure(minimumBank)}.`,
    },
    bump: {
      ...SWITCH,
      since: 2,
      needsRivals: true,
      label: 'Bump',
      group: 'Banking',
      text: "A bank that lands exactly on another player's total sends them back to the banker's old total.",
      example: `Ada goes from ${turn} to Ben's ${figure(2 * turn)}, so Ben drops to ${turn}.`,
    },
  };
}
