import { isMyTurn, openRemoteSession, type GameSession } from '@rollbook/client';
import { diceSourceOf, hasScore } from '@rollbook/game';
import { useEffect, useRef, useState, useSyncExternalStore, type ReactElement } from 'react';
import { Link, useSearchParams } from 'wouter';
import { client, messageOf } from '../../api/client.js';
import { isOnDevice, useOnDevice } from '../../api/device.js';
import { copyOfSheet, useKeptSheet } from '../../api/kept-sheets.js';
import { copyAfter } from '../../api/records.js';
import { isUnanswered } from '../../api/retry.js';
import { onStorageChange, storage } from '../../api/storage.js';
import { useMe } from '../../api/use-me.js';
import { lazyPages } from '../../ui/lazy-page.js';
import { Notice } from '../../ui/notice.js';
import { t } from '../../ui/words.js';
import { Aftermath, useSequel } from '../aftermath/index.js';
import { NextAtTable, ScorerDismissed, useOwnTable } from '../scorers/index.js';
import { askTutor } from '../tutor/index.js';
import { Alerts, Hitch } from './alerts.js';
import { Heading } from './heading.js';
import './play.css';
import { PlayTable } from './play-table.js';
import './short-screens.css';

const sheetScript = (): Promise<typeof import('./sheet-script.js')> => import('./sheet-script.js');
const ScoreSheet = lazyPages(sheetScript)((script) => script.ScoreSheet);
const WaitingRoom = lazyPages(() => import('./waiting-room.js'))((script) => script.WaitingRoom);

function CalledOff({ declined }: { readonly declined: boolean }): ReactElement {
  return (
    <Notice title={t('No game was played')}>
      <span role="status">{t('The game is called off.')}</span>{' '}
      {declined ? t('The challenge was declined.') : t('Its host left, or nobody started it in time.')}
    </Notice>
  );
}

const VIEW_KEY = 'rollbook.table-view';
const RETRY_MS = 2000;

function Room({ session }: { readonly session: GameSession }): ReactElement {
  const [search] = useSearchParams();
  const [view, setView] = useState(() => (search.has('players') ? 'sheet' : storage.getItem(VIEW_KEY)));
  const now = useSyncExternalStore(session.listen, session.snapshot);
  const [waited] = useState(now.game.phase === 'WAITING');
  const [watched] = useState(now.game.phase !== 'FINISHED');
  const me = useMe();
  const sequel = useSequel(now.game.phase === 'FINISHED' ? session.id : null);
  const onDevice = useOnDevice(session.id);
  const table = useOwnTable(session.id, now);
  useKeptSheet(session.id, now);
  // Once this game has been shown as the table's latest, the page follows any later rematch or reopening.
  const [stood, setStood] = useState(false);
  if (!stood && sequel && !sequel.reopenedAs && !sequel.rematch) setStood(true);
  // A token link or another tab may change who plays here.
  const stranger = me !== undefined && (me?.id ?? null) !== now.playerId;
  useEffect(() => void (stranger && session.reload()), [session, stranger, me]);
  // No event tells of the player's new name.
  const named = useRef(me?.name);
  useEffect(() => {
    if (named.current !== undefined && named.current !== me?.name) void session.reload();
    named.current = me?.name;
  }, [session, me?.name]);

  function show(chosen: 'dice' | 'sheet'): void {
    storage.setItem(VIEW_KEY, chosen);
    setView(chosen);
  }
  // The dice view shows only what the server has, so it waits until all is sent.
  const { unsent, dropped } = useSyncExternalStore(session.entries.listen, session.entries.snapshot);
  useEffect(() => onStorageChange(session.entries.update), [session]);
  const realDice = diceSourceOf(now.game.setup) === 'TABLE';
  // Fetched at once, so that the sheet can be turned to when the connection is down.
  useEffect(() => void (realDice && sheetScript().catch(() => {})), [realDice]);
  // A turn that was begun throw by throw must be finished so.
  const begun = now.game.phase === 'PLAYING' && now.game.turn.lastThrow.length > 0 && isMyTurn(now);

  // Entries that were not made stay in view until they are dismissed.
  const follows = (watched || stood) && dropped.length === 0;
  const unstarted = now.game.starter === null;
  if (now.game.phase === 'FINISHED' && unstarted && ['ABANDONED', 'DECLINED'].includes(now.game.reason))
    return <CalledOff declined={now.game.reason === 'DECLINED'} />;
  return (
    <>
      <Hitch now={now} />
      <div className="play">
        <Heading now={now} table={table} onDevice={onDevice} />
        <Alerts now={now} />
        <ScorerDismissed now={now} />
        {table && now.game.phase === 'FINISHED' && dropped.length === 0 && (
          <NextAtTable gameId={session.id} table={table} hasResult={hasScore(now.game)} />
        )}
        {now.game.phase === 'FINISHED' && (
          <Aftermath game={sequel} live watching={now.mySeats.length === 0} follows={follows} />
        )}
        {now.game.phase === 'WAITING' ? (
          <WaitingRoom session={session} now={now} />
        ) : realDice && (unsent + dropped.length > 0 || (view !== 'dice' && !begun)) ? (
          <ScoreSheet session={session} sequel={sequel} onDice={() => show('dice')} />
        ) : (
          <PlayTable
            key={now.rewinds}
            session={session}
            now={now}
            sequel={sequel}
            waited={waited && !realDice}
            onSheet={realDice ? () => show('sheet') : null}
          />
        )}
      </div>
    </>
  );
}

async function open(id: string): Promise<GameSession | null> {
  if (!isOnDevice(id)) return openRemoteSession(client, storage, id, copyOfSheet(id));
  const { openHere } = await import('../../api/on-device.js');
  return openHere(id, (game) => askTutor(async (tutor) => tutor.move(game))) ?? open(id);
}

/** A game as it goes on: its waiting room, and then its table. */
export function PlayPage({ id }: { readonly id: string }): ReactElement {
  const [opened, setOpened] = useState<
    { session: GameSession | null } | { problem: string; copy: boolean }
  >();
  const [attempt, setAttempt] = useState(0);
  // A sheet that has gone to the server can still be put right, which is now done there.
  const onDevice = useOnDevice(id);
  const [wasOnDevice] = useState(onDevice);
  const moved =
    wasOnDevice && !onDevice && !!opened && 'session' in opened && !!opened.session?.snapshot().game.sheet;
  useEffect(() => {
    let wanted = true;
    const opening = open(id).then(
      (session) => ({ session }),
      async (error: unknown) => {
        if (isUnanswered(error)) setTimeout(() => wanted && setAttempt(attempt + 1), RETRY_MS);
        return { problem: messageOf(error), copy: !!(await copyAfter(error, id)) };
      },
    );
    void opening.then((result) => wanted && setOpened(result));
    return () => {
      wanted = false;
      void opening.then((result) => 'session' in result && result.session?.close());
    };
  }, [id, attempt, moved]);

  if (!opened) return <p className="notice muted">{t('Loading the game…')}</p>;
  if ('problem' in opened) {
    return (
      <Notice title={t('The game could not be loaded')} onRetry={() => setAttempt(attempt + 1)}>
        {opened.problem} {opened.copy && <Link href={`/games/${id}/replay`}>{t('Watch the replay')}</Link>}
      </Notice>
    );
  }
  if (opened.session) return <Room session={opened.session} />;
  return (
    <Notice title={t('No such game')}>
      {t('This server has no game with that id. Check that the link is whole.')}
    </Notice>
  );
}
