import { describe, expect, it } from '@jest/globals';
import { audit } from '@rollbook/record';
import { gameCreated } from '../../../test/support/play-game.js';
import { Scene, started } from '../../../test/support/scene.js';
import { begin, beforeLastMove, decide, evolve, fold, isTakenOff, whenIdle } from './index.js';

const classic = (seats = 3, houseRules = {}) => started('farkle-classic', seats, houseRules);
const earlier = () =>
  new Scene({ preset: 'farkle-classic', seats: 3, rulesVersion: 2 }).send({ type: 'start' });
const end = (scene: Scene) => scene.send({ type: 'endGame', seat: 0 });
/** Each seat's place, 0 if it is not credited; or null for no result. */
const places = ({ game }: Scene) => game.result?.seats.map(({ place }) => place ?? 0) ?? null;

describe('the result of a score sheet', () => {
  it.each<[string, Scene, number[] | null]>([
    ['ended early goes by the totals', end(classic().state(9000, 5000, 500)), [1, 2, 3]],
    ['shares a place between equals', end(classic().state(500, 900, 500)), [2, 1, 2]],
    ['puts whoever left last', end(classic().state(9000, 5000, 500).resign(0)), [3, 1, 2]],
    ['is not won by the last seat left', classic().state(9000, 5000, 500).resign(0).resign(1), null],
    [
      'is won by a leader whom the rest leave',
      classic().state(9000, 5000, 500).resign(2).resign(1),
      [1, 2, 3],
    ],
    ['is none at 0-0-0', classic().state(0, 0, 0).resign(0).resign(1), null],
    ['is none if nobody has scored', end(classic().state(0, 0, 0)), null],
    ['charges nobody who played no turn', end(classic().state(500, 0)), [1, 2, 0]],
    ['is none in a game of one', classic(1).state(10_000), null],
    ['is none if the only rival left without playing', classic(2).state(500).resign(1), null],
  ])('%s', (_, scene, expected) => {
    expect([scene.game.phase, places(scene)]).toEqual(['FINISHED', expected]);
    expect(audit(scene.record).rules).toBe('PASSED');
  });

  it('is none for an earlier ending that named the last seat left, whose record still passes', () => {
    const scene = earlier().state(9000, 5000, 500).resign(0).resign(1);
    expect(scene.events.at(-1)!.data).toMatchObject({ winner: 2 });
    expect(scene.game).toMatchObject({ winner: null, result: null });
    expect(scene.sentences.at(-1)).toBe('The game ends with no winner.');
    expect(audit(scene.record).rules).toBe('PASSED');
  });

  it('goes on when a latecomer is taken off, even with one seat left', () => {
    const scene = classic(1, { ending: 'UNTIL_UNBEATEN' }).send({ type: 'addSeat' }).state(500).resign(1);
    expect([isTakenOff(scene.game, 1), scene.playing.turn.seat]).toEqual([true, 0]);
    expect(scene.state(10_000).game).toMatchObject({ reason: 'TARGET_REACHED', result: null });
  });
});

describe('a sheet that is left', () => {
  const cup = { throw: () => [], reveal: () => '' };
  function left(rulesVersion: number) {
    const created = gameCreated({ preset: 'farkle-classic', dice: 'TABLE', seats: 3, rulesVersion });
    const scene = new Scene({ preset: 'farkle-classic' });
    scene.history[0] = { ...created, data: { ...created.data, idleSeconds: 60 } };
    scene.game = begin(scene.history[0]);
    return scene.send({ type: 'start' }).state(9000, 5000, 500);
  }
  const at = (scene: Scene, time: string, command = whenIdle(scene.game)) => {
    const decision = decide(scene.game, command, { at: `2026-01-01T${time}.000Z`, cup });
    scene.history.push(...(decision.events ?? []));
    scene.game = (decision.events ?? []).reduce(evolve, scene.game);
    return decision.kind;
  };

  it.each([2, 3])('is abandoned at the idle limit, and not before, under rules version %i', (version) => {
    const scene = left(version);
    expect([at(scene, '00:00:59'), at(scene, '00:01:00')]).toEqual(['refused', 'accepted']);
    expect(scene.game).toMatchObject({ reason: 'ABANDONED', winner: null, result: null });
    expect([scene.record.format, audit(scene.record).rules]).toEqual(['rollbook/3', 'PASSED']);
  });

  it('puts nobody out on time', () => expect(at(left(3), '00:01:00', { type: 'timeOut' })).toBe('refused'));

  it('has no result if it timed its seats out before, and is reopened with all of them', () => {
    const scene = left(2);
    for (const time of ['00:01:00', '00:02:00']) at(scene, time, { type: 'timeOut' });
    expect(scene.game).toMatchObject({ reason: 'TIMED_OUT', winner: null, result: null });
    expect(fold(beforeLastMove(scene.history)).seats.map(({ out }) => out)).toEqual([false, false, false]);
  });
});

