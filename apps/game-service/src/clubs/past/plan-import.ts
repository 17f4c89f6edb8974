import { sameName } from '@rollbook/game';
import { msg } from '@rollbook/messages';
import { badInput, isId, LIMITS, newId, overLimit } from '../../platform/index.js';
import type { Club, ClubEvent, Member } from '../club-stream.js';
import { checkPlayedAt, checkScores, Roll, type PastGame, type PastGameInput } from './inputs.js';
import { inSteps, type GivenGame, type KnownGames, type Lookalike, type Pace } from './known-games.js';

type Newcomer = Pick<Member, 'id' | 'name'>;

export interface ImportPlan {
  readonly games: readonly PastGame[];
  /** Where each of them stood in the list. */
  readonly newIndexes: readonly number[];
  readonly lookalikes: readonly Lookalike[];
  readonly newMembers: readonly Newcomer[];
  /** Those that add them. */
  readonly events: readonly ClubEvent[];
}

const tooManyMembers = (): Error => overLimit('members', 'members in a club');

function checkRoom({ imports }: Club, games: number): void {
  const standing = imports.reduce((sum, each) => sum + (each.status === 'ADDED' ? each.games : 0), 0);
  if (games > 0 && imports.length >= LIMITS.imports) throw overLimit('imports', 'imports to a club');
  if (standing + games > LIMITS.importedGames) throw overLimit('importedGames', 'imported games in a club');
}

/** Checks every game, and works out what is new to the club. */
export async function planImport(
  club: Club,
  inputs: readonly PastGameInput[],
  known: KnownGames,
  now: string,
  pace: Pace,
): Promise<ImportPlan> {
  if (inputs.length > LIMITS.importedGames) throw overLimit('importedGames', 'games in an import');
  const strangers: Newcomer[] = [];
  const roll = new Roll(club, (name) => {
    const met = strangers.find((each) => sameName(each.name, name));
    if (!met && strangers.push({ id: newId(), name }) > LIMITS.members) throw tooManyMembers();
    return met ?? strangers.at(-1)!;
  });
  const given: GivenGame[] = [];
  const ids = new Set<string>();
  for await (const [step] of inSteps(inputs, pace, 50))
    for (const { gameId, playedAt, scores, another } of step) {
      const field = `games[${given.length}]`;
      if (gameId != null && (!isId(gameId) || ids.has(gameId)))
        throw badInput(
          `${field}.gameId`,
          "must be the id of one of Rollbook's games, and be given once",
          msg('A game’s id must be one that Rollbook gave it, and be given once.'),
        );
      if (gameId != null) ids.add(gameId);
      const game = {
        playedAt: checkPlayedAt(`${field}.playedAt`, playedAt, now),
        ...checkScores(`${field}.scores`, scores, roll, scores[0]?.won == null ? 2 : 1),
        ...(gameId != null && { from: gameId }),
      };
      given.push({ index: given.length, game, another: another ?? false });
    }
  const names = new Map([...club.members, ...strangers].map(({ id, name }) => [id, name]));
  const { fresh, lookalikes } = await known.newAmong(club, given, names, pace);
  const games = fresh.map(({ game }) => game);
  checkRoom(club, games.length);

  const playing = new Set(games.flatMap(({ seats }) => seats.map(({ memberId }) => memberId)));
  const added = strangers.filter(({ id }) => playing.has(id));
  if (club.members.length + added.length > LIMITS.members) throw tooManyMembers();
  // Whoever left with an import comes back with one. Anyone else who was removed stays so.
  const left = new Set(club.imports.flatMap((each) => (each.status === 'TAKEN_BACK' ? each.memberIds : [])));
  for (const each of club.imports)
    if (each.status === 'ADDED') for (const id of each.memberIds) left.delete(id);
  const back = club.members.filter(({ id, removed }) => removed && left.has(id) && playing.has(id));
  return {
    games,
    newIndexes: fresh.map(({ index }) => index),
    lookalikes,
    newMembers: [...back, ...added],
    events: [
      ...back.map(({ id }): ClubEvent => ({ type: 'MemberRestored', data: { memberId: id } })),
      ...added.map(({ id, name }): ClubEvent => ({ type: 'MemberAdded', data: { memberId: id, name } })),
    ],
  };
}
