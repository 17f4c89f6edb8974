import type { HouseRules } from '@rollbook/rules';
import type { Client } from './client.js';
import { graphql } from './graphql.js';

const DESCRIPTION = graphql(`
  query Description($preset: ID!, $houseRules: HouseRulesInput, $solo: Boolean) {
    description(preset: $preset, houseRules: $houseRules, solo: $solo)
  }
`);

export interface RulesInForce {
  readonly preset: string;
  readonly houseRules: HouseRules | null;
  readonly solo: boolean;
}

/** How to play under these very rules, by paragraph. */
export async function fetchDescription(client: Client, rules: RulesInForce): Promise<string[]> {
  const { description } = await client.request(DESCRIPTION, rules);
  return description.split(/\n\s*\n/);
}
