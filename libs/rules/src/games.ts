import type { DiceGame, Preset } from './dice-game.js';
import type { Face } from './dice.js';
import { FARKLE } from './farkle/farkle.js';
import type { FarkleRules } from './farkle/rules.js';
import type { WimpoutRules } from './wimpout/rules.js';
import { WIMPOUT } from './wimpout/wimpout.js';

/** A whole resolved rule set, as a game's first event holds it. */
export type Rules = FarkleRules | WimpoutRules;
export type GameKind = Rules['game'];

/** Keyed by folder name. A new game is a new folder and an entry here. */
export const DICE_GAMES: Readonly<Record<GameKind, DiceGame<Rules>>> = { farkle: FARKLE, wimpout: WIMPOUT };

export const PRESETS: readonly Preset<Rules>[] = Object.values(DICE_GAMES).flatMap((game) => game.presets);

export function diceGameOf(rules: Rules): DiceGame<Rules> {
  return DICE_GAMES[rules.game];
}

const FIVE_DICE = FARKLE.dice.slice(0, 5);

/** The faces of each die that is in play, by id. */
export function diceOf(rules: Rules): readonly (readonly Face[])[] {
  return rules.game === 'farkle' && rules.diceCount === 5 ? FIVE_DICE : diceGameOf(rules).dice;
}

export function findPreset(id: string): Preset<Rules> | undefined {
  return PRESETS.find((preset) => preset.id === id);
}
