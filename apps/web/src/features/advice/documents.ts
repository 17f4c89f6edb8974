import { graphql } from '@rollbook/client';

export const ADVICE = graphql(`
  query Advice($input: AdviceInput!) {
    advice(input: $input) {
      measure
      exact
      bustChance
      alternatives {
        move
        piggyback
        keep {
          dice
          sunAs
          flash
          points
        }
        next
        value
      }
    }
  }
`);
