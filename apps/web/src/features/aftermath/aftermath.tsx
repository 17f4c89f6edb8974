import type { ReactElement } from 'react';
import { Link, Redirect } from 'wouter';
import { useRead } from '../../api/use-read.js';
import { latestGame, type Sequel } from '../../api/aftermath.js';
import { t } from '../../ui/words.js';

interface Props {
  readonly game: Sequel | undefined;
  /** Whether to go on to the game that this one is reopened as, or to the table's next. */
  readonly follows?: boolean;
  /** Whether the reader is at the table, and so cares about its next game. */
  readonly live?: boolean;
  /** The reader has no seat, so no challenge will call them to a rematch. */
  readonly watching?: boolean;
}

/** What has become of a game since it ended: a failed audit, a striking out, a reopening, or the table's next game. */
export function Aftermath({ game, follows, live, watching }: Props): ReactElement {
  const reopened = game?.reopenedAs;
  const goesOn = game?.dice === 'TABLE' || (watching && game?.rematch?.position.status !== 'WAITING');
  const next = reopened ?? (live && goesOn ? game?.rematch?.id : null);
  const latest = useRead(next && !reopened && !follows && ['latest', next], () => latestGame(next!)).data;
  if (next && follows) return <Redirect to={`/games/${next}`} replace={!!reopened} />;
  return (
    <>
      {game?.auditFailure && (
        <p className="banner card problem" role="alert">
          {t('This game failed the server’s own audit.')} {game.auditFailure}
        </p>
      )}
      {game?.struckOut && !reopened && (
        <p className="banner card">{t('This result was struck out, and counts for nothing.')}</p>
      )}
      {game?.calledOff && (
        <p className="banner card">
          <Link href={`/tournaments/${game.tournamentId}`}>
            {t('This game was called off: go to its tournament')}
          </Link>
        </p>
      )}
      {reopened && (
        <p className="banner card">
          <Link href={`/games/${reopened}`}>{t('This result was withdrawn: go to the reopened game')}</Link>
        </p>
      )}
      {latest && (
        <p className="banner card">
          <Link href={`/games/${latest}`}>{t('Go to this table’s latest game')}</Link>
        </p>
      )}
    </>
  );
}
