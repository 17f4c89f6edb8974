import { Api } from './api.js';

const many = (count: number, field: string) =>
  Array.from({ length: count }, (_, index) => `a${index}: ${field}`).join(' ');

/** Uses up a player's moves, for at most ten seconds. */
export async function spendMoves(player: Api) {
  const leaves = `mutation { ${many(100, 'leaveGame(gameId: "nowhere") { id }')} }`;
  for (;;) {
    const { code } = await player.request(leaves).catch((error) => error);
    if (code === 'RATE_LIMITED') return;
    if (code !== 'NOT_FOUND') throw new Error(`Expected NOT_FOUND, but got ${code}.`);
  }
}

/** Takes this address so far over the rate of cost that it must wait more than a minute. */
export async function runIntoDebt(server: { url: string }) {
  const player = await Api.signUp(server);
  const id = await player.begin({ preset: 'farkle-minimal', dice: 'TABLE', listed: false });
  const bust = `roll(input: { gameId: "${id}", faces: ["2", "2", "3", "3", "4", "6"] }) { refusal { rule } }`;
  for (let batch = 0; batch < 4; batch++) await player.request(`mutation { ${many(50, bust)} }`);
  // These leave room for the flat cost of the audits, but not for their events, which are charged afterwards.
  for (let asked = 0; asked < 21; asked++)
    await player.request('{ games(first: 30, preset: "zilch") { nodes { audit { chain } } } }');
  await player.game(id, many(6, 'audit { chain }'));
}

/** Once the address is in debt, uses up what a player may still read. */
export async function spendReserve(player: Api) {
  for (;;) {
    const { code } = await player
      .request('{ games(first: 100, preset: "zilch") { nodes { id } } }')
      .catch((error) => error);
    if (code === 'RATE_LIMITED') return;
    if (code !== undefined) throw new Error(`Expected an answer, but got ${code}.`);
  }
}
