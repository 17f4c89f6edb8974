import { until } from '../nodes/two-nodes.js';
import type { Api } from './api.js';

const FIELDS = `status cancelled round roundCount
  pairings { round players { id name } decided winner gameId }
  standings { player { id name } games wins points withdrawn }`;

/** A tournament, as its organiser sees it. */
export class TestTournament {
  constructor(
    readonly organiser: Api,
    readonly id: string,
  ) {}

  static async create(organiser: Api, input: object, entrants: Api[] = []) {
    const { createTournament } = await organiser.request(
      'mutation ($input: CreateTournamentInput!) { createTournament(input: $input) { id } }',
      { input: { name: 'Cup', preset: 'farkle-tavern', format: 'ROUND_ROBIN', ...input } },
    );
    for (const entrant of entrants) await entrant.call('joinTournament', createTournament);
    return new TestTournament(organiser, createTournament.id);
  }

  start() {
    return this.organiser.call('startTournament', { id: this.id });
  }

  async read(fields = FIELDS) {
    return (
      await this.organiser.request(`query ($id: ID!) { tournament(id: $id) { ${fields} } }`, { id: this.id })
    ).tournament;
  }

  async champions() {
    return (await this.read('champions { name }')).champions.map(({ name }) => name);
  }

  /** The pairings in play in a round, once so many have their games. */
  async games(round: number, count: number) {
    let found;
    await until(async () => {
      found = (await this.read()).pairings.filter(
        (each) => each.round === round && each.gameId && !each.decided,
      );
      return found.length === count;
    });
    return found;
  }

  /** Hands each game to `play` once, as it is made. Resolves to the finished tournament. */
  async playOut(play: (pairing) => Promise<unknown>) {
    const played = new Set();
    await until(async () => {
      const { status, pairings } = await this.read();
      for (const pairing of pairings) {
        if (pairing.decided || !pairing.gameId || played.has(pairing.gameId)) continue;
        played.add(pairing.gameId);
        await play(pairing);
      }
      return status === 'FINISHED';
    });
    return this.read();
  }
}

/** Of a pairing's two, whoever is later in `players` resigns. */
export const laterResigns =
  (players: Api[]) =>
  ({ gameId, players: pair }) =>
    players.findLast(({ id }) => pair.some((each) => each.id === id))!.move('resign', gameId);

export const winsIn = ({ standings }) => standings.map(({ player, wins }) => [player.name, wins]);

export const TELEVISION = { viewport: { width: 1920, height: 1080 } };

/** So many different names, of ordinary lengths. */
export function people(count: number) {
  const first = ['Ann', 'Ben', 'Carla', 'Dmitri', 'Eve', 'Farid', 'Grace', 'Hiro', 'Imogen', 'Jo'];
  const last = ['Lee', 'Diaz', 'Novak', 'Okafor', 'Smith', 'Weber', 'Kim'];
  return Array.from({ length: count }, (_, index) => `${first[index % 10]} ${last[index % 7]}`);
}
