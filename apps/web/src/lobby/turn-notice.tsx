import { clockNote, graphql } from '@rollbook/client';
import { useEffect, type ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { client } from '../api/client.js';
import { useToken } from '../api/token.js';
import { useMe } from '../api/use-me.js';
import { useRead } from '../api/use-read.js';
import { titleOf } from '../table/title.js';
import { fetchUnfinished, type Listing } from './listings.js';

const MY_TURNS = graphql(`
  subscription MyTurns {
    myTurns {
      id
    }
  }
`);

/** Nothing says when a turn has passed, so a notice that is up is checked this often. */
const RECHECK_MS = 4000;
const RESUBSCRIBE_MS = 5000;

const isDue = ({ moveSeconds, mySeats, position: { turn } }: Listing): boolean =>
  moveSeconds !== null && turn !== null && mySeats.includes(turn.seat);

/** Calls back whenever a turn comes to this browser's player, until the returned function is called. */
function followTurns(onTurn: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stop = client.subscribe(
    MY_TURNS,
    {},
    {
      next: onTurn,
      error: ({ passing }) => {
        if (passing) timer = setTimeout(() => (stop = followTurns(onTurn)), RESUBSCRIBE_MS);
      },
    },
  );
  return () => {
    clearTimeout(timer);
    stop();
  };
}

/** The games, other than the one in view, in which the player's clock is running. */
export function useDueGames(): readonly Listing[] {
  const me = useMe();
  const token = useToken();
  const [path] = useLocation();
  const elsewhere = ({ id, moveSeconds }: Listing): boolean =>
    moveSeconds !== null && path !== `/games/${id}`;
  // Read afresh on each page, since the one before may have made or joined a game.
  const { data = [], mutate } = useRead(me && ['clocked', me.id, path], () => fetchUnfinished(me!.id), {
    refreshInterval: (games) => (games?.filter(elsewhere).some(isDue) ? RECHECK_MS : 0),
  });
  const clocked = data.filter(elsewhere);
  const any = clocked.length > 0;
  useEffect(() => (any ? followTurns(() => void mutate()) : undefined), [any, token, mutate]);
  return clocked.filter(isDue);
}

export function TurnNotice({ games }: { readonly games: readonly Listing[] }): ReactElement | null {
  // The shortest clock is the most urgent.
  const [game, ...others] = games.toSorted((a, b) => a.moveSeconds! - b.moveSeconds!);
  if (!game) return null;
  return (
    <section
      className="banner card"
      aria-label="Your turn"
      data-urgent={game.moveSeconds! <= 300 || undefined}
    >
      <p role="alert">
        <strong>Your clock is running</strong> in {titleOf(game.preset)}, at {clockNote(game.moveSeconds)}
        {others.length > 0 && `, and in ${others.length} more`}.
      </p>
      <Link href={`/games/${game.id}`} className="button primary">
        Go to the table
      </Link>
    </section>
  );
}
