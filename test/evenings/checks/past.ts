import { expect } from '@jest/globals';
import type { Pad } from '../pad/pad.js';
import type { PastGame } from '../pad/past.js';

const written = ({ now, struckOut, winner }: PastGame) =>
  `${now.day} ${now.members.map(({ id }) => id).join()} ${now.totals.join()} ${struckOut ? 'struck out' : winner}`;

const shown = ({ finishedAt, memberIds, position, result }) =>
  `${finishedAt.slice(0, 10)} ${memberIds.join()} ${position.seats.map(({ score }) => score).join()} ${result ? result.winner : 'struck out'}`;

/** The stated games that a club lists, and their rows in its Games CSV. */
export function checkPast(pad: Pad, games, rows: Record<string, string>[]) {
  expect(games.map(shown).sort()).toEqual(pad.past.map(written).sort());
  for (const game of pad.past)
    game.id ||= games.findLast(
      (each) => shown(each) === written(game) && !pad.past.some(({ id }) => id === each.id),
    ).id;
  expect(games.map(({ id }) => id).sort()).toEqual(pad.past.map(({ id }) => id).sort());
  const seats = pad.past
    .filter(({ struckOut }) => !struckOut)
    .flatMap(({ id, now, winner }) =>
      now.members.map(({ name, erased }, seat) =>
        [id, now.day, erased ? '(erased)' : name, now.totals[seat], Number(winner === seat)].join(),
      ),
    );
  expect(
    rows
      .map((row) =>
        [row['Game id'], row['Finished (UTC)']!.slice(0, 10), row.Player, row.Total, row.Won].join(),
      )
      .sort(),
  ).toEqual(seats.sort());
}
