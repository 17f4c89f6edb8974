import { hasBegun, type Cup, type Entrant, type Table } from '../pad/cup.js';
import type { Pad } from '../pad/pad.js';
import type { Action, Choices, Request } from '../step.js';
import { open, runner, title } from './tournaments.js';

const underWay = (pad: Pad, choose: Choices) => choose.of(open(pad).filter(({ started }) => started));

const isDrawn = ({ format, latestRound }: Cup) =>
  format === 'ROUND_ROBIN' || (format === 'KNOCKOUT' && latestRound > 1);

function swapping(
  pad: Pad,
  choose: Choices,
  suits: (cup: Cup, tables: Table[]) => boolean,
): Request | undefined {
  const cup = underWay(pad, choose);
  // A round with nobody in it is not shown, so after a reopening the pad cannot tell a knockout's latest.
  if (!cup || (cup.format === 'KNOCKOUT' && cup.tables.some(({ sheet }) => sheet?.formerIds.length))) return;
  const whole = cup.latestTables.filter(({ players }) => players.every((each) => cup.stayers.includes(each)));
  const [first, second] = choose.some(
    whole.flatMap(({ players }) => players),
    2,
  );
  if (!first || !second) return;
  const tables = whole.filter(({ players }) => players.includes(first) || players.includes(second));
  if (!suits(cup, tables)) return;
  const round = cup.latestRound;
  const refusal = tables.some(hasBegun)
    ? 'a swap after a turn'
    : isDrawn(cup) && tables.length > 1 && 'a swap against the draw';
  const other = (each: Entrant) => (each === first ? second : each === second ? first : each);
  return {
    ...runner(pad, choose, cup, refusal),
    says: `swaps ${first.name} and ${second.name} in round ${round} of ${title(pad, cup)}`,
    mutation: `swapEntrants(id: "${cup.id}", round: ${round}, first: "${first.id}", second: "${second.id}",
          commandId: $commandId) { id }`,
    write() {
      if (tables.some(({ sheet }) => !sheet)) pad.note('a bye changes hands');
      cup.reseat(
        tables,
        tables.map(({ number, players }) => ({ round, number, players: players.map(other) })),
      );
    },
  };
}

export const ROUND_ACTIONS: Record<string, Action> = {
  swapEntrants: {
    weight: 6,
    covers: ['a swap after a turn'],
    plan: (pad, choose) => swapping(pad, choose, () => true),
  },

  'swapEntrants between drawn tables, or with a bye': {
    weight: 20,
    rare: true,
    covers: ['a swap against the draw', 'a bye changes hands'],
    plan: (pad, choose) =>
      swapping(
        pad,
        choose,
        (cup, tables) =>
          tables.length > 1 && !tables.some(hasBegun) && (isDrawn(cup) || tables.some(({ sheet }) => !sheet)),
      ),
  },

  callTime: {
    weight: 5,
    covers: ['time ends a game', 'a call of time is taken back', 'time is called on a round that is over'],
    plan(pad, choose) {
      const cup = underWay(pad, choose);
      if (!cup) return;
      const round = choose.oneIn(4) ? 1 : cup.latestRound;
      const called = !cup.isTimeCalled(round) || choose.oneIn(3);
      const sheets = cup
        .tablesIn(round)
        .flatMap(({ sheet }) =>
          sheet && sheet.timeCalled !== called && !(called && sheet.over) ? sheet : [],
        );
      return {
        ...runner(pad, choose, cup),
        says: `${called ? 'calls' : 'takes back'} time in round ${round} of ${title(pad, cup)}`,
        // A request that changes nothing leaves no receipt, so a late copy of it would be a new request.
        mutation: `callTime(id: "${cup.id}", round: ${round}, called: ${called}
          ${sheets.length > 0 ? 'commandId: $commandId' : ''}) { id }`,
        write() {
          if (!called) pad.note('a call of time is taken back');
          else if (round < cup.latestRound && sheets.length === 0)
            pad.note('time is called on a round that is over');
          for (const sheet of sheets) sheet.timeCalled = called;
        },
      };
    },
  },
};
