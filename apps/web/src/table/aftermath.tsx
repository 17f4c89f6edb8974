import { useState, type ReactElement } from 'react';
import { Link, Redirect } from 'wouter';
import { useRead } from '../api/use-read.js';
import { aftermathOf, latestGame } from './aftermath-of.js';

/** No event of the game tells of these, so they are asked for again this often. */
const RECHECK_MS = 3000;
/** A game with server dice is audited within moments of its end, and is never reopened. */
const AUDITED_MS = 15_000;

interface Props {
  readonly id: string;
  /** Whether to go on to the game that this one is reopened as, or to the table's next. */
  readonly follows?: boolean;
  /** Whether to keep asking. */
  readonly live?: boolean;
}

/** What has become of a game since it ended: a failed audit, a reopening, or the table's next game. */
export function Aftermath({ id, follows, live }: Props): ReactElement {
  const [since] = useState(Date.now);
  const game = useRead(['aftermath', id], () => aftermathOf(id), {
    refreshInterval: (latest) =>
      !live || (latest?.dice === 'SERVER' && Date.now() - since > AUDITED_MS) ? 0 : RECHECK_MS,
  }).data;
  const reopened = game?.reopenedAs;
  const next = reopened ?? (live && game?.dice === 'TABLE' ? game.rematch?.id : null);
  const latest = useRead(next && !reopened && !follows && ['latest', next], () => latestGame(next!)).data;
  if (next && follows) return <Redirect to={`/games/${next}`} replace={!!reopened} />;
  return (
    <>
      {game?.auditFailure && (
        <p className="banner card problem" role="alert">
          This game failed the server’s own audit. {game.auditFailure}
        </p>
      )}
      {reopened && (
        <p className="banner card">
          <Link href={`/games/${reopened}`}>This result was withdrawn: go to the reopened game</Link>
        </p>
      )}
      {latest && (
        <p className="banner card">
          <Link href={`/games/${latest}`}>Go to this table’s latest game</Link>
        </p>
      )}
    </>
  );
}
