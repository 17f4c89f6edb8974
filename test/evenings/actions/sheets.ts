import { type Pad } from '../pad/pad.js';
import { Sheet, type Holder, type Rules } from '../pad/sheet.js';
import type { Action, Choices, Request } from '../step.js';
import { asOrganiser } from './who.js';

const GUESTS = ['Gus', 'Hal', 'Ivy'];
const MOST_SEATS = 5;
const MOST_IN_PLAY = 2;

const nameOf = (holder: Holder) => (typeof holder === 'string' ? holder : holder.name);
const seatInput = (holder: Holder) =>
  `{ kind: LOCAL, ${typeof holder === 'string' ? `name: "${holder}"` : `memberId: "${holder.id}"`} }`;
export const rulesInput = ({ preset, target }: Rules) =>
  `preset: "${preset}", houseRules: { target: ${target} }`;

const inPlay = (pad: Pad) => pad.sheets.filter(({ over }) => !over);
const hasRoom = (pad: Pad) => inPlay(pad).filter(({ cup }) => !cup).length < MOST_IN_PLAY;
const lately = (pad: Pad) => pad.sheets.filter(({ over }) => over).slice(-6);
const title = (pad: Pad, sheet: Sheet) => `sheet ${pad.sheets.indexOf(sheet)}`;

/** Few values, so that totals are often level. */
const pointsFor = ({ rules }: Sheet, choose: Choices) =>
  choose.of([0, 0, 100, 500, 500, 500, 1000, 1000, rules.target - 500, rules.target])!;

const move = (name: string, { id }: Sheet, details = '') =>
  `${name}(input: { gameId: "${id}", commandId: $commandId ${details} }) { refusal { message } }`;

const leaving = (pad: Pad, choose: Choices, sheet: Sheet, seat: number): Request => ({
  ...asOrganiser(pad, choose),
  says: `takes seat ${seat} out of ${title(pad, sheet)}`,
  mutation: move('resign', sheet, `seat: ${seat}`),
  write: () => sheet.leave(seat),
});

function scoring(pad: Pad, choose: Choices, sheet: Sheet, points: number): Request {
  const { onTurn, turns } = sheet.play;
  return {
    ...asOrganiser(
      pad,
      choose,
      sheet.missesOpening(onTurn, turns.length, points) && 'a bank below the opening',
    ),
    says: `scores ${points} for seat ${onTurn} of ${title(pad, sheet)}`,
    mutation: move('scoreTurn', sheet, `points: ${points}`),
    write: () => sheet.score(points),
  };
}

function correcting(pad: Pad, choose: Choices, sheet: Sheet, index: number, points: number): Request | false {
  const { number, seat, points: was } = sheet.play.turns[index]!;
  const total = sheet.total(seat) - was + points;
  const refusal = sheet.missesOpening(seat, index, points)
    ? 'a correction round the opening'
    : sheet.play.left.includes(seat) &&
      points > was &&
      total >= sheet.rules.target &&
      'a win for one who left';
  return (
    points !== was && {
      ...asOrganiser(pad, choose, refusal),
      says: `corrects turn ${number} of ${title(pad, sheet)} to ${points}`,
      mutation: move('correctTurn', sheet, `turn: ${number}, points: ${points}`),
      write: () => sheet.correct(index, points),
    }
  );
}

