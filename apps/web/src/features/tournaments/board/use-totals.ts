import { graphql, type ResultOf } from '@rollbook/client';
import { useState } from 'react';
import { spectator } from '../../../api/client.js';
import { useRead } from '../../../api/use-read.js';
import { useSubscription } from '../../../api/use-subscription.js';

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

const LATER_TOTALS = graphql(`
  subscription LaterTotals($gameId: ID!, $afterVersion: Int) {
    frames(gameId: $gameId, afterVersion: $afterVersion) {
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

type Totals = NonNullable<ResultOf<typeof TOTALS>['game']>['position'];

/** A game's totals as they change. The component that calls it must be keyed by the game. */
export function useTotals(gameId: string | null): Totals | undefined {
  const first = useRead(gameId && ['totals', gameId], () => spectator.request(TOTALS, { id: gameId! })).data
    ?.game?.position;
  const [later, setLater] = useState<Totals>();
  useSubscription(spectator, LATER_TOTALS, {
    key: first ? gameId : null,
    variables: { gameId: gameId!, afterVersion: first?.version },
    next: ({ frames }) => setLater(frames.position),
  });
  return first && later && later.version > first.version ? later : first;
}
