import { ERASED } from '@rollbook/event-store';
import { checkRules, type Statement } from '../../games/index.js';
import type { Club } from '../club-stream.js';
import type { PastGame } from './inputs.js';

/** Gives the function that makes a club's results ready to store, with its members' names as they are now. */
export function statementsOf(
  club: Club,
  creator: string,
  { preset, houseRules }: Pick<Club, 'preset' | 'houseRules'> = club,
): (game: PastGame) => Statement {
  const resolved = checkRules(preset, houseRules);
  const names = new Map(club.members.map(({ id, name, erased }) => [id, erased ? ERASED : name]));
  return ({ playedAt, seats, winner }) => ({
    ...{ creator, preset, rules: resolved.rules, houseRules: resolved.houseRules },
    result: { playedAt, totals: seats.map(({ score }) => score), winner },
    seating: {
      clubId: club.id,
      names: seats.map((seat) => seat.guest ?? names.get(seat.memberId)!),
      members: seats.map(({ memberId }) => memberId ?? null),
      own: [],
    },
  });
}