export const SHEET_ACTIONS: Record<string, Action> = {
  createGame: {
    weight: 10,
    covers: ['not an organiser'],
    plan(pad, choose) {
      const holders = choose.some<Holder>(
        [...pad.currentMembers, GUESTS[0]!],
        choose.of([1, 2, 2, 3, 3, 3, 4])!,
      );
      return (
        hasRoom(pad) && {
          ...asOrganiser(pad, choose),
          says: `opens sheet ${pad.sheets.length} for ${holders.map(nameOf).join(', ')}`,
          mutation: `createGame(input: { clubId: "${pad.clubId}", ${rulesInput(pad.rules)}, dice: TABLE, listed: false,
            seats: [${holders.map(seatInput).join()}], commandId: $commandId }) { id }`,
          andStart: true,
          write: ({ id }) => pad.sheets.push(new Sheet(pad, id, pad.rules, holders)),
        }
      );
    },
  },

  scoreTurn: {
    weight: 32,
    covers: ['a bank below the opening'],
    plan(pad, choose) {
      const sheet = choose.of(inPlay(pad));
      return sheet && scoring(pad, choose, sheet, pointsFor(sheet, choose));
    },
  },

  // Or few tournaments would reach their end.
  'scoreTurn to the goal, in a pairing': {
    weight: 22,
    plan(pad, choose) {
      const sheet = inPlay(pad).find(({ cup }) => cup);
      return sheet && scoring(pad, choose, sheet, sheet.rules.target + choose.of([0, 500])!);
    },
  },

  correctTurn: {
    weight: 10,
    covers: ['a correction round the opening'],
    plan(pad, choose) {
      const sheet = choose.of(inPlay(pad).filter(({ play }) => play.turns.length > 0));
      if (!sheet) return;
      const index = choose.below(sheet.play.turns.length);
      return correcting(pad, choose, sheet, index, choose.oneIn(4) ? 100 : pointsFor(sheet, choose));
    },
  },

  'correctTurn to the goal, for the seat on turn': {
    weight: 10,
    rare: true,
    covers: ['a correction ends a game'],
    plan(pad, choose) {
      const sheet = choose.of(inPlay(pad).filter((each) => each.turnsOf(each.play.onTurn).length > 0));
      if (!sheet) return;
      const index = sheet.play.turns.findLastIndex(({ seat }) => seat === sheet.play.onTurn);
      return correcting(pad, choose, sheet, index, sheet.rules.target);
    },
  },

  endGame: {
    weight: 6,
    plan(pad, choose) {
      const sheet = choose.of(inPlay(pad));
      return (
        sheet && {
          ...asOrganiser(pad, choose),
          says: `ends ${title(pad, sheet)}`,
          mutation: move('endGame', sheet),
          write: () => sheet.endEarly(),
        }
      );
    },
  },

  resign: {
    weight: 7,
    covers: ['the last one left is behind'],
    plan(pad, choose) {
      const crowded = inPlay(pad).filter(({ stillIn }) => stillIn.length > 2);
      const sheet = choose.of([...inPlay(pad), ...crowded]);
      return sheet && leaving(pad, choose, sheet, choose.of(sheet.stillIn)!);
    },
  },

  'resign a latecomer': {
    weight: 8,
    covers: ['a latecomer is taken off'],
    plan(pad, choose) {
      const sheet = choose.of(inPlay(pad).filter(({ stillIn, firstLate }) => stillIn.at(-1)! >= firstLate));
      return sheet && leaving(pad, choose, sheet, sheet.stillIn.at(-1)!);
    },
  },

  returnSeat: {
    weight: 10,
    plan(pad, choose) {
      const sheet = choose.of(inPlay(pad).filter(({ play }) => play.left.length > 0));
      if (!sheet) return;
      const seat = choose.of(sheet.play.left)!;
      const withdrawn = sheet.cup?.withdrawn.some((each) => each === sheet.holders[seat]);
      const late = sheet.play.closer !== null && 'a return in the last turns';
      return {
        ...asOrganiser(pad, choose, withdrawn ? 'a return of someone withdrawn' : late),
        says: `brings seat ${seat} back to ${title(pad, sheet)}`,
        mutation: move('returnSeat', sheet, `seat: ${seat}`),
        write: () => sheet.comeBack(seat),
      };
    },
  },

  addSeat: {
    weight: 6,
    covers: ['a third seat in a pairing'],
    plan(pad, choose) {
      const sheet = choose.of(inPlay(pad).filter(({ holders }) => holders.length < MOST_SEATS));
      if (!sheet) return;
      const holder = choose.of(
        [...pad.currentMembers, ...GUESTS].filter((each) => !sheet.holders.includes(each)),
      )!;
      return {
        ...asOrganiser(pad, choose, sheet.cup && 'a third seat in a pairing'),
        says: `adds ${nameOf(holder)} to ${title(pad, sheet)}`,
        mutation: `addSeat(gameId: "${sheet.id}", seat: ${seatInput(holder)}, commandId: $commandId) { id }`,
        write: () => sheet.addSeat(holder),
      };
    },
  },

  renameSeat: {
    weight: 7,
    covers: ['two swap seats', 'a result moves to someone else', 'another name in a pairing'],
    plan(pad, choose) {
      const sheet = choose.of([
        ...inPlay(pad),
        ...lately(pad),
        ...pad.sheets.filter(({ counts, cup }) => counts && !cup),
      ]);
      if (!sheet) return;
      const seat = choose.of(sheet.seats)!;
      const seated = pad.currentMembers.filter((each) => sheet.holders.includes(each));
      const holder = choose.of([...pad.currentMembers, ...GUESTS, ...seated, ...seated])!;
      return (
        holder !== sheet.holders[seat] && {
          ...asOrganiser(pad, choose, sheet.cup && 'another name in a pairing'),
          says: `names seat ${seat} of ${title(pad, sheet)} ${nameOf(holder)}`,
          mutation: `renameSeat(gameId: "${sheet.id}", seat: ${seat}, name: "${nameOf(holder)}") { id }`,
          write() {
            sheet.giveSeat(seat, holder);
            if (sheet.counts) pad.note('a result moves to someone else');
          },
        }
      );
    },
  },

  reopenGame: {
    weight: 4,
    plan(pad, choose) {
      const sheet = choose.of(lately(pad).filter(({ cup }) => !cup));
      return (
        sheet && {
          ...asOrganiser(pad, choose),
          says: `reopens ${title(pad, sheet)}`,
          mutation: `reopenGame(gameId: "${sheet.id}", commandId: $commandId) { id }`,
          write: ({ id }) => sheet.reopen(id),
        }
      );
    },
  },

  rematch: {
    weight: 8,
    covers: ['a rematch leaves someone out'],
    plan(pad, choose) {
      const sheets = lately(pad).filter(({ cup, rematched }) => !cup && !rematched);
      const sheet =
        sheets.find(({ stillIn, play }) => stillIn.length > 1 && play.left.length > 0) ?? choose.of(sheets);
      if (!sheet || !hasRoom(pad)) return;
      const seats =
        sheet.stillIn.length < 2 ? sheet.seats.filter((seat) => !sheet.isTakenOff(seat)) : sheet.stillIn;
      const holders = seats
        .map((seat) => sheet.holders[seat]!)
        .filter((each) => typeof each === 'string' || !each.removed);
      return {
        ...asOrganiser(pad, choose, holders.length === 0 && 'a rematch with nobody left'),
        says: `plays ${title(pad, sheet)} again, as sheet ${pad.sheets.length}`,
        mutation: `rematch(gameId: "${sheet.id}") { id }`,
        andStart: true,
        write({ id }) {
          sheet.rematched = true;
          pad.sheets.push(new Sheet(pad, id, sheet.rules, holders));
          if (holders.length < sheet.holders.length) pad.note('a rematch leaves someone out');
        },
      };
    },
  },

  strikeOut: {
    weight: 5,
    plan(pad, choose) {
      const sheet = choose.of(pad.sheets.filter(({ counts }) => counts));
      return (
        sheet && {
          ...asOrganiser(pad, choose, sheet.cup && 'striking out a pairing'),
          says: `strikes out ${title(pad, sheet)}`,
          mutation: `strikeOut(gameId: "${sheet.id}") { id }`,
          write: () => (sheet.struckOut = true),
        }
      );
    },
  },

  restoreResult: {
    weight: 12,
    plan(pad, choose) {
      const sheet = choose.of(pad.sheets.filter(({ struckOut }) => struckOut));
      return (
        sheet && {
          ...asOrganiser(pad, choose),
          says: `restores ${title(pad, sheet)}`,
          mutation: `restoreResult(gameId: "${sheet.id}") { id }`,
          write: () => (sheet.struckOut = false),
        }
      );
    },
  },
};
