// Rollbook's own libraries, as they are built.
import * as dice from '../../dist/libs/fair-dice/src/index.js';
import * as games from '../../dist/libs/game/src/index.js';
import * as records from '../../dist/libs/record/src/index.js';
import * as rules from '../../dist/libs/rules/src/index.js';
import * as strategy from '../../dist/libs/strategy/src/index.js';
import * as tables from '../../dist/libs/tables/src/index.js';

export { dice, games, records, rules, strategy, tables };

/** The first event of a game in which these players each have a seat. */
export function gameCreated(preset, playerIds, rest) {
  const data = {
    preset,
    ...rules.resolveRules(preset),
    rulesVersion: games.RULES_VERSION,
    listed: true,
    moveSeconds: null,
    seats: playerIds.map((playerId) => ({ kind: 'LOCAL', playerId, level: null })),
    creator: playerIds[0],
    ...rest,
  };
  return { type: 'GameCreated', at: new Date().toISOString(), data };
}

/** The events of one game of bots, with dice that follow from its id. */
export function playBots(preset, levels, gameId, houseRules) {
  const seed = dice.deriveSeed('benchmark', gameId);
  const cup = {
    reveal: () => seed,
    throw: (roll, entropy, hand) => dice.throwDice({ seed, gameId, roll, entropy }, hand),
  };
  const match = { preset, ...rules.resolveRules(preset, houseRules), levels };
  const [created, ...rest] = strategy.playOut(match, cup, tables.shippedTable).events;
  const { levels: _, ...setup } = created.data;
  return [{ ...created, data: { ...setup, commitment: dice.commitTo(seed) } }, ...rest];
}
