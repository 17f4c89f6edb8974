import { expect } from '@jest/globals';
import type { Api } from '../../support/api.js';
import type { Evening } from '../evening.js';
import { clubTablesInPlay, scoresAt } from '../pad/card.js';
import type { Pad } from '../pad/pad.js';

/** Rule 5, as one person's screens show it. Each step asks the next person. */
export async function checkRights(pad: Pad, evening: Evening) {
  const person = pad.present[pad.step % pad.present.length]!;
  const sheets = pad.sheets.slice(-3);
  const seen = await evening.clientOf(person).request(`{
    club(id: "${pad.clubId}") { mine: organisedByMe }
    ${sheets.map(({ id }, index) => `sheet${index}: game(id: "${id}") { mine: keptByMe }`).join(' ')}
    ${pad.cups.map(({ id }, index) => `cup${index}: tournament(id: "${id}") { mine: organisedByMe }`).join(' ')} }`);
  const mine = pad.organisers.includes(person);
  expect({ person: person.name, ...seen }).toEqual({
    person: person.name,
    club: { mine },
    ...Object.fromEntries(sheets.map((_, index) => [`sheet${index}`, { mine }])),
    ...Object.fromEntries(
      pad.cups.map((cup, index) => [`cup${index}`, { mine: cup.organisers.includes(person) }]),
    ),
  });
}

/** Rule 5 for scorers: a phone keeps the tables whose working card it has scanned, and sees no code. */
export async function checkScorers(pad: Pad, evening: Evening) {
  const tables = clubTablesInPlay(pad);
  if (tables.length === 0 || pad.cards.length === 0) return;
  const phone = pad.phones[pad.step % pad.phones.length]!;
  const fields = tables.map(
    ({ sheet }, index) => `game${index}: game(id: "${sheet!.id}") { keptByMe scorerCode }`,
  );
  expect(Object.values(await evening.clientOf(phone).request(`{ ${fields.join(' ')} }`))).toEqual(
    tables.map((table) => ({ keptByMe: scoresAt(pad, phone, table), scorerCode: null })),
  );
}

/** Rule 8: a challenge waits only while both its players are there. */
export async function checkChallenges({ challenges }: Pad, visitor: Api) {
  if (challenges.length === 0) return;
  const fields = challenges.map(({ id }, index) => `game${index}: game(id: "${id}") { position { status } }`);
  expect(Object.values(await visitor.request(`{ ${fields.join(' ')} }`))).toEqual(
    challenges.map(({ over }) => ({ position: { status: over ? 'FINISHED' : 'WAITING' } })),
  );
}
