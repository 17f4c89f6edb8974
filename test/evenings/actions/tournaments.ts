import { Cup, FORMATS, type Entrant, type Plan, type Table } from '../pad/cup.js';
import { meritOf } from '../pad/merit.js';
import { TAVERN, type Pad, type Person } from '../pad/pad.js';
import type { Action, Choices, Request } from '../step.js';
import { asOrganiser, senderAmong } from './who.js';

/** The longest clock. No evening lasts as long, so the server's dice never decide who runs out of time. */
export const ONLINE_CLOCK_DAYS = 30;

export const title = (pad: Pad, cup: Cup) => `tournament ${pad.cups.indexOf(cup)}`;
export const open = (pad: Pad) => pad.cups.filter(({ status }) => status !== 'FINISHED');

/** In a public tournament, an entrant may also act for themselves. */
export function runner(pad: Pad, choose: Choices, cup: Cup, otherwise?: string | false, entrant?: Entrant) {
  const allowed = [...cup.organisers, ...(cup.host && entrant ? [entrant as Person] : [])];
  const by = senderAmong(pad, choose, allowed);
  return { by, refusal: allowed.includes(by) ? otherwise : "not the tournament's organiser" };
}

const planOf = (choose: Choices, format: Plan['format']): Plan => ({
  format,
  tableSize: format === 'ROUND_ROBIN' ? 2 : choose.of([2, 2, 3, 3, 4])!,
  rankBy: format !== 'KNOCKOUT' && choose.oneIn(3) ? 'POINTS' : 'WINS',
});

const planInput = ({ format, tableSize, rankBy }: Plan) =>
  `format: ${format}, tableSize: ${tableSize}, rankBy: ${rankBy} ${format === 'ROTATION' ? 'rounds: 2' : ''}`;

const outsidersOf = (pad: Pad, cup: Cup): Entrant[] =>
  (cup.host ? pad.present : pad.eligibleMembers).filter((each) => !cup.stayers.includes(each));

function entering(pad: Pad, choose: Choices, cup: Cup, entrant?: Entrant): Request | undefined {
  if (!entrant) return;
  const [back, late] = [cup.withdrawn.includes(entrant), cup.started && !cup.entrants.includes(entrant)];
  const refusal = late && !cup.takesLatecomers && 'too late to enter';
  return {
    ...(cup.host ? { by: entrant, refusal } : runner(pad, choose, cup, refusal)),
    says: `enters ${entrant.name} in ${title(pad, cup)}`,
    mutation: `joinTournament(id: "${cup.id}" ${cup.host ? '' : `memberId: "${entrant.id}"`}) { id }`,
    write() {
      if (back || late) pad.note(back ? 'someone withdrawn comes back' : `a latecomer joins a ${cup.format}`);
      if (back && !cup.host) cup.bringBack(entrant);
      else cup.join(entrant);
    },
  };
}

const withdrawing = (pad: Pad, choose: Choices, cup: Cup, entrant?: Entrant): Request | undefined =>
  entrant && {
    ...runner(pad, choose, cup, false, entrant),
    says: `withdraws ${entrant.name} from ${title(pad, cup)}`,
    mutation: `leaveTournament(id: "${cup.id}", entrantId: "${entrant.id}") { id }`,
    write: () => cup.withdraw(entrant),
  };

function reopening(
  pad: Pad,
  choose: Choices,
  suits: (cup: Cup, table: Table) => boolean,
): Request | undefined {
  const cup = pad.cups.findLast(({ host, started }) => !host && started);
  const table = choose.of(cup?.tables.filter((each) => each.sheet?.over && suits(cup, each)) ?? []);
  if (!cup || !table || cup.cancelled) return;
  const begun = cup.dependentsOf(table).some(({ sheet }) => sheet?.play.turns.length);
  return {
    ...asOrganiser(pad, choose, begun && 'a later game has begun'),
    says: `reopens sheet ${pad.sheets.indexOf(table.sheet!)}, of ${title(pad, cup)}`,
    mutation: `reopenGame(gameId: "${table.sheet!.id}", commandId: $commandId) { id }`,
    write: ({ id }) => cup.reopen(table, id),
  };
}

