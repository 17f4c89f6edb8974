import { graphql } from '@rollbook/client';
import { spectator } from '../../../api/client.js';
import { useRead } from '../../../api/use-read.js';
import { useLaterTotals, type Totals } from '../../lobby/index.js';

const TOTALS = graphql(`
  query Totals($id: ID!) {
    game(id: $id) {
      position {
        version
        seats {
          score
        }
        turn {
          seat
        }
      }
    }
  }
`);

/** A game's totals as they change. The component that calls it must be keyed by the game. */
export function useTotals(gameId: string | null): Totals | undefined {
  const first = useRead(gameId && ['totals', gameId], () => spectator.request(TOTALS, { id: gameId! })).data
    ?.game?.position;
  return useLaterTotals(gameId, first);
}
