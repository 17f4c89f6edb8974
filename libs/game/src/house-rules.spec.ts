import { describe, expect, it } from '@jest/globals';
import { started, type Scene } from '../../../test/support/scene.js';
import { chaseOf } from './index.js';

const [FIFTY, HUNDRED, THOUSAND, BUST] = ['5 2 2 3 3 6', '1 2 3 3 4 6', '1 1 1 2 3 4', '2 2 3 3 4 6'];
const STRAIGHT = '1 2 3 4 5 6';

const tavern = (seats: number, houseRules: Record<string, unknown>) =>
  started('farkle-tavern', seats, houseRules);

describe('until unbeaten', () => {
  const closed = (seats: number, more = {}) =>
    tavern(seats, { target: 1000, ending: 'UNTIL_UNBEATEN', ...more }).bank(THOUSAND);

  it('a tie is out, a pass takes the lead, and the leader is passed over', () => {
    const scene = closed(4).bank(THOUSAND);
    expect(scene.sentences).toContain('Ben has not passed the leader, and is out.');
    expect(scene.bank(STRAIGHT).sentences[0]).toBe('Cy banks 1500 for a total of 1500, and takes the lead.');
    expect(scene.roll(BUST).playing.turn).toMatchObject({ seat: 0, round: 2 });
    expect(chaseOf(scene.playing)).toEqual({ leader: 2, needed: 550 });
    expect(scene.bank(THOUSAND).playing.turn.seat).toBe(2);
    expect(scene.roll(BUST).game).toMatchObject({ winner: 0, reason: 'BEATEN' });
  });

  it('when the leader leaves, the highest total still in leads', () => {
    const scene = tavern(4, { target: 1000, ending: 'UNTIL_UNBEATEN' })
      .bank(FIFTY)
      .bank(HUNDRED)
      .roll(BUST)
      .bank(THOUSAND);
    expect(scene.resign(3).roll(BUST).playing.turn.seat).toBe(2);
    expect(scene.roll(BUST).game).toMatchObject({ winner: 1 });
  });

  it('a mistyped bust that put a seat out can be undone', () => {
    expect(closed(3).roll(BUST).undo().playing).toMatchObject({
      turn: { seat: 1 },
      seats: [{}, { out: false }, {}],
    });
  });

  it("landing on the leader's total takes the lead where it bumps", () => {
    const scene = closed(2, { bump: true });
    expect(chaseOf(scene.playing)!.needed).toBe(1000);
    expect([scene.bank(THOUSAND).scores, scene.playing.turn.seat]).toEqual([[0, 1000], 0]);
  });

  it('a solo game ends on the target', () => {
    expect(closed(1).game).toMatchObject({ winner: 0, reason: 'TARGET_REACHED' });
  });
});

describe('a last throw', () => {
  const closed = (more = {}) => tavern(3, { target: 1000, ending: 'LAST_THROW', ...more }).bank(THOUSAND);

  it('is banked below the opening and the minimum, and with hot dice that must be rolled', () => {
    const scene = closed({ opening: 500, minimumBank: 300, mustRollHotDice: true }).score(FIFTY);
    expect(scene.types).toEqual(['DiceSetAside', 'PointsBanked', 'SeatEntered', 'TurnStarted']);
    expect(scene.score(STRAIGHT).game).toMatchObject({ winner: 2, reason: 'HIGHEST_TOTAL' });
    expect(scene.sentences[0]).toBe('Cy keeps 1, 2, 3, 4, 5, 6 for 1500.');
  });

  it('is undone with its bank, back to the choice of keep', () => {
    const scene = closed().score(FIFTY).undo();
    expect([scene.playing.turn.step, scene.scores]).toEqual(['KEEP', [1000, 0, 0]]);
  });

  it('must still make an opening that needs one throw', () => {
    expect(closed({ opening: 500, openingThrow: true }).roll(FIFTY).types).toContain('TurnBusted');
  });
});

describe('an opening in one throw', () => {
  const opening = () => started('farkle-rookie', 2, { opening: 500, openingThrow: true });

  it('a throw that falls short is a strike, and says why', () => {
    expect(opening().roll(HUNDRED).sentences[1]).toBe(
      'A farkle, as no keep makes the 500 needed to enter: Ada scores nothing, strike 1 of 3.',
    );
  });

  it('refuses a cheaper keep, enters with the keep, and outlasts a bust', () => {
    const scene = opening().roll('5 5 5 2 3 4');
    expect(scene.refusal({ type: 'setAside', dice: [0] })).toBe('keep.below-opening');
    expect(scene.send({ type: 'setAside', seat: 0, dice: [0, 1, 2] }).types).toEqual([
      'DiceSetAside',
      'SeatEntered',
    ]);
    expect(scene.roll('2 3 4').roll(BUST).bank(FIFTY).scores).toEqual([50, 0]);
  });
});

