import {
  BOT_LEVELS,
  diceSourceOf,
  type BotLevel,
  type EndReason,
  type SeatSetup,
  type Setup,
} from '@rollbook/game';

export type Board = 'SOLO' | 'VS_PEOPLE' | BotLevel;

/** What decides how a game counts. */
export interface UnscoredGame {
  readonly preset: string;
  readonly listed: boolean;
  readonly target: number;
  /** Its result is in the table of results instead, where it can be withdrawn. */
  readonly tableDice: boolean;
  /** It counts in no statistic. */
  readonly practice?: true;
  /** Server dice from the start, with no house rules and no coach. */
  readonly standard: boolean;
  readonly seats: readonly SeatSetup[];
}

const WON_AT_THE_TABLE: readonly EndReason[] = [
  'TARGET_REACHED',
  'HIGHEST_TOTAL',
  'INSTANT_WIN',
  'SUPERNOVA',
  'BEATEN',
];

export function entryOf(setup: Setup): UnscoredGame {
  const { preset, listed, seats, houseRules, rules, coach, practice } = setup;
  return {
    preset,
    listed,
    seats,
    target: rules.target,
    tableDice: diceSourceOf(setup) === 'TABLE',
    standard: houseRules === null && diceSourceOf(setup) === 'SERVER' && !coach && !practice,
    ...(practice && { practice: true }),
  };
}

/** The high-score table that a win belongs to, or null if it is not ranked. */
export function boardOf(
  { standard, seats, target }: UnscoredGame,
  reason: EndReason,
  winnersScore: number,
): Board | null {
  const people = seats.flatMap((seat) => seat.playerId ?? []);
  // A winner who has reached the target has earned the place, however the others' last turns end.
  const earned = WON_AT_THE_TABLE.includes(reason) || winnersScore >= target;
  if (!standard || !earned || new Set(people).size < people.length) return null;
  // Five 6s end a solo game short of the target, which is what its board measures.
  if (seats.length === 1) return reason === 'TARGET_REACHED' ? 'SOLO' : null;
  if (people.length > 1) return 'VS_PEOPLE';
  return BOT_LEVELS.findLast((level) => seats.some((seat) => seat.level === level)) ?? null;
}
