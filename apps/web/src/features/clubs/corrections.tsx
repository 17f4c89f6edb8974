import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { useAction } from '../../api/use-action.js';
import { Dialog } from '../../ui/dialog.js';
import { Problem } from '../../ui/problem.js';
import { t } from '../../ui/words.js';
import { PAIRED_AGAIN, StrikeOut, useReopen } from '../aftermath/index.js';
import type { Club } from './documents.js';
import { ResultForm } from './result-form.js';

interface Props {
  readonly club: Club;
  readonly game: Club['uncountedGames'][number];
}

function CorrectDialog({ game, onClose }: Props & { readonly onClose: () => void }): ReactElement {
  const { run, busy, problem } = useAction();
  const reopen = useReopen(game.id);
  return (
    <Dialog title={t('Correct this game')} onClose={onClose}>
      {game.reopenable && (
        <>
          <p>
            {t('To change a score or play on, reopen it. It keeps its date, and counts once it ends again.')}
            {game.tournamentId !== null && ` ${t(PAIRED_AGAIN)}`}
          </p>
          <button type="button" className="button" aria-disabled={busy} onClick={() => run(reopen)}>
            {t('Reopen it')}
          </button>
        </>
      )}
      {game.tournamentId === null && (
        <Link href={`/games/${game.id}?players`} className="button">
          {t('Change who played')}
        </Link>
      )}
      <Problem error={problem} />
      <button className="button primary" autoFocus>
        {t('Go back')}
      </button>
    </Dialog>
  );
}

/** What an organiser can do about a finished game. */
export function Corrections({ club, game }: Props): ReactElement {
  const { id, dice, endReason, result, struckOut, reopenable, tournamentId } = game;
  const seatsCanChange = dice === 'TABLE' && endReason !== 'OPERATOR' && tournamentId === null;
  const [correcting, setCorrecting] = useState(false);
  const Form = game.stated ? ResultForm : CorrectDialog;
  return (
    <>
      {(reopenable || seatsCanChange) && (
        <button className="button" onClick={() => setCorrecting(true)}>
          {t('Correct')}
        </button>
      )}
      {(result !== null || struckOut) && tournamentId === null && (
        <StrikeOut gameId={id} struckOut={struckOut} />
      )}
      {correcting && <Form club={club} game={game} onClose={() => setCorrecting(false)} />}
    </>
  );
}
