import { graphql, type ResultOf, type Snapshot } from '@rollbook/client';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { spectator } from '../../api/client.js';
import { useOnDevice } from '../../api/device.js';
import { rename } from '../../api/rename.js';
import { useMe } from '../../api/use-me.js';
import { useRead } from '../../api/use-read.js';
import { NameField } from '../../ui/name-field.js';
import { signed, t } from '../../ui/words.js';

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

function ratingNews(
  { value, change }: Outcome['ratingChanges'][number],
  rank: Outcome['ratingRank'],
): string {
  const values = { rating: Math.round(value), change: signed(change) };
  return rank
    ? t('This game took your rating to {rating} ({change}), and you are now number {rank}.', {
        ...values,
        rank,
      })
    : t('This game took your rating to {rating} ({change}).', values);
}

const rankNews = (rank: number, byThisGame: boolean): string =>
  byThisGame
    ? t('This game makes you number {rank} in the high scores.', { rank })
    : t('Another game of yours keeps you at number {rank} in the high scores.', { rank });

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
          {rated && `${ratingNews(rated, ratingRank)} `}
          {rank && `${rankNews(rank, highScore?.gameId === outcome.id)} `}
          <Link href={`/scores?preset=${now.game.setup.preset}`}>{t('See the boards')}</Link>
        </p>
      )}
      {nameless && <NameField label={t('Your name, in place of Guest')} action={t('Save')} onName={rename} />}
    </div>
  );
}
