export * from './catalogue.js';
export type * from './dice-game.js';
export * from './dice.js';
export * from './endings.js';
export type { FarkleRules, ManyOfAKind } from './farkle/rules.js';
export * from './games.js';
export * from './house-rules.js';
export { keepLimits, type KeepLimits } from './keep-limits.js';
export * from './keeps.js';
export {
  OPTION_GROUPS,
  type Meaning,
  type NumberSpec,
  type OptionSpec,
  type OptionSpecs,
} from './options.js';
export * from './rules-link.js';
export * from './stored-rules.js';
export * from './throws.js';
export { SUN, type Clearing, type WimpoutRules } from './wimpout/rules.js';
export * from './wording.js';