export const TOURNAMENT_ACTIONS: Record<string, Action> = {
  'createTournament for the club': {
    weight: 12,
    plan(pad, choose) {
      // An evening has only a few, so they take the formats in turn.
      const before = pad.cups.findLast(({ host }) => !host)?.format;
      const format = before ? FORMATS[(FORMATS.indexOf(before) + 1) % FORMATS.length]! : choose.of(FORMATS)!;
      const plan = planOf(choose, format);
      const fewest = format === 'ROUND_ROBIN' ? 2 : Math.min(plan.tableSize + 1, 4);
      const members = choose.some(pad.eligibleMembers, fewest + choose.below(3));
      return (
        open(pad).every(({ host }) => host) && {
          ...asOrganiser(pad, choose),
          says: `makes tournament ${pad.cups.length}, ${planInput(plan)}, of ${members.map(({ name }) => name).join(', ')}`,
          mutation: `createTournament(input: { name: "Cup", preset: "${pad.rules.preset}", ${planInput(plan)},
            clubId: "${pad.clubId}", memberIds: ${JSON.stringify(members.map(({ id }) => id))},
            commandId: $commandId }) { id }`,
          write: ({ id }) => pad.cups.push(new Cup(pad, id, plan, members, pad.rules.preset)),
        }
      );
    },
  },

  'createTournament in public': {
    weight: 3,
    plan(pad, choose) {
      const [by, plan] = [choose.of(pad.present)!, planOf(choose, choose.of(FORMATS)!)];
      return (
        !open(pad).some(({ host }) => host) && {
          by,
          says: `makes tournament ${pad.cups.length}, in public, ${planInput(plan)}`,
          mutation: `createTournament(input: { name: "Open", preset: "${TAVERN.preset}", ${planInput(plan)},
            moveSeconds: ${ONLINE_CLOCK_DAYS * 86_400}, commandId: $commandId }) { id }`,
          write: ({ id }) => pad.cups.push(new Cup(pad, id, plan, [], TAVERN.preset, by)),
        }
      );
    },
  },

  joinTournament: {
    weight: 14,
    plan(pad, choose) {
      const cup = open(pad).find(({ entrants }) => entrants.length < 2) ?? choose.of(open(pad));
      return cup && entering(pad, choose, cup, choose.of(outsidersOf(pad, cup)));
    },
  },

  'joinTournament late': {
    weight: 10,
    covers: ['a latecomer joins a SWISS', 'a latecomer joins a ROTATION', 'a round is seated again'],
    plan(pad, choose) {
      const cup = choose.of(
        open(pad).filter(({ format, started }) => ['SWISS', 'ROTATION'].includes(format) && started),
      );
      return (
        cup &&
        entering(
          pad,
          choose,
          cup,
          outsidersOf(pad, cup).find((each) => !cup.entrants.includes(each)),
        )
      );
    },
  },

  'joinTournament again': {
    weight: 25,
    rare: true,
    covers: ['someone withdrawn comes back', 'a forfeit is undone', 'a seat at a larger table is given back'],
    plan(pad, choose) {
      const cup = choose.of(open(pad).filter(({ withdrawn }) => withdrawn.length > 0));
      return (
        cup &&
        entering(
          pad,
          choose,
          cup,
          outsidersOf(pad, cup).find((each) => cup.withdrawn.includes(each)),
        )
      );
    },
  },

  'joinTournament after the end': {
    weight: 10,
    rare: true,
    plan(pad, choose) {
      const cup = pad.cups.findLast(({ host }) => !host);
      if (cup?.status !== 'FINISHED' || cup.cancelled) return;
      return entering(pad, choose, cup, choose.of(cup.withdrawn.filter((each) => !cup.isGone(each))));
    },
  },

  startTournament: {
    weight: 16,
    covers: [
      "not the tournament's organiser",
      'a pairing keeps the old rules',
      'a night of larger tables is won',
      'a tournament is won by POINTS',
      ...FORMATS.map((format) => `a ${format} is won`),
    ],
    plan(pad, choose) {
      const cup = choose.of(open(pad).filter(({ started }) => !started));
      return (
        cup && {
          ...runner(pad, choose, cup, cup.entrants.length < 2 && 'too few entrants'),
          says: `starts ${title(pad, cup)}`,
          mutation: `startTournament(id: "${cup.id}") { roundCount }`,
          write: ({ roundCount }) => cup.start(roundCount),
        }
      );
    },
  },

  leaveTournament: {
    weight: 4,
    plan(pad, choose) {
      const cup = choose.of(open(pad));
      return cup && withdrawing(pad, choose, cup, choose.of(cup.stayers));
    },
  },

  'leaveTournament in the lead': {
    weight: 40,
    rare: true,
    covers: ['the title passes over someone who withdrew'],
    plan(pad, choose) {
      const cup = choose.of(open(pad).filter((each) => each.format !== 'KNOCKOUT' && each.inLastRound));
      const [first, second] = cup?.stayers.toSorted((a, b) => meritOf(cup, b) - meritOf(cup, a)) ?? [];
      return (
        cup && second && meritOf(cup, first!) > meritOf(cup, second) && withdrawing(pad, choose, cup, first)
      );
    },
  },

  'leaveTournament from a larger table': {
    weight: 10,
    rare: true,
    covers: ['a table plays on without someone'],
    plan(pad, choose) {
      const table = open(pad)
        .flatMap(({ inPlay }) => inPlay)
        .find(({ sheet }) => sheet!.stillIn.length > 2 && sheet!.play.turns.length > 0);
      return table && withdrawing(pad, choose, table.sheet!.cup!, choose.of(table.players));
    },
  },

  cancelTournament: {
    weight: 1,
    plan(pad, choose) {
      const cup = choose.of(open(pad));
      return (
        cup && {
          ...runner(pad, choose, cup),
          says: `calls off ${title(pad, cup)}`,
          mutation: `cancelTournament(id: "${cup.id}") { id }`,
          write: () => (cup.cancelled = cup.resumable = true),
        }
      );
    },
  },

  resumeTournament: {
    weight: 10,
    rare: true,
    plan(pad, choose) {
      const cup = choose.of(
        pad.cups.filter(({ resumable, organisers }) => resumable && organisers.length > 0),
      );
      // The pad withdraws one at a time, so it cannot tell two who go at the same moment.
      if (!cup || cup.stayers.filter((each) => cup.isGone(each)).length > 1) return;
      return {
        ...runner(pad, choose, cup),
        says: `resumes ${title(pad, cup)}`,
        mutation: `resumeTournament(id: "${cup.id}") { id }`,
        write: () => cup.resume(),
      };
    },
  },

  'reopenGame of a pairing': {
    weight: 3,
    plan: (pad, choose) => reopening(pad, choose, () => true),
  },

  'reopenGame of a pairing that others depend on': {
    weight: 50,
    rare: true,
    covers: ['a knockout is paired again', 'a later game has begun'],
    plan: (pad, choose) =>
      reopening(pad, choose, (cup, table) =>
        cup.dependentsOf(table).some((later) => cup.inPlay.includes(later)),
      ),
  },

  'resign online': {
    weight: 12,
    plan(pad, choose) {
      const table = choose.of(pad.cups.flatMap(({ host, inPlay }) => (host ? inPlay : [])));
      const seat = choose.of(table?.sheet!.stillIn ?? [])!;
      return (
        table && {
          by: table.players[seat]!,
          says: `resigns in round ${table.round} of ${title(pad, table.sheet!.cup!)}`,
          mutation: `resign(input: { gameId: "${table.sheet!.id}", commandId: $commandId }) { refusal { message } }`,
          write: () => table.sheet!.leave(seat),
        }
      );
    },
  },
};
