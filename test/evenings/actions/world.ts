import type { Pad, Person } from '../pad/pad.js';
import { IDLE_DAYS } from '../pad/sheet.js';
import type { Action, Choices, Request } from '../step.js';
import { removeMember } from './club.js';
import { ONLINE_CLOCK_DAYS } from './tournaments.js';
import { asOrganiser } from './who.js';

const FEWEST_PEOPLE = 3;
/** A club without an organiser can do nothing more, so its last one goes only late in an evening. */
const LATE = 80;

function leaver(pad: Pad, choose: Choices) {
  const challenged = pad.challenges.find(({ to, over }) => !over && to !== pad.people[0])?.to;
  const entered = pad.cups.flatMap((cup) => (cup.host ? (cup.stayers as Person[]) : []));
  return ifSpared(pad, challenged ?? choose.of([...pad.present, ...entered])!);
}

/** The person, if the evening can go on without them. */
function ifSpared(pad: Pad, person: Person) {
  const others = pad.organisers.filter((each) => each !== person && !each.gone);
  return (
    !person.gone && pad.present.length > FEWEST_PEOPLE && (others.length > 0 || pad.step > LATE) && person
  );
}

function lose(pad: Pad, person: Person, how: Person['gone']) {
  person.gone = how;
  if (how === 'erased') {
    pad.organisers = pad.organisers.filter((each) => each !== person);
    for (const member of pad.members.filter(({ claimedBy }) => claimedBy === person)) {
      member.erased = true;
      removeMember(pad, member);
    }
  }
  for (const cup of pad.cups) {
    for (const entrant of [person, ...pad.members.filter(({ claimedBy }) => claimedBy === person)])
      cup.lose(entrant);
    cup.callOffIfUnattended();
  }
  for (const challenge of pad.challenges.filter(({ over }) => !over)) {
    if (challenge.to !== person && challenge.from !== person) continue;
    challenge.over = true;
    if (challenge.to === person) pad.note('a challenge loses its player');
  }
}

const deleting = (pad: Pad, by: Person | false): Request | false =>
  // The founder typed the members' names, which would be erased with her.
  by &&
  by !== pad.people[0] && {
    by,
    says: 'deletes their account',
    mutation: 'deleteAccount',
    once: true,
    write: () => lose(pad, by, 'erased'),
  };

export const WORLD_ACTIONS: Record<string, Action> = {
  challenge: {
    weight: 3,
    plan(pad, choose) {
      const [from, to] = choose.some(pad.present, 2) as [Person, Person];
      return {
        by: from,
        says: `challenges ${to.name}`,
        mutation: `createGame(input: { preset: "farkle-tavern", commandId: $commandId,
          seats: [{ kind: LOCAL }, { kind: OPEN, playerId: "${to.id}" }] }) { id }`,
        write: ({ id }) => pad.challenges.push({ id, from, to, day: pad.day, over: false }),
      };
    },
  },

  deleteAccount: {
    weight: 3,
    covers: ['someone gone is withdrawn', 'a challenge loses its player'],
    plan: (pad, choose) => deleting(pad, leaver(pad, choose)),
  },

  'deleteAccount before starting a tournament': {
    weight: 2,
    rare: true,
    covers: ['a tournament loses its organiser'],
    plan(pad) {
      const host = pad.cups.find(({ host, status }) => host && status === 'WAITING')?.host;
      return host && deleting(pad, ifSpared(pad, host));
    },
  },

  ban: {
    weight: 1,
    plan(pad, choose) {
      const person = leaver(pad, choose);
      return (
        person && {
          says: `${person.name} is banned`,
          async happen({ server }) {
            await server.act({ type: 'ban', id: person.id });
            lose(pad, person, 'banned');
          },
        }
      );
    },
  },

  'days pass': {
    weight: 4,
    covers: ['a sheet is abandoned'],
    plan(pad, choose) {
      const days = choose.of([1, IDLE_DAYS - 1, IDLE_DAYS])!;
      return (
        pad.sheets.some(({ over, play }) => !over && play.turns.length > 0) &&
        pad.day + days < ONLINE_CLOCK_DAYS && {
          says: `${days} days pass`,
          async happen({ server }) {
            await server.passTime(days * 86_400_000);
            pad.day += days;
            for (const sheet of pad.sheets) sheet.abandonIfIdle();
            for (const challenge of pad.challenges) challenge.over ||= pad.day - challenge.day >= IDLE_DAYS;
          },
        }
      );
    },
  },

  addSeason: {
    weight: 2,
    plan(pad, choose) {
      const since = choose.below(Math.max(pad.step, 1));
      const until = choose.oneIn(2) ? null : pad.step;
      const span = `since: "${pad.times[since]}" ${until === null ? '' : `until: "${pad.times[until]}"`}`;
      return (
        pad.step > 0 &&
        pad.seasons.length < 3 && {
          ...asOrganiser(pad, choose),
          says: `adds a season from step ${since} to ${until ?? 'no end'}`,
          mutation: `addSeason(clubId: "${pad.clubId}", name: "Season ${pad.step}", ${span}, commandId: $commandId) { id }`,
          write: () => pad.seasons.push({ since, until, span }),
        }
      );
    },
  },

  restart: {
    weight: 1,
    plan: () => ({ says: 'the server restarts', happen: (evening) => evening.restart() }),
  },

  'a late copy': {
    weight: 4,
    plan: (pad, choose) => ({
      says: 'a copy of an earlier request arrives',
      happen: (evening) => evening.sendAgain(choose),
    }),
  },

  'a lost score turns up': {
    weight: 2,
    plan(pad, choose) {
      const sheet = choose.of(pad.sheets.filter(({ over, play }) => !over && play.turns.length > 0));
      const by = choose.of(pad.organisers.filter(({ gone }) => !gone));
      return (
        sheet &&
        by && {
          by,
          says: `is heard at last, scoring an old turn of sheet ${pad.sheets.indexOf(sheet)}`,
          mutation: `scoreTurn(input: { gameId: "${sheet.id}", expectedVersion: 3, points: 500,
            commandId: $commandId }) { refusal { message } }`,
          refusal: 'a lost score turns up',
          write() {},
        }
      );
    },
  },
};
