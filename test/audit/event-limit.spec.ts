import { expect, it } from '@jest/globals';
import { begin, decide, evolve, type Command, type Game } from '@rollbook/game';
import { english } from '@rollbook/messages';
import { audit, replay } from '@rollbook/record';
import { analyse } from '@rollbook/strategy';
import { shippedTable } from '@rollbook/tables';
import { gameCreated, playGame, playLive, type GamePlan } from '../support/play-game.js';
import { forge, shortGame } from './forge.js';

const AT_THE_LIMIT = { type: 'GameEnded', data: { reason: 'EVENT_LIMIT', winner: null } };
const BOTS: GamePlan = { preset: 'farkle-roller', seats: ['BOT', 'BOT'] };

it.each<GamePlan>([BOTS, { preset: 'wimpout-500', seats: ['LOCAL', 'OPEN', 'OPEN'], dice: 'TABLE' }])(
  'ends $preset after the whole command that reaches the limit, wherever that falls',
  (plan) => {
    const endless = playGame({ ...plan, maxMoves: 40 }).events;
    for (let maxEvents = 4; maxEvents <= 30; maxEvents++) {
      const record = playGame({ ...plan, maxEvents });
      // A command's events share their time.
      const last = endless.findLast(({ at }) => at === endless[maxEvents - 1]!.at)!.version;
      expect(record.events.slice(last)).toMatchObject([AT_THE_LIMIT]);
      expect(audit(record)).toMatchObject({ finished: true, findings: [], signedBy: expect.any(String) });
    }
  },
);

const ROLL: Command = { type: 'roll', seat: 0, faces: [...'123466'] };
const JOIN: Command = { type: 'join', playerId: 'guest' };

it.each<[string, Command[], Command[]]>([
  ['joining and leaving', [], [JOIN, { type: 'leave', playerId: 'guest' }]],
  ['undoing', [JOIN, { type: 'start' }], [ROLL, { type: 'undo', seat: 0 }]],
  ['time given back', [JOIN, { type: 'start' }], [{ type: 'extendClock', milliseconds: 1 }]],
])('counts %s', (_, opening, churn) => {
  const created = gameCreated({ preset: 'zilch', seats: ['LOCAL', 'OPEN'], dice: 'TABLE', maxEvents: 20 });
  const circumstances = { at: created.at, cup: { throw: () => [], reveal: () => '' } };
  let game: Game = begin({ ...created, data: { ...created.data, moveSeconds: 30 } });
  for (const command of [...opening, ...Array(20).fill(churn).flat()]) {
    const decision = decide(game, command, circumstances);
    if (decision.kind === 'accepted') game = decision.events.reduce(evolve, game);
  }
  expect(game).toMatchObject({ version: 21, reason: 'EVENT_LIMIT', winner: null });
});

it('lets a win by the last command stand', () => {
  const { events } = shortGame(BOTS);
  const limited = shortGame({ ...BOTS, maxEvents: events.length - 1 });
  expect(limited.events.at(-1)!.data).toEqual(events.at(-1)!.data);
});

const record = playGame({ ...BOTS, maxEvents: 40 });

it('narrates the ending, cites its rule, reveals the seed and leaves the chances as they stood', () => {
  const { text, ruling } = replay(record.events, record.names).at(-1)!;
  expect(text).toBe('The game has reached its limit of events, and ends with no winner.');
  expect({ rules: ruling!.rules, text: english(ruling!.words) }).toEqual({
    rules: ['game.event-limit'],
    text: `${record.events.length - 1} events reach the limit of 40`,
  });
  expect(audit(record).dice).toBe('PASSED');
  const [before, after] = analyse(record.events, shippedTable).steps.slice(-2);
  expect(after!.values).toEqual(before!.values);
});

it.each<[string, Parameters<typeof forge>[1], string]>([
  ['one event early', (events) => (events[0].data.maxEvents = events.length), 'record.consequence'],
  ['late', (events) => (events[0].data.maxEvents = 30), 'game.event-limit'],
  ['in a game with no limit', (events) => delete events[0].data.maxEvents, 'record.consequence'],
  ['missing', (events) => events.pop(), 'game.event-limit'],
  ['given a winner', (events) => (events.at(-1).data.winner = 0), 'game.event-limit'],
])('fails a record whose ending is %s', (_, edit, rule) => {
  expect(audit(forge(record, edit)).findings).toMatchObject([{ check: 'RULES', rule }]);
});

it('ends a game whose totals only sink', () => {
  const bare = { manyOfAKind: 'NONE', tripleOnes: 0, minimumBank: 3000 };
  const penalty = { after: 3, points: 500, consecutive: false };
  const { game } = playLive({
    preset: 'farkle-minimal',
    seats: ['BOT'],
    houseRules: { ...bare, penalty },
    maxEvents: 1000,
  });
  expect(game).toMatchObject({ reason: 'EVENT_LIMIT' });
  expect(game.seats[0]!.score).toBeLessThan(0);
});
