import { isMyTurn, resultAfter, seatFor, takesPart, type GameSession } from '@rollbook/client';
import { describeChase, isTakenOff, keepsScore, MAX_SEATS, objectTo, runsTable } from '@rollbook/game';
import { text } from '@rollbook/messages';
import type { Frame } from '@rollbook/record';
import { useRef, useState, useSyncExternalStore, type MouseEvent, type ReactElement } from 'react';
import { Link, useSearchParams } from 'wouter';
import { useOnDevice } from '../../api/device.js';
import { useAround } from '../../api/use-around.js';
import { Confirm } from '../../ui/confirm.js';
import { lazyPages } from '../../ui/lazy-page.js';
import { asItCounts, noResultOf } from '../../ui/table/as-it-counts.js';
import { Countdown } from '../../ui/table/countdown.js';
import { sentenceOf } from '../../ui/table/sentence.js';
import { useKeys } from '../../ui/use-keys.js';
import type { Sequel } from '../../api/aftermath.js';
import { labelsOf, rich, t } from '../../ui/words.js';
import { GameOver } from '../aftermath/index.js';
import { RulesAtHand } from '../setup/index.js';
import { NumberPad } from './number-pad.js';
import './score-sheet.css';
import { SheetTable } from './sheet-table.js';
import { Unsent } from './unsent.js';
import { usePad } from './use-pad.js';
import { CAN_STAY_AWAKE, useWakeLock } from '../../ui/use-wake-lock.js';

const dialog = lazyPages(() => import('./dialogs.js'));
const HandOver = dialog((script) => script.HandOver);
const PlayersDialog = dialog((script) => script.PlayersDialog);
const ShareDialog = dialog((script) => script.ShareDialog);

interface Props {
  readonly session: GameSession;
  readonly sequel: Sequel | undefined;
  readonly onDice: () => void;
}

/** The events that only follow from an entry, and that the sheet itself shows. */
const PLAIN = new Set(['TurnStarted', 'TurnStated', 'SeatEntered']);

const isNews = ({ event, game }: Frame): boolean =>
  !PLAIN.has(event.type) &&
  !(event.type === 'SeatWentOut' && event.data.reason === 'BEATEN' && game.playOff !== null);

const DOUBLED = text('Another device had already entered that, and it counts once.');

/** A narrow column shows at least this much of a name. */
const SURELY_SHOWN = 6;

const beginAlike = (labels: readonly string[]): boolean =>
  new Set(labels.map((label) => label.slice(0, SURELY_SHOWN).toLowerCase())).size < labels.length;

