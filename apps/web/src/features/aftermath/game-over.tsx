import { freshEntropy, readDeviceGame, type Snapshot } from '@rollbook/client';
import { keepsScore, mayReopen } from '@rollbook/game';
import { useEffect, useRef, useState, useSyncExternalStore, type ReactElement } from 'react';
import { Link } from 'wouter';
import { useOnDevice, waitsToBeSent } from '../../api/device.js';
import { worksOffline } from '../../api/reach.js';
import { findRecord } from '../../api/records.js';
import { onStorageChange, storage } from '../../api/storage.js';
import { useAction } from '../../api/use-action.js';
import { useAround } from '../../api/use-around.js';
import { Confirm } from '../../ui/confirm.js';
import { lazyPages } from '../../ui/lazy-page.js';
import { useGoToGame } from '../../ui/table/use-go-to-game.js';
import type { Sequel } from '../../api/aftermath.js';
import { t } from '../../ui/words.js';
import { playAgain } from './play-again.js';
import { PAIRED_AGAIN, StrikeOut, useReopen } from './put-right.js';
import { Standing, useOutcome } from './standing.js';

const REST_MS = 700;

const HeldBack = lazyPages(() => import('./held-back.js'))((script) => script.HeldBack);

interface Props {
  readonly id: string;
  readonly now: Snapshot;
  readonly sequel: Sequel | undefined;
}

export function GameOver({ id, now, sequel }: Props): ReactElement {
  const goTo = useGoToGame();
  // However often it is pressed, it makes one game.
  const [commandId] = useState(freshEntropy);
  const { run, problem } = useAction();
  const [asking, setAsking] = useState(false);
  const ending = useRef<HTMLElement>(null);
  // The focus avoids the buttons, since the key that made the last move may be pressed again.
  useEffect(() => ending.current?.focus({ preventScroll: true }), []);
  // The buttons appear where the keypad was, so they ignore a second tap on its last key.
  const [resting, setResting] = useState(now.game.sheet !== null);
  useEffect(() => void setTimeout(() => setResting(false), REST_MS), []);
  const { game } = now;
  const { coach, deviceDice } = game.setup;
  const around = useAround(game.sheet && id, now);
  const outcome = useOutcome(id, now);
  const tournamentId = outcome?.tournamentId;
  const keeper = keepsScore(game, now);
  const reopen = useReopen(id);
  const counts = game.phase === 'FINISHED' && game.result !== null && sequel?.reopenedAs === null;
  // With real dice, the others follow the scorekeeper to the next game.
  const leads = !tournamentId && !game.terms.stated && (game.sheet ? keeper : now.mySeats.length > 0);

  const onDevice = useOnDevice(id);
  const heldBack = useSyncExternalStore(onStorageChange, () => {
    const kept = readDeviceGame(storage, id);
    return kept !== null && !waitsToBeSent(kept);
  });
  const played = now.mySeats.length > 0 && game.rolls > 0;
  // The roll-off is no move, and neither is a throw of someone else's.
  const moved = now.frames.some(
    ({ game: then }) =>
      then.phase === 'PLAYING' && then.turn.lastThrow.length > 0 && now.mySeats.includes(then.turn.seat),
  );
  // Reading it leaves a copy on this device, for a replay with no server.
  useEffect(() => void (played && worksOffline() && findRecord(id).catch(() => {})), [id, played]);

  return (
    <section ref={ending} className="play-over" aria-label={t('Game over')} tabIndex={-1}>
      {heldBack && <HeldBack id={id} />}
      <div className="actions" style={resting ? { pointerEvents: 'none' } : undefined}>
        {tournamentId && (
          <Link href={`/tournaments/${tournamentId}`} className="button primary">
            {t('Tournament')}
          </Link>
        )}
        {leads && (
          <button
            className="button primary"
            onClick={() => run(() => playAgain(id, now, around, commandId).then(goTo))}
          >
            {t('Play again')}
          </button>
        )}
        {mayReopen(game, now) && sequel?.reopenable && (
          <button className="button" onClick={() => setAsking(true)}>
            {t('Reopen')}
          </button>
        )}
        {keeper && now.host && !onDevice && counts && tournamentId === null && (
          <StrikeOut gameId={id} struckOut={sequel.struckOut} />
        )}
        <Link href={`/games/${id}/replay`} className={leads || tournamentId ? 'button' : 'button primary'}>
          {t('Watch the replay')}
        </Link>
        {played && moved && (
          <Link href={`/practice?game=${id}`} className="button">
            {t('Learn from your mistakes')}
          </Link>
        )}
        <Link href={around?.club ? `/clubs/${around.club.id}` : '/'} className="button">
          {around?.club ? t('Club') : t('Menu')}
        </Link>
      </div>
      {onDevice && !heldBack && (
        <p className="muted">
          {t('This game is kept here, and joins your history once the server is in reach.')}
        </p>
      )}
      {deviceDice && <p className="muted">{t('This device threw the dice, so the game is on no board.')}</p>}
      {coach && !deviceDice && <p className="muted">{t('This game had a coach, so it is on no board.')}</p>}
      {outcome && <Standing outcome={outcome} now={now} />}
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      {asking && (
        <Confirm
          title={t('Reopen the game?')}
          yes={t('Reopen it')}
          onYes={() => run(reopen)}
          onClose={() => setAsking(false)}
        >
          {t('It goes on from just before its end, and keeps its date. This result no longer counts.')}
          {tournamentId && ` ${t(PAIRED_AGAIN)}`}
        </Confirm>
      )}
    </section>
  );
}
