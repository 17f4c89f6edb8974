import { describe, expect, test } from '@jest/globals';
import { until } from '../nodes/two-nodes.js';
import { Api, named, OPEN } from '../support/api.js';
import { beginSheet } from '../support/score-sheet.js';
import { clubNight, codeOf, keepScore, replaceCode, scorerOf } from '../support/scorers.js';
import { NO_RATE_LIMITS } from '../support/server.js';
import { TestTournament } from '../support/tournament.js';
import { storedBytes, testOnSqlite, useServer } from './setup.js';

// It polls, as no page does. The browser's suite has the default limits.
const suite = useServer(NO_RATE_LIMITS);
const HOUR = 3_600_000;
const FORBIDDEN = { code: 'FORBIDDEN' };
const NOT_FOUND = { code: 'NOT_FOUND' };
const scores = async (id: string) => (await suite.visitor.game(id)).position.seats.map(({ score }) => score);
const keeps = async (who: Api, id: string) => (await who.game(id, 'keptByMe')).keptByMe;

async function handedOver(input = {}) {
  const id = await beginSheet(suite.ada, input);
  const code = await codeOf(suite.ada, id);
  return { id, code, scorer: await scorerOf(suite.server, code) };
}

const tableOf = async (code: string) =>
  (await suite.visitor.request(`{ scorerTable(code: "${code}") { number status scorerCode game { id } } }`))
    .scorerTable;
const reaches = (code: string, status: string) => until(async () => (await tableOf(code)).status === status);

describe('a sheet that is handed over', () => {
  test('shows its code to its host alone, and server dice have none', async () => {
    const { id, code, scorer } = await handedOver();
    expect(code).toMatch(/^\w{4}(-\w{4}){3}$/);
    expect(await codeOf(suite.ada, id)).toBe(code);
    for (const other of [scorer, suite.bob, suite.visitor]) expect(await codeOf(other, id)).toBeNull();
    expect(await codeOf(suite.ada, await suite.ada.begin())).toBeNull();
    expect(await scorer.game(id, 'keptByMe hostedByMe')).toEqual({ keptByMe: true, hostedByMe: false });
  });

  test('takes its code however it is typed, and no other', async () => {
    const { id, code } = await handedOver();
    expect(await keepScore(suite.bob, code.toLowerCase().replaceAll('-', ' '))).toEqual({ id });
    for (const wrong of ['', id, code.slice(0, -1)])
      await expect(keepScore(suite.bob, wrong)).rejects.toMatchObject(NOT_FOUND);
    await expect(keepScore(suite.visitor, code)).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  });

  test("is kept to its end and played again, and stays its host's", async () => {
    const { id, code, scorer } = await handedOver();
    await scorer.score(id, 500, 300, 100);
    await scorer.move('undo', id);
    await scorer.move('correctTurn', id, { turn: 1, points: 600 });
    await scorer.addSeat(id, { name: 'Cy' });
    await scorer.score(id, 4000);
    const { id: again } = await scorer.call('reopenGame', { gameId: id });
    expect(await scores(again)).toEqual([600, 300, 0]);
    await scorer.move('endGame', again);
    await expect(scorer.call('strikeOut', { gameId: again })).rejects.toMatchObject(FORBIDDEN);
    await expect(scorer.call('renameSeat', { gameId: again, seat: 0, name: 'Me' })).rejects.toMatchObject(
      FORBIDDEN,
    );
    const { id: next } = await scorer.call('rematch', { gameId: again });
    await scorer.lobby('startGame', next);
    await scorer.score(next, 250);
    expect(await suite.ada.game(next, 'hostedByMe scorerCode')).toEqual({
      hostedByMe: true,
      scorerCode: code,
    });
    expect(await keepScore(suite.bob, code)).toEqual({ id: next });
    await expect(scorer.score(await beginSheet(suite.ada), 100)).rejects.toMatchObject(FORBIDDEN);
  });

  test("gives a guest's own rematch neither its code nor its scorers", async () => {
    const id = await suite.ada.begin(
      { preset: 'farkle-tavern', dice: 'TABLE', seats: [...named('Ann'), OPEN] },
      [suite.bob],
    );
    const code = await codeOf(suite.ada, id);
    const scorer = await scorerOf(suite.server, code);
    await scorer.score(id, 4000);
    const { id: next } = await suite.bob.call('rematch', { gameId: id });
    expect(await codeOf(suite.bob, next)).not.toBe(code);
    expect(await keeps(scorer, next)).toBe(false);
    expect(await keepScore(scorer, code)).toEqual({ id });
  });

  test("is no longer the scorer's on another night", async () => {
    const { id, code, scorer } = await handedOver();
    await scorer.score(id, 4000);
    await suite.server.passTime(12 * HOUR);
    for (const mutation of ['reopenGame', 'rematch'])
      await expect(scorer.call(mutation, { gameId: id })).rejects.toMatchObject(FORBIDDEN);
    const { id: next } = await suite.ada.call('rematch', { gameId: id });
    expect(await keepScore(scorer, code)).toEqual({ id });
    expect(await keeps(scorer, next)).toBe(false);
  });

  test('has its code replaced once, however often that is asked, and a restart keeps all of it', async () => {
    const { id, code, scorer } = await handedOver();
    await expect(replaceCode(scorer, code)).rejects.toMatchObject(FORBIDDEN);
    const [next, twin] = await Promise.all([replaceCode(suite.ada, code), replaceCode(suite.ada, code)]);
    const heir = await scorerOf(suite.server, next);
    await suite.server.restart();
    expect([twin, await replaceCode(suite.ada, code), await codeOf(suite.ada, id)]).toEqual([
      next,
      next,
      next,
    ]);
    await expect(scorer.score(id, 100)).rejects.toMatchObject(FORBIDDEN);
    await expect(keepScore(scorer, code)).rejects.toMatchObject(NOT_FOUND);
    await heir.score(id, 100);
    expect(await keepScore(scorer, next)).toEqual({ id });
  });

  testOnSqlite('leaves its code in no file, record or log', async () => {
    const { id, code, scorer } = await handedOver({ listed: true });
    await scorer.score(id, 4000);
    const record = JSON.stringify(await suite.ada.record(id));
    const all = [storedBytes(suite.server).toString('latin1'), suite.server.output, record].join();
    expect([code, code.replaceAll('-', '')].filter((text) => all.includes(text))).toEqual([]);
    expect(record).not.toContain(scorer.id);
  });
});

