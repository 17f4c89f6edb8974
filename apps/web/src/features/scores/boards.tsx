import { graphql, type ResultOf, type VariablesOf } from '@rollbook/client';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { spectator } from '../../api/client.js';
import { t } from '../../ui/words.js';
import { ratingText } from '../players/index.js';
import { Board, type BoardFilter, type BoardProps, type BoardRow } from './board.js';

const SCORE = graphql(`
  fragment Score on HighScore @_unmask {
    rank
    player {
      id
      name
      program
    }
    wins
    turns
    gameId
  }
`);
const SCORES = graphql(
  `
    query ScoreBoard(
      $preset: ID!
      $board: Board!
      $level: BotLevel
      $first: Int!
      $skip: Int!
      $playerId: ID!
      $known: Boolean!
    ) {
      highScores(preset: $preset, board: $board, level: $level, first: $first, skip: $skip) {
        ...Score
      }
      player(id: $playerId) @include(if: $known) {
        highScore(preset: $preset, board: $board, level: $level) {
          ...Score
        }
      }
    }
  `,
  [SCORE],
);

const RATED = graphql(`
  fragment Rated on Rating @_unmask {
    rank
    player {
      id
      name
      program
    }
    value
    deviation
    provisional
  }
`);
const RATINGS = graphql(
  `
    query RatingBoard(
      $game: ID!
      $programs: Boolean!
      $first: Int!
      $skip: Int!
      $playerId: ID!
      $known: Boolean!
    ) {
      ratings(game: $game, programs: $programs, first: $first, skip: $skip) {
        ...Rated
      }
      player(id: $playerId) @include(if: $known) {
        rating(game: $game) {
          ...Rated
        }
      }
    }
  `,
  [RATED],
);

type Props<Document> = Omit<VariablesOf<Document>, keyof BoardFilter> & BoardProps;

function scoreLine({ turns, wins, gameId, ...line }: ResultOf<typeof SCORE>): BoardRow {
  const count = turns ?? wins;
  const cell = gameId ? (
    <Link href={`/games/${gameId}/replay`} aria-label={t('{count}: replay', { count: count })}>
      {count}
    </Link>
  ) : (
    count
  );
  return { ...line, cell };
}

export function ScoreBoard({ title, onRead, ...which }: Props<typeof SCORES>): ReactElement {
  return (
    <Board
      title={title}
      onRead={onRead}
      column={which.board === 'SOLO' ? t('Turns') : t('Wins')}
      of={which.preset}
      read={async (asked) => {
        const { highScores, player } = await spectator.request(SCORES, { ...which, ...asked });
        return {
          lines: highScores.map(scoreLine),
          own: player?.highScore ? scoreLine(player.highScore) : null,
        };
      }}
    />
  );
}

const ratingLine = (rating: ResultOf<typeof RATED>): BoardRow => ({ ...rating, cell: ratingText(rating) });

export function RatingBoard({ title, onRead, ...which }: Props<typeof RATINGS>): ReactElement {
  return (
    <Board
      title={title}
      onRead={onRead}
      column={t('Rating')}
      note={t(
        'The order is by rating less its margin (±), which shrinks with play and grows with time away. A ? means too few recent games to be sure, and ranks below the rest.',
      )}
      of={which.game}
      read={async (asked) => {
        const { ratings, player } = await spectator.request(RATINGS, { ...which, ...asked });
        const own = player?.rating;
        return {
          lines: ratings.map(ratingLine),
          own: own?.player.program === which.programs ? ratingLine(own) : null,
        };
      }}
    />
  );
}
