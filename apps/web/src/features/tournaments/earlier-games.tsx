import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { t } from '../../ui/words.js';
import type { Tournament } from './documents.js';

/** The games of earlier rounds that were reopened. The present round's list does not show them, yet the next round waits. */
export function EarlierGames({ tournament }: { readonly tournament: Tournament }): ReactElement[] {
  return tournament.currentPairings
    .filter(({ round, gameId }) => round < tournament.round && gameId !== null)
    .map(({ round, table, gameId }) => (
      <p key={gameId} className="banner card">
        <Link href={`/games/${gameId}`}>
          {t(
            'The game of round {round} at table {table} is open again. The tournament waits until it ends.',
            { round, table },
          )}
        </Link>
      </p>
    ));
}
