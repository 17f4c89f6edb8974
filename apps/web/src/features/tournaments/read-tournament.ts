import { client, spectator } from '../../api/client.js';
import {
  OWN_PART,
  PAIRINGS,
  TOURNAMENT,
  type OwnPart,
  type Pairing,
  type SharedPart,
  type Tournament,
} from './documents.js';

const NO_PART: OwnPart = { clubId: null, organisedByMe: false, myEntrantId: null };

/** Only a club's needs asking, since its entrants are members and its organisers the club's. */
async function partOf(me: string, { id, realDice, organiser, standings }: SharedPart): Promise<OwnPart> {
  if (realDice) return (await client.request(OWN_PART, { id })).tournament ?? NO_PART;
  const entered = standings.some(({ player }) => player.id === me);
  return { clubId: null, organisedByMe: organiser.id === me, myEntrantId: entered ? me : null };
}

/** One round's pairings or, with none named, every round's. */
export async function readPairings(id: string, round: number | null): Promise<readonly Pairing[]> {
  return (await spectator.request(PAIRINGS, { id, round })).tournament?.pairings ?? [];
}

/** What everyone sees of a tournament, with this player's part in it. */
export async function readTournament(
  id: string,
  me: string | undefined,
): Promise<{ tournament: Tournament | null }> {
  const { tournament } = await spectator.request(TOURNAMENT, { id });
  if (!tournament) return { tournament };
  // Read second and shown together, so that a bracket never lags behind its champion.
  const [own, bracket] = await Promise.all([
    me ? partOf(me, tournament) : NO_PART,
    tournament.format === 'KNOCKOUT' ? readPairings(id, null) : null,
  ]);
  return { tournament: { ...tournament, ...own, bracket } };
}