describe('two scorers who both enter a turn', () => {
  test.each([
    ['with its version', (version: number) => ({ expectedVersion: version })],
    ['with its seat', () => ({ seat: 0 })],
    ['with neither', () => ({})],
  ])('%s make one turn, and one is told', async (_, guard) => {
    const { id, code, scorer } = await handedOver();
    const both = [scorer, await scorerOf(suite.server, code)];
    const details = { points: 500, ...guard((await scorer.game(id)).position.version) };
    const outcomes = await Promise.all(
      both.map((each) =>
        each.move('scoreTurn', id, details).then(
          ({ refusal }) => refusal === null,
          (error) => (error.code === 'CONFLICT' ? false : Promise.reject(error)),
        ),
      ),
    );
    expect(outcomes.toSorted()).toEqual([false, true]);
    expect(await scores(id)).toEqual([500, 0]);
    await both[outcomes.indexOf(false)]!.move('scoreTurn', id, { points: 500, seat: 1 });
    expect(await scores(id)).toEqual([500, 500]);
  });
});

describe("a tournament's table", () => {
  test('has one code from before the start to the end, which leads to its next game', async () => {
    const { cup, codes } = await clubNight(suite.ada, 'KNOCKOUT');
    expect(new Set(codes).size).toBe(2);
    const [one, two] = await Promise.all<Api>(codes.map((code) => scorerOf(suite.server, code)));
    expect(await tableOf(codes[1])).toEqual({
      number: 2,
      status: 'NOT_STARTED',
      scorerCode: null,
      game: null,
    });
    await cup.start();
    const [first, second] = (await cup.games(1, 2)).map(({ gameId }) => gameId);
    expect(await codeOf(suite.ada, second)).toBe(codes[1]);
    await expect(one!.score(second, 100)).rejects.toMatchObject(FORBIDDEN);
    await one!.score(first, 4000);
    expect(await tableOf(codes[0])).toMatchObject({ status: 'BETWEEN_ROUNDS', game: { id: first } });
    await two!.score(second, 4000);
    await cup.games(2, 1);
    expect((await tableOf(codes[1])).status).toBe('NOT_IN_USE');

    const { id: again } = await two!.call('reopenGame', { gameId: second });
    expect(await keepScore(two!, codes[1])).toEqual({ id: again });
    await two!.score(again, 0, 4000);
    const [{ gameId: final }] = await cup.games(2, 1);
    expect(await keepScore(one!, codes[0])).toEqual({ id: final });
    await one!.score(final, 100);
    await expect(two!.call('reopenGame', { gameId: again })).rejects.toMatchObject({ code: 'CONFLICT' });
    await one!.score(final, 4000);
    await reaches(codes[0], 'OVER');
  });

  test("gives its scorer none of an organiser's powers", async () => {
    const { cup, codes, clubId, member } = await clubNight(suite.ada, 'ROUND_ROBIN');
    const scorer = await scorerOf(suite.server, codes[0]);
    await cup.start();
    const [{ gameId }] = await cup.games(1, 2);
    const refused = (attempt: Promise<unknown>) => expect(attempt).rejects.toMatchObject(FORBIDDEN);
    for (const move of ['endGame', 'resign', 'returnSeat'] as const)
      await refused(scorer.move(move, gameId, { seat: 0 }));
    await refused(scorer.addSeat(gameId, { name: 'Gus' }));
    await refused(scorer.call('renameSeat', { gameId, seat: 0, name: 'Gus' }));
    await refused(scorer.call('leaveTournament', { id: cup.id, entrantId: member('Ann').id }));
    await refused(scorer.call('cancelTournament', { id: cup.id }));
    await refused(scorer.call('addMembers', { clubId, names: ['Gus'] }));
    expect(await new TestTournament(scorer, cup.id).read('clubId scorerTables { scorerCode }')).toEqual({
      clubId: null,
      scorerTables: [{ scorerCode: null }, { scorerCode: null }],
    });
    await suite.ada.move('resign', gameId, { seat: 0 });
    for (const mutation of ['reopenGame', 'rematch', 'strikeOut'])
      await refused(scorer.call(mutation, { gameId }));
  });

  test.each(['removed', 'banned'])(
    'loses the codes that an organiser saw when they are %s, and no other',
    async (how) => {
      const { cup, codes, clubId, member } = await clubNight(suite.ada, 'ROUND_ROBIN');
      const other = await Api.signUp(suite.server, 'Ben');
      await other.call('claimMember', { clubId, code: member('Ben').claimCode });
      await suite.ada.call('addOrganiser', { clubId, playerId: other.id });
      await cup.start();
      const [{ gameId: seen }, { gameId: unseen }] = await cup.games(1, 2);
      expect(await codeOf(other, seen)).toBe(codes[0]);
      await keepScore(other, codes[0]);
      const [alias, honest] = await Promise.all<Api>(codes.map((code) => scorerOf(suite.server, code)));

      if (how === 'banned') await suite.server.act({ type: 'ban', id: other.id });
      else await suite.ada.call('removeOrganiser', { clubId, playerId: other.id });
      for (const who of [other, alias!]) await expect(who.score(seen, 100)).rejects.toMatchObject(FORBIDDEN);
      await expect(keepScore(alias!, codes[0])).rejects.toMatchObject(NOT_FOUND);
      expect(await codeOf(suite.ada, seen)).not.toBe(codes[0]);
      expect([await keeps(alias!, seen), await keeps(honest!, unseen)]).toEqual([false, true]);
    },
  );
});
