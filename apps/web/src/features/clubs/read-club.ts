import { client, spectator } from '../../api/client.js';
import { readToken } from '../../api/token.js';
import { CLUB, OWN_PART, type Club } from './documents.js';

/** What everyone sees of a club, with this player's part in it. */
export async function readClub(id: string): Promise<{ club: Club | null }> {
  const [{ club }, own] = await Promise.all([
    spectator.request(CLUB, { id }),
    readToken() === null ? null : client.request(OWN_PART, { id }).then((answer) => answer.club),
  ]);
  if (!club) return { club };
  const unfinishedGames = club.unfinishedGames.map((game) => ({
    ...game,
    ...own?.unfinishedGames.find((each) => each.id === game.id),
  }));
  return { club: { ...club, unfinishedGames, organisedByMe: own?.organisedByMe ?? false } };
}
