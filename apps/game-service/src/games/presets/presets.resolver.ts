import { readFileSync } from 'node:fs';
import { Query, Resolver } from '@nestjs/graphql';
import {
  diceGameOf,
  PRESETS,
  RULES,
  type GameKind,
  type Preset,
  type Rule,
  type Rules,
  type ScoringRow,
} from '@rollbook/rules';
import { packageFile, TypeDefs } from '../../platform/index.js';
import { PRESETS_SCHEMA } from './presets.schema.js';

interface PresetView extends Preset<Rules> {
  readonly game: GameKind;
  readonly description: string;
  readonly scoring: readonly ScoringRow[];
}

function describe(preset: Preset<Rules>): PresetView {
  const { rules } = preset;
  const description = readFileSync(
    packageFile(`libs/rules/src/${rules.game}/description.txt`),
    'utf8',
  ).trim();
  return { ...preset, game: rules.game, description, scoring: diceGameOf(rules).scoringTable(rules) };
}

@Resolver()
@TypeDefs(PRESETS_SCHEMA)
export class PresetsResolver {
  private readonly described = PRESETS.map(describe);

  @Query()
  presets(): readonly PresetView[] {
    return this.described;
  }

  @Query()
  rules(): readonly Rule[] {
    return RULES;
  }
}
