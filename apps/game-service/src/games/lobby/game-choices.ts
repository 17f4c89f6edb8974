import {
  MAX_MOVE_SECONDS,
  MAX_SEATS,
  MAX_TABLE_SEATS,
  whyUnrated,
  type BotLevel,
  type DiceSource,
  type SeatKind,
  type SeatSetup,
  type Setup,
} from '@rollbook/game';
import { msg } from '@rollbook/messages';
import { type HouseRules } from '@rollbook/rules';
import { badInput, checkRange, type Maybe } from '../../platform/index.js';
import { checkName } from '../../players/index.js';
import { checkRules } from '../inputs.js';

export interface SeatInput {
  readonly kind: SeatKind;
  readonly name?: Maybe<string>;
  readonly level?: Maybe<BotLevel>;
  readonly memberId?: Maybe<string>;
  readonly playerId?: Maybe<string>;
}

export interface CreateGameInput {
  readonly preset: string;
  readonly houseRules?: Maybe<HouseRules>;
  readonly seats: readonly SeatInput[];
  readonly dice?: Maybe<DiceSource | 'DEVICE'>;
  readonly listed?: Maybe<boolean>;
  readonly moveSeconds?: Maybe<number>;
  readonly rated?: Maybe<boolean>;
  readonly coach?: Maybe<boolean>;
  readonly clubId?: Maybe<string>;
  readonly commandId?: Maybe<string>;
}

/** What a creator chooses, checked. */
export interface GameChoices extends Pick<
  Setup,
  | 'preset'
  | 'houseRules'
  | 'rules'
  | 'listed'
  | 'moveSeconds'
  | 'keptFor'
  | 'fixedSeats'
  | 'rated'
  | 'coach'
  | 'practice'
> {
  readonly dice: DiceSource;
  readonly seats: readonly Omit<SeatSetup, 'playerId'>[];
  readonly names: readonly (string | null)[];
  readonly clubId?: string;
  readonly members?: readonly (string | null)[];
}

export function checkSeat(
  { kind, name, level, memberId, playerId }: SeatInput,
  field: string,
  dice: DiceSource,
): GameChoices['seats'][number] {
  if (kind === 'BOT' && dice === 'TABLE') throw badInput(`${field}.kind`, 'cannot be BOT with table dice');
  if (kind !== 'BOT' && level != null) throw badInput(`${field}.level`, 'is for a BOT seat only');
  if (kind !== 'LOCAL' && memberId != null) throw badInput(`${field}.memberId`, 'is for a LOCAL seat only');
  if (kind !== 'OPEN' && playerId != null) throw badInput(`${field}.playerId`, 'is for an OPEN seat only');
  if (kind === 'OPEN' && name != null)
    throw badInput(
      `${field}.name`,
      'cannot be given to an OPEN seat, which shows the name of whoever takes it',
    );
  return { kind, level: kind === 'BOT' ? (level ?? 'CASUAL') : null };
}

export function checkMoveSeconds(seconds: Maybe<number>): number | null {
  return seconds == null
    ? null
    : checkRange(
        'moveSeconds',
        seconds,
        1,
        MAX_MOVE_SECONDS,
        msg('The time for a move, in seconds, must be from 1 to {most}.', { most: MAX_MOVE_SECONDS }),
      );
}

function checkRated({
  listed,
  dice,
  houseRules,
  seats,
  names,
  keptFor = [],
  members,
  coach,
}: GameChoices): void {
  const commitment = dice === 'SERVER' ? '' : null;
  const problem = whyUnrated({
    listed,
    commitment,
    houseRules,
    coach,
    seats: seats.map((seat) => ({ ...seat, playerId: null })),
  });
  if (problem !== null)
    throw badInput(
      'rated',
      `cannot be true: a rated game ${problem}`,
      msg(
        'This cannot be rated: a rated game is listed, and has server dice, two or more players, and no computer, coach or house rules.',
      ),
    );
  if (members || names.some((name) => name !== null))
    throw badInput(
      'rated',
      "cannot be true: a rated game shows its players' own names",
      msg("This cannot be rated: a rated game shows its players' own names."),
    );
  if (keptFor.some((id, seat) => id !== null && keptFor.indexOf(id) < seat))
    throw badInput(
      'rated',
      'cannot be true: a rated game has a different player in each seat',
      msg('This cannot be rated: a rated game has a different player in each seat.'),
    );
}

export function checkGameChoices(input: CreateGameInput): GameChoices {
  const { rules, houseRules } = checkRules(input.preset, input.houseRules);
  const dice = input.dice ?? 'SERVER';
  if (dice === 'DEVICE') throw badInput('dice', 'cannot be DEVICE: send such a game with uploadGame');
  const most = dice === 'TABLE' ? MAX_TABLE_SEATS : MAX_SEATS;
  if (input.seats.length < 1 || input.seats.length > most)
    throw badInput(
      'seats',
      `must hold 1 to ${most} seats`,
      msg('The table must hold 1 to {most} seats.', { most }),
    );
  const members = input.seats.map(({ memberId }) => memberId ?? null);
  const keptFor = input.seats.map(({ playerId }) => playerId ?? null);
  const moveSeconds = checkMoveSeconds(input.moveSeconds);
  const choices: GameChoices = {
    preset: input.preset,
    rules,
    houseRules,
    dice,
    // Their seats bear the names of people who never came to this server.
    listed: input.listed ?? (input.rated === true || (dice === 'SERVER' && input.clubId == null)),
    moveSeconds,
    seats: input.seats.map((seat, index) => checkSeat(seat, `seats[${index}]`, dice)),
    names: input.seats.map(({ name }, index) =>
      name == null ? null : checkName(`seats[${index}].name`, name),
    ),
    ...(input.clubId != null && { clubId: input.clubId }),
    ...(members.some((id) => id !== null) && { members }),
    ...(keptFor.some((id) => id !== null) && { keptFor }),
    ...(input.rated && { rated: true }),
    ...(input.coach && { coach: true }),
  };
  if (choices.coach && choices.clubId) throw badInput('coach', "cannot be true in a club's game");
  if (choices.rated) checkRated(choices);
  return choices;
}