describe('a correction', () => {
  it('is refused after 500, and changes nothing if a forged record has it all the same', () => {
    const scene = classic().state(1000, 500);
    for (let made = 1; made <= 500; made++) scene.correct(1, made % 2 ? 1500 : 1000);
    expect(scene.refusal({ type: 'correctTurn', turn: 1, points: 2000 })).toBe('table.correction');
    const data = { seat: 0, turn: 1, from: 1000, to: 2000 };
    const forged = evolve(scene.game, { type: 'TurnCorrected', at: scene.game.createdAt, data });
    expect(forged.seats[0]!.score).toBe(1000);
  });

  it('to the goal on the same seat’s turn gives it no further turn', () => {
    const scene = classic().state(9000, 5000, 500).correct(1, 10_000);
    expect(scene.game).toMatchObject({ reason: 'HIGHEST_TOTAL', winner: 0 });
    expect(audit(scene.record).rules).toBe('PASSED');
  });

  it('in the last turns counts them from whoever reached the goal first', () => {
    expect(classic().state(9000, 10_000).correct(1, 10_500).state(0).game).toMatchObject({ winner: 0 });
    const scene = classic().state(10_000, 10_500).correct(1, 9000).state(0);
    expect([scene.game.closer, scene.playing.turn.seat]).toEqual([1, 0]);
  });

  it('passes over a leader, and brings back the beaten if nobody is at the goal', () => {
    const untilUnbeaten = () => classic(3, { ending: 'UNTIL_UNBEATEN' });
    expect(untilUnbeaten().state(9000, 500, 500).correct(1, 10_000).playing.turn.seat).toBe(1);
    const { seats } = untilUnbeaten().state(10_000, 500).correct(1, 1000).game;
    expect(seats.map(({ out }) => out)).toEqual([false, false, false]);
  });

  it.each<[string, Scene, number]>([
    ['to a bust, before a small turn', classic(2).state(500, 0, 100, 0), 0],
    ['during a last throw', classic(2, { ending: 'LAST_THROW' }).state(500, 10_000), 100],
    ['where the opening takes one throw', classic(2, { openingThrow: true }).state(500, 0), 100],
  ])('cannot get round the opening %s', (_, scene, points) =>
    expect(scene.refusal({ type: 'correctTurn', turn: 1, points })).toBe('bank.below-opening'),
  );

  it('may make a later turn small once the seat has entered', () => {
    expect(classic(2).state(500, 0, 600, 0).correct(3, 50).scores).toEqual([550, 0]);
    const opened = classic(2, { openingThrow: true }).score('6 6 6 2 3 4').roll('2 3 4').state(0, 600, 0);
    expect(opened.correct(3, 50).scores).toEqual([50, 0]);
  });

  it('is judged by the present rules once an earlier game is reopened', () => {
    const reopening = {
      gameId: 'old',
      hash: '0'.repeat(64),
      playedAt: '2025-05-01T20:00:00.000Z',
      rulesVersion: 3,
    };
    const scene = earlier()
      .state(9000, 5000, 500, 100)
      .send({ type: 'reopen', ...reopening })
      .undo()
      .correct(1, 10_000);
    expect(scene.game.result).toMatchObject({ winner: 0, playedAt: reopening.playedAt });
    expect(audit(scene.record).rules).toBe('PASSED');
  });
});
