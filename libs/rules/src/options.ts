import { msg, text, type Message } from '@rollbook/messages';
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

export const OPTION_GROUPS = [text('Winning'), text('Banking'), text('Risk'), text('Scoring')] as const;

/** The one description of a house rule. Its check, its API field, its controls and its row in the manual come from it. */
export type OptionSpec = Meaning & {
  readonly group: (typeof OPTION_GROUPS)[number];
  readonly example: Message;
  /** An option added since the first release must give the value that games stored before it were played by. */
  readonly whenAbsent?: unknown;
  /** What How to play says of it. By default a switch that is on gives its `text`, and other kinds nothing. */
  term?(rules: CommonRules, seats: number): Message | false;
  /** It does nothing in a solo game. */
  readonly needsRivals?: boolean;
  /** It is left out of a game with five. */
  readonly needsSixDice?: boolean;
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
      label: text('Target'),
      group: 'Winning',
      text: text('The total that ends the game.'),
      example: msg('Halve {goal, number} to {half, number} for a game half as long.', {
        goal,
        half: goal / 2,
      }),
      term: ({ target }) => msg('The goal is {target, number}.', { target }),
    },
    ending: {
      ...oneOf('Ending', ENDINGS),
      label: text('Ending'),
      group: 'Winning',
      text: text('What reaching the target does.'),
      example: msg('Ada reaches {goal, number} first. With a last turn, Ben can still pass her.', { goal }),
      term: (rules, seats) =>
        seats === 1
          ? msg('Reach it in as few turns as you can.')
          : !isExact(rules) && msg(endingOf(rules).text),
    },
    playOff: {
      ...SWITCH,
      since: 3,
      needsRivals: true,
      label: text('Play-off'),
      group: 'Winning',
      text: text(
        'Players who are level at the top when the game would end each take one more turn, until one leads.',
      ),
      example: msg('Ada and Ben both end on {goal, number}. She then banks {turn}, he busts, and she wins.', {
        goal,
        turn,
      }),
    },
    opening: {
      ...range(0, maxThreshold),
      label: text('Points to enter'),
      group: 'Banking',
      text: text("The turn points that a player's first bank needs."),
      example: msg('At {turn}, you roll on until one turn has made {turn}.', { turn }),
      term: ({ opening, openingThrow }) =>
        opening > 0 &&
        !openingThrow &&
        msg('Your first bank must be at least {opening, number}.', { opening }),
    },
    openingThrow: {
      ...SWITCH,
      since: 2,
      label: text('Enter in one throw'),
      group: 'Banking',
      text: text("The points to enter must come from a turn's first throw, or the turn is a bust."),
      example: msg('With {turn} to enter, a first throw that is worth less ends the turn.', { turn }),
      term: ({ opening, openingThrow }) =>
        opening > 0 &&
        openingThrow &&
        msg(
          'To enter you must keep {opening, number} from the first throw of a turn. Until you have, a throw that is worth less ends your turn.',
          { opening },
        ),
    },
    minimumBank: {
      ...range(0, maxThreshold),
      label: text('Smallest bank'),
      group: 'Banking',
      text: text('The turn points that every bank needs.'),
      example: msg('At {turn}, a turn that has made less must roll on.', { turn }),
      term: ({ minimumBank }) =>
        minimumBank > 0 && msg('Every bank must be at least {minimumBank, number}.', { minimumBank }),
    },
    bump: {
      ...SWITCH,
      since: 2,
      needsRivals: true,
      label: text('Bump'),
      group: 'Banking',
      text: text(
        "A bank that lands exactly on another player's total sends them back to the banker's old total.",
      ),
      example: msg("Ada goes from {turn} to Ben's {twice, number}, so Ben drops to {turn}.", {
        turn,
        twice: 2 * turn,
      }),
    },
  };
}
