import { readFileSync } from 'node:fs';
import { Args, Query, Resolver } from '@nestjs/graphql';
import { english } from '@rollbook/messages';
import {
  DICE_GAMES,
  diceGameOf,
  PRESETS,
  RULES,
  termsOf,
  type GameKind,
  type HouseRules,
  type Preset,
  type Rule,
  type Rules,
  type ScoringRow,
} from '@rollbook/rules';
import { packageFile, TypeDefs, type Maybe } from '../../platform/index.js';
import { checkRules } from '../inputs.js';
import { HOUSE_RULES_SCHEMA } from './house-rules.schema.js';
import { PRESETS_SCHEMA } from './presets.schema.js';

interface PresetView extends Preset<Rules> {
  readonly game: GameKind;
  description(): string;
  scoring(): readonly Record<keyof ScoringRow, string>[];
}

const textOf = (game: string): string =>
  readFileSync(packageFile(`libs/rules/src/${game}/description.txt`), 'utf8').trim();

@Resolver()
@TypeDefs(PRESETS_SCHEMA + HOUSE_RULES_SCHEMA)
export class PresetsResolver {
  private readonly texts = new Map(Object.keys(DICE_GAMES).map((game) => [game, textOf(game)]));

  @Query()
  presets(): readonly PresetView[] {
    return PRESETS.map(({ rules, ...preset }) => ({
      ...preset,
      rules,
      game: rules.game,
      description: () => this.describe(rules, 2),
      scoring: () =>
        diceGameOf(rules)
          .scoringTable(rules)
          .map(({ combination, worth }) => ({ combination: english(combination), worth: english(worth) })),
    }));
  }

  @Query()
  description(
    @Args('preset') preset: string,
    @Args('houseRules') houseRules: Maybe<HouseRules>,
    @Args('solo') solo: Maybe<boolean>,
  ): string {
    return this.describe(checkRules(preset, houseRules).rules, solo ? 1 : 2);
  }

  @Query()
  rules(): readonly Rule[] {
    return RULES;
  }

  /** A game's text file holds what is true under any rules, and the rules in force add the last paragraph. */
  private describe(rules: Rules, seats: number): string {
    return `${this.texts.get(rules.game)}\n\n${termsOf(rules, seats).map(english).join(' ')}`;
  }
}
