import { graphql, type ResultOf, type Snapshot } from '@rollbook/client';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { spectator } from '../../api/client.js';
import { useOnDevice } from '../../api/device.js';
import { rename } from '../../api/rename.js';
import { useMe } from '../../api/use-me.js';
import { useRead } from '../../api/use-read.js';
import { NameField } from '../../ui/name-field.js';
import { signed } from '../../ui/words.js';

const OUTCOME = graphql(`
  query Outcome($id: ID!, $playerId: ID!, $game: ID!) {
    game(id: $id) {
      id
      tournamentId
      highScore {
        rank
        gameId
        player {
          id
        }
      }
      ratingChanges {
        playerId
        value
        change
      }
    }
    player(id: $playerId) {
      rating(game: $game) {
        rank
      }
    }
  }
`);

type Outcome = NonNullable<ResultOf<typeof OUTCOME>['game']> & { readonly ratingRank?: number | null };

/** What a finished game has counted towards. */
export function useOutcome(id: string, { game: { setup }, playerId }: Snapshot): Outcome | null | undefined {
  const onDevice = useOnDevice(id);
  return useRead(!onDevice && ['outcome', id, playerId], async () => {
    const asked = { id, playerId: playerId ?? setup.creator, game: setup.rules.game };
    const { game, player } = await spectator.request(OUTCOME, asked);
    return game && { ...game, ratingRank: player?.rating?.rank };
  }).data;
}

/** The player's rank after a game. A Guest is asked for a name to go with it. */
export function Standing({
  outcome,
  now,
}: {
  readonly outcome: Outcome;
  readonly now: Snapshot;
}): ReactElement | null {
  const me = useMe();
  const { highScore, ratingChanges, ratingRank } = outcome;
  const rated = ratingChanges.find(({ playerId }) => playerId === me?.id);
  const rank = highScore && highScore.player.id === me?.id ? highScore.rank : null;
  const nameless = me?.name === 'Guest' && now.mySeats.length === 1 && now.game.sheet === null;
  if (!rated && !rank && !nameless) return null;
  return (
    <div className="sheet play-standing">
      {(rated ?? rank) && (
        <p>
          {rated &&
            `This game took your rating to ${Math.round(rated.value)} (${signed(rated.change)})${ratingRank ? `, and you are now number ${ratingRank}` : ''}. `}
          {rank &&
            (highScore?.gameId === outcome.id
              ? `This game makes you number ${rank} in the high scores. `
              : `Another game of yours keeps you at number ${rank} in the high scores. `)}
          <Link href={`/scores?preset=${now.game.setup.preset}`}>See the boards</Link>
        </p>
      )}
      {nameless && <NameField label="Your name, in place of Guest" action="Save" onName={rename} />}
    </div>
  );
}