/** A game with table dice as a score pad, for whoever keeps it or follows it. */
export function ScoreSheet({ session, sequel, onDice }: Props): ReactElement {
  const { entries } = session;
  const now = useSyncExternalStore(entries.listen, entries.snapshot);
  const { frames, unsent } = now;
  const game = asItCounts(now.game, sequel);
  const { rules } = game.setup;
  const labels = labelsOf(now.names);
  const keeper = keepsScore(game, now);
  const runs = runsTable(game, now);
  const playing = game.phase === 'PLAYING';
  const pad = usePad(entries, now, isMyTurn(now));
  const around = useAround(session.id, now);
  // Nobody else can reach a sheet that is only on this device.
  const shared = !useOnDevice(session.id);
  const [search] = useSearchParams();
  const [open, setOpen] = useState<'players' | 'handOver' | 'share' | 'end' | 'resign' | null>(
    search.has('players') ? 'players' : null,
  );
  const close = (): void => setOpen(null);
  const entering = playing && takesPart(now);
  useWakeLock(playing);

  // Enter presses a button that has the focus, so the number takes the focus from whatever was used last.
  const points = useRef<HTMLSpanElement>(null);
  const focusPoints = (): void => points.current?.focus({ preventScroll: true });
  useKeys((key) => {
    const used = entering && pad.press(key);
    if (used) focusPoints();
    return used;
  });
  function afterClick({ detail, target }: MouseEvent): void {
    // A click with no count came from the keyboard, whose user must keep their place.
    if (detail > 0 && (target as Element).closest('button')) focusPoints();
  }

  const legal = (type: 'undo' | 'resign'): boolean => {
    const seat = seatFor(game, now, { type });
    return seat !== undefined && objectTo(game, { type, seat }).length === 0;
  };
  function resultIf(type: 'endGame' | 'resign'): string | null {
    const result = resultAfter(game, { type, seat: seatFor(game, now, { type }) ?? 0 }, labels);
    return result && t(result);
  }
  function end(): void {
    // The question is gone before it can close itself, and must not come back if the game goes on.
    close();
    entries.enter({ type: 'endGame' });
  }
  const uncounted = noResultOf(game, sequel);
  const latest = uncounted ? `${uncounted}.` : sentenceOf(frames.findLast(isNews)!, labels);
  const chase = playing && !pad.correcting ? describeChase(game, Number(pad.typed), labels) : null;
  const problem = pad.problem ?? (now.doubled && pad.typed === '' && !pad.correcting ? t(DOUBLED) : null);
  const button = (word: string, onClick: () => void): ReactElement => (
    <button className="button" onClick={onClick}>
      {word}
    </button>
  );

  return (
    <>
      <Unsent entries={entries} now={now} />
      <div
        className="score-stage"
        data-entering={entering || undefined}
        data-whole-names={beginAlike(labels) || undefined}
        onClick={afterClick}
      >
        {!entering && game.seats.length > MAX_SEATS && (
          <div className="score-board" aria-hidden>
            {game.seats.map(
              ({ score }, seat) =>
                !isTakenOff(game, seat) && (
                  <p key={seat} className="card" data-due={(playing && seat === game.turn.seat) || undefined}>
                    <bdi>{labels[seat]}</bdi> <b>{score}</b>
                  </p>
                ),
            )}
          </div>
        )}
        <SheetTable
          game={game}
          labels={labels}
          chosen={pad.correcting?.number}
          onChoose={keeper && playing ? pad.choose : null}
        />
        <div className="score-desk">
          {game.setup.moveSeconds !== null && playing && unsent === 0 && <Countdown now={now} />}
          {playing && (
            <p className="score-line">
              <span>
                {pad.correcting
                  ? rich('{name}, round {round}', {
                      name: <bdi>{labels[pad.correcting.seat]}</bdi>,
                      round: pad.correcting.round,
                    })
                  : rich('{name}’s turn', { name: <bdi>{labels[game.turn.seat]}</bdi> })}
              </span>
              {entering && (
                <span
                  ref={points}
                  tabIndex={-1}
                  className="typed"
                  role="textbox"
                  aria-readonly
                  aria-label={t('Points')}
                >
                  {pad.typed}
                </span>
              )}
            </p>
          )}
          <p className={problem ? 'score-note problem' : 'score-note muted'} role="status">
            {problem ??
              (pad.correcting
                ? t('Type the right score, or press Undo to leave it.')
                : chase
                  ? t(chase)
                  : latest)}
            {unsent > 0 && (now.trouble !== null || !now.connected) && (
              <b> {t('{count} not sent yet.', { count: unsent })}</b>
            )}
          </p>
          {entering && (
            <NumberPad
              action={pad.correcting ? t('Correct') : t('Score')}
              canUndo={legal('undo') || pad.typed !== '' || !!pad.correcting}
              press={pad.press}
            />
          )}
          {!playing &&
            (unsent === 0 ? (
              <GameOver id={session.id} now={now} sequel={sequel} />
            ) : (
              <p className="score-line">
                <span>{t('Saving the result…')}</span>
                {unsent > 1 && button(t('Undo'), () => entries.takeBack())}
              </p>
            ))}
          {!playing && unsent === 1 && !now.connected && (
            <p className="muted">{t('A slip can be put right once it is saved.')}</p>
          )}
        </div>
      </div>
      <aside className="play-side score-side">
        <div className="actions">
          {runs &&
            (playing || (now.host && !game.terms.fixedSeats)) &&
            !sequel?.reopenedAs &&
            button(t('Players'), () => setOpen('players'))}
          {shared && now.host && playing && button(t('Hand over'), () => setOpen('handOver'))}
          {shared && button(t('Share'), () => setOpen('share'))}
          {playing &&
            now.dropped.length === 0 &&
            button(entering ? t('Throw by throw') : t('Show the dice'), onDice)}
          {runs && playing && button(t('End the game'), () => setOpen('end'))}
          {!keeper && legal('resign') && button(t('Resign'), () => setOpen('resign'))}
          {playing && around?.club && (
            <Link href={`/clubs/${around.club.id}`} className="button">
              {t('Club')}
            </Link>
          )}
        </div>
        {entering && (
          <p className="muted">
            {keeper && `${t('Tap a score on the sheet to correct it.')} `}
            {rules.game === 'farkle' &&
              rules.sixAlikeWins &&
              `${t('To enter six alike, press Throw by throw.')} `}
            {!CAN_STAY_AWAKE && t('Over plain HTTP the browser cannot keep the screen awake.')}
          </p>
        )}
        <RulesAtHand setup={game.setup} />
      </aside>
      {open === 'players' && runs && (
        <PlayersDialog session={session} now={now} around={around} onClose={close} />
      )}
      {open === 'handOver' && now.host && <HandOver gameId={session.id} onClose={close} />}
      {open === 'share' && (
        <ShareDialog title={t('Follow this game')} path={location.pathname} onClose={close}>
          {t('Whoever scans this sees the sheet as it fills, and can change nothing.')}
        </ShareDialog>
      )}
      {open === 'end' && runs && playing && (
        <Confirm title={t('End the game now?')} yes={t('End it')} onYes={end} onClose={close}>
          {t('It is decided on the totals.')} {resultIf('endGame')}
        </Confirm>
      )}
      {open === 'resign' && (
        <Confirm
          title={t('Resign?')}
          yes={t('Resign')}
          onYes={() => void session.play({ type: 'resign' })}
          onClose={close}
        >
          {t('You will be out of the game.')} {resultIf('resign')}
        </Confirm>
      )}
      {pad.ending && (
        <Confirm
          title={t('This ends the game')}
          yes={t('End the game')}
          onYes={pad.ending.agree}
          onClose={pad.ending.dismiss}
        >
          {pad.ending.result} {t('Is the correction right?')}
        </Confirm>
      )}
    </>
  );
}
