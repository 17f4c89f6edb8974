import { Api } from './api.js';
import { newClub } from './club.js';
import { TestTournament } from './tournament.js';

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

/** A club's tournament that has not started, and the codes on its table cards. */
export async function clubNight(
  organiser: Api,
  format: string,
  names = ['Ann', 'Ben', 'Cy', 'Di'],
  input = {},
) {
  const club = await newClub(organiser, names);
  const memberIds = names.map((name) => club.member(name).id);
  const cup = await TestTournament.create(organiser, { format, clubId: club.clubId, memberIds, ...input });
  const { scorerTables } = await cup.read('scorerTables { scorerCode }');
  return { ...club, cup, codes: scorerTables.map(({ scorerCode }) => scorerCode) };
}
