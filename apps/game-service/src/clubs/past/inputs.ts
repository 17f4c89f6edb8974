import { findNamed, MAX_STATED_TOTAL, MAX_TABLE_SEATS, sameName } from '@rollbook/game';
import { msg } from '@rollbook/messages';
import { ERASED_NAME } from '@rollbook/read-models';
import { badInput, checkRange, checkTime, type Maybe } from '../../platform/index.js';
import { checkName } from '../../players/index.js';
import type { Club, Member } from '../club-stream.js';

export interface ScoreInput {
  readonly memberId?: Maybe<string>;
  readonly name?: Maybe<string>;
  readonly guest?: Maybe<string>;
  readonly score: number;
  readonly won?: Maybe<boolean>;
}

export interface PastGameInput {
  readonly gameId?: Maybe<string>;
  readonly playedAt: string;
  readonly scores: readonly ScoreInput[];
  readonly another?: Maybe<boolean>;
}

export type PastSeat = { readonly score: number } & (
  | { readonly memberId: string; readonly guest?: never }
  | { readonly guest: string; readonly memberId?: never }
);

/** A result that has been checked. An import stores its games in this form. */
export interface PastGame {
  readonly playedAt: string;
  readonly seats: readonly PastSeat[];
  readonly winner: number | null;
  /** Its id in the club whose download it came from. */
  readonly from?: string;
}

/** A device's clock may be a little fast. */
const FAST_CLOCK_MS = 5 * 60_000;
/** From when a date begins in the first time zone until its noon in UTC. */
const FIRST_MIDNIGHT_MS = 26 * 3_600_000;

export const isDate = (playedAt: string): boolean => !playedAt.includes('T');

/** A date stands for its noon in UTC, which is on that date nearly everywhere, and so in the right season. */
export function checkPlayedAt(field: string, given: string, now: string): string {
  const time = checkTime(field, given);
  const playedAt = isDate(given) ? `${time.slice(0, 10)}T12:00:00.000Z` : time;
  if (Date.parse(playedAt) - Date.parse(now) > (isDate(given) ? FIRST_MIDNIGHT_MS : FAST_CLOCK_MS))
    throw badInput(field, 'must not be in the future', msg('The date must not be in the future.'));
  if (playedAt < '1900')
    throw badInput(field, 'must not be before 1900', msg('The date must not be before 1900.'));
  return playedAt;
}

/** Someone whom a name stands for. */
type Named = Pick<Member, 'id' | 'name'>;

/** Finds a club's members by id or name. It remembers each name, since a file has the same few on every row. */
export class Roll {
  private readonly byId: ReadonlyMap<string, Member>;
  private readonly byName = new Map<string, Named>();

  /** `stranger` answers for a name that is no member's. `erasedToo` are the erased members who may be given. */
  constructor(
    private readonly club: Club,
    private readonly stranger: (name: string, field: string) => Named,
    private readonly erasedToo: readonly (string | null)[] = [],
  ) {
    this.byId = new Map(club.members.map((member) => [member.id, member]));
  }

  withId(id: string, field: string): Named {
    const member = this.byId.get(id);
    if (member && (!member.erased || this.erasedToo.includes(id))) return member;
    throw badInput(field, 'must be a member of this club');
  }

  named(given: string, field: string): Named {
    if (!this.byName.has(given)) {
      const name = checkName(field, given);
      const { members } = this.club;
      const formerly = members.filter(({ formerNames }) => formerNames.some((each) => sameName(each, name)));
      const member =
        findNamed(
          members.filter(({ erased }) => !erased),
          name,
        ) ?? (formerly.length === 1 ? formerly[0]! : this.stranger(name, field));
      this.byName.set(given, member);
    }
    return this.byName.get(given)!;
  }
}

function winnerOf(field: string, scores: readonly ScoreInput[]): number | null {
  const [named, second] = scores.flatMap(({ won }, seat) => (won ? seat : []));
  if (second !== undefined)
    throw badInput(
      `${field}[${second}].won`,
      'must be true for one person at most',
      msg('Only one person can have won.'),
    );
  const top = Math.max(...scores.map(({ score }) => score));
  const leaders = scores.flatMap(({ score, won }, seat) => (score === top && won !== false ? seat : []));
  return named ?? (leaders.length === 1 ? leaders[0]! : null);
}

/** `fewest` is 1 for a game from a download, which lists only those who played a turn. */
export function checkScores(
  field: string,
  scores: readonly ScoreInput[],
  roll: Roll,
  fewest = 2,
): Pick<PastGame, 'seats' | 'winner'> {
  if (scores.length < fewest || scores.length > MAX_TABLE_SEATS)
    throw badInput(
      field,
      `must have 2 to ${MAX_TABLE_SEATS} people`,
      msg('A game must have 2 to {most} people.', { most: MAX_TABLE_SEATS }),
    );
  const seated = new Set<string>();
  const seats = scores.map(({ memberId, name, guest, score }, seat): PastSeat => {
    const at = `${field}[${seat}]`;
    if ([memberId, name, guest].filter((each) => each != null).length !== 1)
      throw badInput(at, 'must have one of memberId, name and guest', msg('Each total needs one name.'));
    checkRange(
      `${at}.score`,
      score,
      -MAX_STATED_TOTAL,
      MAX_STATED_TOTAL,
      msg('A total must be from {least} to {most}.', { least: -MAX_STATED_TOTAL, most: MAX_STATED_TOTAL }),
    );
    // A download gives everyone who was erased the same name, so they cannot be told apart.
    if (name === ERASED_NAME || guest === ERASED_NAME) return { guest: ERASED_NAME, score };
    if (guest != null) return { guest: checkName(`${at}.guest`, guest), score };
    const who = `${at}.${memberId == null ? 'name' : 'memberId'}`;
    const member = memberId == null ? roll.named(name!, who) : roll.withId(memberId, who);
    if (seated.has(member.id))
      throw badInput(
        who,
        `is ${member.name}, who has a total in this game already`,
        msg('{name} has a total in this game already.', { name: member.name }),
      );
    seated.add(member.id);
    return { memberId: member.id, score };
  });
  return { seats, winner: winnerOf(field, scores) };
}