it('a bump sends back every seat on the total, but none that is out, and starts no chain', () => {
  const scene = tavern(4, { bump: true }).bank(FIFTY).bank(HUNDRED).roll(BUST).resign(1);
  expect(scene.bank(HUNDRED).scores).toEqual([50, 100, 0, 100]);
  expect(scene.bank(FIFTY).scores).toEqual([100, 100, 0, 50]);
  expect(scene.sentences).toContain('Di is bumped back to 50.');
  const charged = tavern(3, { bump: true, penalty: { after: 1, points: 100, consecutive: false } }).roll(
    BUST,
  );
  expect(charged.bank(FIFTY).roll(BUST).bank(FIFTY).roll(BUST).scores).toEqual([-50, -50, -100]);
  expect(charged.bank(FIFTY).scores).toEqual([-100, -100, -50]);
});

describe('a piggyback', () => {
  const offerAfter = (scene: Scene) => scene.playing.turn.piggyback;

  it('offers all six after hot dice, counts towards the minimum, and is passed on with its gains', () => {
    const scene = tavern(2, { piggyback: true, minimumBank: 300 }).bank(STRAIGHT);
    expect(offerAfter(scene)).toEqual({ points: 1500, hand: [0, 1, 2, 3, 4, 5] });
    expect(offerAfter(scene.bank(FIFTY, true))).toEqual({ points: 1550, hand: [1, 2, 3, 4, 5] });
    expect(scene.roll('2 2 3 4 6', true).events[1]).toMatchObject({
      type: 'TurnBusted',
      data: { lost: 1550 },
    });
    expect([offerAfter(scene), scene.scores]).toEqual([null, [1500, 1550]]);
  });

  it.each<[string, Scene]>([
    ['without the rule', tavern(2, {}).bank(FIFTY)],
    ['solo', tavern(1, { piggyback: true }).bank(FIFTY)],
    ['to a seat that needs an opening', tavern(2, { piggyback: true, opening: 500 }).bank(THOUSAND)],
    ['after a fresh throw', tavern(2, { piggyback: true }).bank(FIFTY).score(FIFTY)],
    ['after the next seat has left', tavern(3, { piggyback: true }).bank(FIFTY).resign(1)],
    ['after a seat has left with points in hand', tavern(3, { piggyback: true }).score(FIFTY).resign(0)],
    [
      'where its points reach an exact target',
      tavern(2, { piggyback: true, exactTarget: true, target: 1050 }).roll(BUST).bank(FIFTY).bank(THOUSAND),
    ],
  ])('is not offered %s', (_, scene) => {
    const faces = scene.playing.turn.hand.map(() => '1');
    expect([offerAfter(scene), scene.refusal({ type: 'roll', faces, piggyback: true })]).toEqual([
      null,
      'roll.no-piggyback',
    ]);
  });

  it('needs the faces of the dice taken over, and is on offer again after an undo', () => {
    const scene = tavern(2, { piggyback: true }).bank(THOUSAND);
    expect(scene.refusal({ type: 'roll', faces: BUST.split(' '), piggyback: true })).toBe(
      'dice.impossible-throw',
    );
    expect(offerAfter(scene.roll('1 2 3', true).undo())).toEqual({ points: 1000, hand: [3, 4, 5] });
  });
});

describe('an exact target', () => {
  const strict = { exactTarget: true, opening: 3000, minimumBank: 3000, mustRollHotDice: true };

  it('may be banked whatever else forbids it, and wins with no last turns', () => {
    const scene = started('farkle-classic', 2, { ...strict, target: 1500 }).bank(STRAIGHT);
    expect(scene.game).toMatchObject({ winner: 0, reason: 'TARGET_REACHED' });
  });

  it('counts the points of the turn, and says why a scoring throw is a bust', () => {
    const scene = tavern(2, { exactTarget: true, target: 150 }).score(HUNDRED).roll('1 2 3 4 6');
    expect(scene.sentences[1]).toBe(
      "A farkle, as no keep fits the 50 left to the target: Ada loses the turn's 100 points.",
    );
  });
});

it('with five dice, all five scoring is hot dice', () => {
  const scene = started('farkle-classic', 2, { diceCount: 5 });
  expect(scene.refusal({ type: 'roll', faces: ['1', '1', '1', '5', '5', '5'] })).toBe(
    'dice.impossible-throw',
  );
  expect(scene.score('1 1 1 5 5').sentences).toEqual([
    'Ada keeps 1, 1, 1, 5, 5 for 400: hot dice, all five come back.',
  ]);
  expect(scene.playing.turn.hand).toEqual([0, 1, 2, 3, 4]);
});

it('six alike win at once, even for a seat that has not entered, and with toxic twos', () => {
  const scene = started('farkle-classic', 2, { sixAlikeWins: true, toxicTwos: true }).state(5000);
  expect(scene.roll('2 2 2 2 2 2').sentences.at(-1)).toBe('Six alike: Ben wins on the spot.');
  expect(scene.game).toMatchObject({ winner: 1, result: { seats: [{ place: 2 }, { place: 1 }] } });
});
