import type { Pad } from '../pad/pad.js';
import { PastGame, type Totals } from '../pad/past.js';
import type { Action, Choices } from '../step.js';
import { asOrganiser } from './who.js';

const MOST_GAMES = 8;
/** Results are typed in for other days than the spreadsheet has, so that only an import can meet an import. */
const TYPED_DAYS = ['2001-03-01', '2003-03-01'];
const FILED_DAYS = ['2002-03-01', '2002-03-08'];

/** Few values, so that totals are often level. */
function totalsOn(days: string[], pad: Pad, choose: Choices): Totals {
  const members = choose.some(
    pad.members.filter(({ erased }) => !erased),
    2 + choose.below(2),
  );
  return {
    day: choose.of(days)!,
    members,
    totals: members.map(() => choose.of([-500, 0, 4000, 4000, 5000])!),
  };
}

const input = ({ day, members, totals }: Totals) =>
  `playedAt: "${day}", scores: [${members.map((member, seat) => `{ memberId: "${member.id}", score: ${totals[seat]} }`).join()}]`;
const title = (pad: Pad, game: PastGame) => `past game ${pad.past.indexOf(game)}`;
const isWhole = ({ members }: Totals) => members.every(({ erased }) => !erased);

export const PAST_ACTIONS: Record<string, Action> = {
  recordResult: {
    weight: 3,
    plan(pad, choose) {
      const totals = totalsOn(TYPED_DAYS, pad, choose);
      return (
        pad.past.length < MOST_GAMES && {
          ...asOrganiser(pad, choose),
          says: `enters ${totals.totals.join(' to ')} for ${totals.day}`,
          mutation: `recordResult(input: { clubId: "${pad.clubId}", ${input(totals)}, commandId: $commandId }) { id }`,
          write: ({ id }) => pad.past.push(Object.assign(new PastGame(totals), { id })),
        }
      );
    },
  },

  correctResult: {
    weight: 3,
    plan(pad, choose) {
      const game = choose.of(pad.past);
      const now = totalsOn(TYPED_DAYS, pad, choose);
      return (
        game && {
          ...asOrganiser(pad, choose),
          says: `corrects ${title(pad, game)} to ${now.totals.join(' to ')} on ${now.day}`,
          mutation: `correctResult(input: { gameId: "${game.id}", ${input(now)} }) { id }`,
          write: ({ id }) => Object.assign(game, { id, now, struckOut: false }),
        }
      );
    },
  },

  strikeOutPast: {
    weight: 2,
    plan(pad, choose) {
      const game = choose.of(pad.past);
      return (
        game && {
          ...asOrganiser(pad, choose),
          says: `${game.struckOut ? 'restores' : 'strikes out'} ${title(pad, game)}`,
          mutation: `${game.struckOut ? 'restoreResult' : 'strikeOut'}(gameId: "${game.id}") { id }`,
          write: () => (game.struckOut = !game.struckOut),
        }
      );
    },
  },

  importResults: {
    weight: 3,
    covers: ['an import overlaps an earlier one'],
    plan(pad, choose) {
      const row = totalsOn(FILED_DAYS, pad, choose);
      const added = choose.oneIn(3) ? [row, { ...row }] : [row];
      const rows = [...pad.spreadsheet, ...added];
      // An erased member cannot be given by id.
      return (
        pad.past.length < MOST_GAMES &&
        rows.every(isWhole) && {
          ...asOrganiser(pad, choose),
          says: `imports ${rows.length} games`,
          mutation: `importResults(input: { clubId: "${pad.clubId}", commandId: $commandId,
            games: [${rows.map((each) => `{ ${input(each)}, another: true }`).join()}] }) { importId newGames }`,
          write({ importId }) {
            pad.spreadsheet = rows;
            const fresh = rows.filter((each) => !pad.past.some(({ imported }) => imported === each));
            if (fresh.length < rows.length) pad.note('an import overlaps an earlier one');
            for (const imported of fresh)
              pad.past.push(Object.assign(new PastGame(imported), { importId, imported }));
          },
        }
      );
    },
  },

  takeBackImport: {
    weight: 1,
    plan(pad, choose) {
      const importId = choose.of(pad.past.flatMap((game) => game.importId ?? []));
      return (
        importId !== undefined && {
          ...asOrganiser(pad, choose),
          says: 'takes an import back',
          mutation: `takeBackImport(clubId: "${pad.clubId}", importId: "${importId}") { id }`,
          write: () => (pad.past = pad.past.filter((game) => game.importId !== importId)),
        }
      );
    },
  },
};
