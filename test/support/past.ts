import type { Api } from './api.js';

const send = async (api: Api, name: string, input: object, fields: string) => {
  const type = `${name[0]!.toUpperCase()}${name.slice(1)}Input`;
  return (
    await api.request(`mutation ($input: ${type}!) { ${name}(input: $input) { ${fields} } }`, { input })
  )[name];
};

export const recordResult = (api: Api, input: object, fields = 'id') =>
  send(api, 'recordResult', input, fields);
export const correctResult = (api: Api, input: object, fields = 'id') =>
  send(api, 'correctResult', input, fields);
export const importResults = (api: Api, input: object, more = '') =>
  send(api, 'importResults', input, `importId newGames alreadyThere ties newMembers ${more}`);

/** A game from each person's total, by name. */
export const pastGame = (playedAt: string, totals: Record<string, number>) => ({
  playedAt,
  scores: Object.entries(totals).map(([name, score]) => ({ name, score })),
});
