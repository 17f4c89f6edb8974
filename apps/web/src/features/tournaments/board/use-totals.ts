import { graphql } from '@rollbook/client';
import { spectator } from '../../../api/client.js';
import { useRead } from '../../../api/use-read.js';
import { TOTALS, useLaterTotals, type Totals } from '../../lobby/index.js';

const FIRST_TOTALS = graphql(
  `
    query FirstTotals($id: ID!) {
      game(id: $id) {
        position {
          ...Totals
        }
      }
    }
  `,
  [TOTALS],
);

/** A game's totals as they change. The component that calls it must be keyed by the game. */
export function useTotals(gameId: string | null): Totals | undefined {
  const first = useRead(gameId && ['totals', gameId], () => spectator.request(FIRST_TOTALS, { id: gameId! }))
    .data?.game?.position;
  return useLaterTotals(gameId, first);
}
