import { expect, it } from '@jest/globals';
import { BOT_LEVELS, positionToPlay, practiceFrom, whyUnplayable } from '@rollbook/game';
import { audit } from '@rollbook/record';
import { analyse } from '@rollbook/strategy';
import { SHIPPED_STRATEGIES, shippedTable } from '@rollbook/tables';
import { playGame } from '../support/play-game.js';
import { Scene, started } from '../support/scene.js';

const RULES = { target: 1000, ending: 'LAST_TURN', playOff: true };
const table = (seats: number, more = {}) => started('farkle-tavern', seats, { ...RULES, ...more });

function expectWinner(scene: Scene, winner: number, scores: number[]) {
  expect([scene.game.phase === 'FINISHED' && scene.game.winner, scene.scores]).toEqual([winner, scores]);
  expect(audit(scene.record).findings).toEqual([]);
}

it('those who are level play on, a round at a time, until one leads', () => {
  const scene = table(4).state(1000, 500, 1000, 1000);
  expect(scene.sentences.slice(-3)).toEqual([
    'Ada, Cy and Di are level at 1000: a play-off, with one more turn each.',
    'Ben is not in the play-off, and is out.',
    'Turn 5: Ada to roll, in the play-off.',
  ]);
  expect(scene.state(0, 300, 300).sentences.slice(-2)).toEqual([
    'Ada is not in the play-off, and is out.',
    'Turn 8: Cy to roll, in the play-off.',
  ]);
  expect(scene.state(0, 0, 50, 100).sentences.at(-1)).toBe('Di wins the play-off with 1400.');
  expectWinner(scene, 3, [1000, 500, 1350, 1400]);
});

it('a tie below the top is none', () =>
  expectWinner(table(3).state(1000, 1000, 1050), 2, [1000, 1000, 1050]));

it('after last throws, a play-off is of whole turns', () => {
  const scene = table(2, { ending: 'LAST_THROW' }).state(1000, 1000).score('1 2 3 3 4 6');
  expect(scene.playing.turn).toMatchObject({ seat: 0, step: 'CHOOSE' });
  expectWinner(scene.bank('5 2 3 3 4').state(100), 0, [1150, 1100]);
});

it('until unbeaten, a seat that draws level stays in, and plays off once nobody else can pass', () => {
  const level = () => table(3, { ending: 'UNTIL_UNBEATEN' }).state(1000, 1000);
  expectWinner(level().state(0).state(100, 200), 1, [1100, 1200, 0]);
  expectWinner(level().state(1100).state(0, 0), 2, [1000, 1000, 1100]);
});

it('a tie when time is called is played off, past the seat that started', () => {
  const scene = table(2, { target: 4000, ending: 'IMMEDIATE' });
  scene.game = { ...scene.game, setup: { ...scene.game.setup, fixedSeats: true } };
  scene.state(500).send({ type: 'callTime', called: true }).state(500, 0, 0, 100, 50);
  expect([scene.game.phase === 'FINISHED' && scene.game.winner, scene.scores]).toEqual([0, [600, 550]]);
});

it('a slip that made the tie is undone, with the play-off and all who were put out', () => {
  const scene = table(3).state(1000, 0, 1000, 200);
  expect(scene.refusal({ type: 'correctTurn', turn: 3, points: 1050 })).toBe('table.correction');
  scene.undo().undo();
  expect([scene.game.playOff, scene.game.seats.some(({ out }) => out)]).toEqual([null, false]);
  expectWinner(scene.state(1050), 2, [1000, 0, 1050]);
});

it('a turn of the play-off is corrected like any other', () => {
  expectWinner(table(2).state(1000, 1000, 200).correct(3, 400).state(300), 0, [1400, 1300]);
});

it('a correction that shows the game to have ended level begins a play-off, with the turn that is waiting', () => {
  const scene = table(2).state(100, 1000).correct(1, 1000);
  expect([scene.types.at(-1), scene.playing.turn]).toMatchObject(['PlayOffBegan', { seat: 0, number: 3 }]);
  expectWinner(scene.state(0, 50), 1, [1000, 1050]);
});

it('if the seat whose turn is waiting is not level, it is out', () => {
  const scene = table(3).state(100, 1100, 1100).correct(1, 1000);
  expect([scene.game.seats[0]!.out, scene.playing.turn.seat]).toEqual([true, 1]);
  expectWinner(scene.state(50, 0), 1, [1000, 1150, 1100]);
});

it('a position in a play-off can be played on from', () => {
  const scene = table(2, { ending: 'LAST_THROW' }).state(1000, 1000);
  const practice = practiceFrom(positionToPlay(scene.history, scene.history.length - 1)!, 'staged', '');
  expect([practice.playOff, whyUnplayable({ ...scene.game.setup, practice })]).toEqual([3, null]);
});

it.each(['LAST_TURN', 'LAST_THROW', 'UNTIL_UNBEATEN'])(
  'under %s no game of bots ends level, and each is audited and analysed',
  (ending) => {
    let playOffs = 0;
    for (let seed = 0; seed < 60 || (playOffs === 0 && seed < 2000); seed++) {
      const levels = BOT_LEVELS.map((_, seat) => BOT_LEVELS[(seat + seed) % 3]);
      const houseRules = { target: 10, opening: 0, ending, playOff: true };
      const record = playGame({
        preset: 'wimpout-300',
        houseRules,
        seats: ['BOT', 'BOT', 'BOT'],
        levels,
        seed,
      });
      const { winner, reason, standings } = record.events.at(-1)!.data;
      if (reason !== 'INSTANT_WIN' && reason !== 'SUPERNOVA')
        expect(standings.filter(({ score }) => score >= standings[winner].score)).toHaveLength(1);
      if (!record.events.some(({ type }) => type === 'PlayOffBegan')) continue;
      playOffs++;
      expect(audit(record, {}, SHIPPED_STRATEGIES)).toMatchObject({ rules: 'PASSED', findings: [] });
      for (const { values } of analyse(record.events, shippedTable).steps)
        expect(values.reduce((sum, value) => sum + value)).toBeCloseTo(1, 9);
    }
    expect(playOffs).toBeGreaterThan(0);
  },
);
