import { Api } from './api.js';

export const codeOf = async (host: Api, gameId: string) => (await host.game(gameId, 'scorerCode')).scorerCode;

export const keepScore = (player: Api, code: string) => player.call('keepScore', { code });

export const replaceCode = async (host: Api, code: string) =>
  (await host.request(`mutation { replaceScorerCode(code: "${code}") }`)).replaceScorerCode;

/** A guest who has scanned the code. */
export async function scorerOf(server: { url: string }, code: string) {
  const guest = await Api.signUp(server, 'Guest');
  await keepScore(guest, code);
  return guest;
}
