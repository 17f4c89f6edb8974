// Fits the shapes of the race model to games of MASTER against itself, with the luck taken out of their results.
// Usage, after a build: node scripts/fit-race.mjs FILE. The games are kept in FILE, so a second run plays none.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { cupFor } from '../dist/apps/cli/src/solve/batch.js';
import { PRESETS } from '../dist/libs/rules/src/index.js';
import { analyse, outcomesWithoutLuck, playOut } from '../dist/libs/strategy/src/index.js';
import { RACE_SHAPES, secondRaceModel, shapeNameOf } from '../dist/libs/strategy/src/outlook/race-model-2.js';
import { keyOf } from '../dist/libs/strategy/src/solver/hands.js';
import { turnGraphOf } from '../dist/libs/strategy/src/solver/turn-graph.js';
import { shippedTable } from '../dist/libs/tables/src/index.js';

const SEATS = [2, 3, 5, 8];
const GAMES = 32;

function offerIn({ setup: { rules }, turn: { piggyback } }) {
  if (!piggyback) return undefined;
  const { step, numbers } = turnGraphOf(rules);
  return {
    steps: piggyback.points / step,
    hand: numbers.get(keyOf(rules, { dice: piggyback.hand, flash: null })),
  };
}

/** Each start of a turn before the target is reached: the seats from the one on turn, and how they fared. */
function startsIn({ id, rules }, count, number) {
  const match = { preset: id, rules, houseRules: null, levels: Array(count).fill('MASTER') };
  const starts = new Map();
  const cup = cupFor('fit', `${id} ${count} ${number}`);
  const { events } = playOut(match, cup, shippedTable, (game) => starts.set(game.version, game));
  const analysis = analyse(events, shippedTable);
  const outcomes = outcomesWithoutLuck(analysis);
  return analysis.steps.flatMap(({ version }, index) => {
    const game = starts.get(version);
    if (!game || game.closer !== null || game.seats.some(({ out }) => out)) return [];
    const fromTurn = (list) => [...list.slice(game.turn.seat), ...list.slice(0, game.turn.seat)];
    const runners = fromTurn(game.seats).map(({ score, strikes, entered }) => ({ score, strikes, entered }));
    return { runners, offer: offerIn(game), outcomes: fromTurn(outcomes[index]) };
  });
}

function play() {
  return PRESETS.flatMap((preset) =>
    SEATS.map((count) => {
      console.error(`${preset.id}, ${count} seats`);
      const starts = Array.from({ length: GAMES }, (_, number) => startsIn(preset, count, number)).flat();
      return { preset: preset.id, starts };
    }),
  );
}

const rulesOf = ({ preset }) => PRESETS.find(({ id }) => id === preset).rules;

/** The mean square of the misses. Each preset and number of seats counts alike. */
function errorOf(sets, shape) {
  let error = 0;
  for (const set of sets) {
    const model = secondRaceModel(rulesOf(set), shape);
    for (const { runners, offer, outcomes } of set.starts) {
      const weights = model.weights(runners, offer);
      const total = weights.reduce((sum, weight) => sum + weight);
      for (const [seat, weight] of weights.entries())
        error += (weight / total - outcomes[seat]) ** 2 / set.starts.length;
    }
  }
  return error / sets.length;
}

/** Moves one constant at a time, in ever smaller steps. */
function fit(sets, shape) {
  let least = errorOf(sets, shape);
  for (const step of [0.4, 0.1, 0.05])
    for (let moved = true; moved;) {
      moved = false;
      for (const name of Object.keys(shape))
        for (const change of [step, -step]) {
          const tried = { ...shape, [name]: Number((shape[name] + change).toFixed(2)) };
          const error = tried[name] < 0 ? Infinity : errorOf(sets, tried);
          if (error < least) [shape, least, moved] = [tried, error, true];
        }
    }
  return { ...shape, miss: Math.sqrt(least) };
}

const [file] = process.argv.slice(2);
if (!existsSync(file)) writeFileSync(file, JSON.stringify(play()));
const sets = JSON.parse(readFileSync(file, 'utf8'));
for (const [name, shape] of Object.entries(RACE_SHAPES)) {
  const own = sets.filter((set) => shapeNameOf(rulesOf(set)) === name);
  console.log(name, JSON.stringify(fit(own, shape)));
}
