import { deriveSeed, throwDice } from '@rollbook/fair-dice';
import { expect, it } from '@jest/globals';
import { audit, signerOf, type UncheckedRecord } from '@rollbook/record';
import { diceGameOf, findPreset, PRESETS } from '@rollbook/rules';
import { playGame, TEST_SECRET } from '../support/play-game.js';
import { copyOf, forge, holderOf, pathsIn, shortGame, type Loose } from './forge.js';

const preset = 'farkle-classic';
const honest = shortGame({ preset, seats: ['LOCAL', 'BOT'], mistakes: 0.5, seed: 2 });
const last = honest.events.length;
const versionOf = (type: string, seat: number) =>
  honest.events.find((event: Loose) => event.type === type && event.data.seat === seat)!.version;
const found = (record: UncheckedRecord) =>
  audit(record).findings.map(({ check, version, rule }) => [check, version, rule]);

it('gives the version, the rule, what was recorded and what should have been', () => {
  const version = versionOf('PointsBanked', 1);
  const { points } = honest.events[version - 1]!.data as Loose;
  expect(audit(forge(honest, (events) => (events[version - 1].data.points += 50))).findings).toMatchObject([
    { check: 'RULES', version, rule: 'bank.points', recorded: points + 50, expected: points },
  ]);
});

it.each(PRESETS.map(({ id }) => id))(
  'fails any option of %s that was changed without a house rule',
  (preset) => {
    const record = playGame({ preset, maxMoves: 0 });
    const other: Loose = {
      IMMEDIATE: 'LAST_TURN',
      LAST_TURN: 'IMMEDIATE',
      ANY_SCORE: 'EVERY_DIE',
      NONE: 'FLAT',
      true: false,
      undefined: true,
    };
    for (const path of pathsIn(findPreset(preset)!.rules)) {
      const forged = forge(record, (events) => {
        const [holder, key] = holderOf(events[0].data.rules, path);
        holder[key] = typeof holder[key] === 'number' ? holder[key] + 50 : (other[holder[key]] ?? 'NONE');
      });
      expect([path, found(forged)[0]?.slice(0, 2)]).toEqual([path, ['RULES', 1]]);
    }
  },
);

it('fails a game played throughout under house rules that it hides', () => {
  expect(found(forge(honest, (events) => (events[0].data.houseRules = null)))).toEqual([
    ['RULES', 1, 'game.rules-in-force'],
  ]);
});

it('fails a record whose first event is dropped, repeated or moved', () => {
  expect(found(forge(honest, (events) => events.shift()))[0]).toEqual(['RULES', 1, 'record.shape']);
  expect(found(forge(honest, (events) => events.unshift(events[0])))[0]).toEqual([
    'RULES',
    2,
    'record.shape',
  ]);
  expect(found(forge(honest, (events) => events.push(events.shift())))[0]).toEqual([
    'RULES',
    1,
    'record.shape',
  ]);
});

const keep = honest.events[versionOf('DiceSetAside', 0) - 1] as Loose;
const refused = (change: object) => ({
  ...honest,
  refusals: [
    {
      rule: 'turn.set-aside-first',
      message: '',
      version: keep.version - 1,
      seat: 0,
      at: keep.at,
      move: { type: 'bank' },
      ...change,
    },
  ],
});

it('passes a just refusal', () => expect(found(refused({}))).toEqual([]));

it.each<[string, Loose]>([
  ['a legal move', { move: { type: 'setAside', dice: keep.data.dice } }],
  ['the wrong rule', { rule: 'keep.empty' }],
  ['an unknown rule', { rule: 'house.always-wins' }],
  ['a seat that the game lacks', { seat: 7, rule: 'turn.not-yours' }],
  ['a version past the end', { version: last + 1 }],
  ['a version between a move and its consequence', { version: versionOf('PointsBanked', 1) }],
])('fails a refusal of %s', (_, change) => {
  expect(found(refused(change))).toEqual([['RULES', change.version ?? keep.version - 1, 'record.refusal']]);
});

it("fails a bot's throw picked by trying entropy, though its faces follow from the seed", () => {
  const version = versionOf('DiceRolled', 1);
  const { gameId } = honest;
  const forged = forge(honest, (events) => {
    events.length = version;
    const { data } = events[version - 1];
    const seed = deriveSeed(TEST_SECRET, gameId);
    const { dice } = diceGameOf(findPreset(preset)!.rules);
    const facesWith = (entropy: string) => throwDice({ seed, gameId, roll: data.roll, entropy }, dice);
    do data.entropy = `${Number(data.entropy) + 1 || 1}`;
    while (facesWith(data.entropy).filter((face) => face === '1').length < 3);
    data.dice = facesWith(data.entropy).map((face, id) => ({ id, face }));
  });
  expect(found(forged)).toEqual([['DICE', version, 'dice.entropy']]);
});

it('fails a gap in the numbering of throws', () => {
  const version = versionOf('DiceRolled', 0);
  expect(found(forge(honest, (events) => (events[version - 1].data.roll += 1)))).toEqual([
    ['DICE', version, 'dice.numbering'],
  ]);
});

it.each<[string, (events: Loose[]) => unknown]>([
  ['another seed', (events) => (events.at(-1).data.seed = '0'.repeat(64))],
  ['no seed', (events) => (events.at(-1).data.seed = null)],
  ['another commitment', (events) => (events[0].data.commitment = '0'.repeat(64))],
])('fails a game with %s at its ending', (_, edit) => {
  expect(found(forge(honest, edit))).toEqual([['DICE', last, 'dice.commitment']]);
});

it.each(['BonusGranted', 'constructor', '__proto__'])('fails the unknown type %s', (type) => {
  expect(found(forge(honest, (events) => (events[6].type = type)))[0]).toEqual(['RULES', 7, 'record.shape']);
});

it('fails an edit that leaves the hashes alone', () => {
  const record = copyOf(honest);
  record.events[6].at = '2030-01-01T00:00:00.000Z';
  expect(found(record)).toEqual([['CHAIN', 7, 'record.chain']]);
});

it.each([
  ['of another hash', signerOf(TEST_SECRET).sign(honest.events[0]!.hash)],
  ['under another key', { ...honest.signature, publicKey: signerOf('other').publicKey }],
  ['of zeroes', { publicKey: '0'.repeat(64), value: '0'.repeat(128) }],
  ['that is not hex', { publicKey: 'x', value: 'y' }],
])('fails a signature %s', (_, signature) => {
  expect(found({ ...honest, signature })).toEqual([['CHAIN', last, 'record.signature']]);
  expect(audit({ ...honest, signature }).signedBy).toBeNull();
});

it('vouches only as far as the hash that was kept', () => {
  const forged = forge(honest, (events) => (events[9].at = '2030-01-01T00:00:00.000Z'));
  expect(audit(forged, { head: honest.events[8]!.hash })).toMatchObject({ heldThrough: 9, chain: 'PASSED' });
  expect(audit(forged, { head: honest.events[9]!.hash })).toMatchObject({
    heldThrough: null,
    chain: 'FAILED',
  });
  expect(audit(forged, { seen: honest.events }).findings).toMatchObject([
    { version: 10, rule: 'record.kept-hash' },
  ]);
});

it('leaves the dice pending until the seed is revealed, and does not judge table dice', () => {
  expect(audit(playGame({ preset, maxMoves: 9 }))).toMatchObject({
    finished: false,
    dice: 'PENDING',
    findings: [],
  });
  expect(audit(shortGame({ preset, dice: 'TABLE' }))).toMatchObject({ dice: 'NOT_APPLICABLE', findings: [] });
});
