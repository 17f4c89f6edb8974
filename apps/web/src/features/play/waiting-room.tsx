import { graphql, ME, type GameSession, type MoveFailure, type Snapshot } from '@rollbook/client';
import { challenged, openSeats, seatsToTake } from '@rollbook/game';
import { timeSpan } from '@rollbook/messages';
import { useCallback, useEffect, useRef, useState, type ReactElement } from 'react';
import { asPlayer, client, messageOf } from '../../api/client.js';
import { rename } from '../../api/rename.js';
import { Confirm } from '../../ui/confirm.js';
import { t } from '../../ui/words.js';
import { RulesAtHand } from '../setup/index.js';
import { Invite } from './invite.js';
import { NameForm } from './name-form.js';
import { useRest } from './use-rest.js';
import './waiting-room.css';
import { WaitingSeats } from './waiting-seats.js';

const DECLINE = graphql(`
  mutation Decline($gameId: ID!) {
    declineChallenge(gameId: $gameId) {
      id
    }
  }
`);

interface Props {
  readonly session: GameSession;
  readonly now: Snapshot;
}

const reasonOf = (failure: MoveFailure | null): string | undefined =>
  failure ? t(failure.message) : undefined;

export function WaitingRoom({ session, now }: Props): ReactElement {
  const { game, mySeats, playerId, host, busy } = now;
  const open = openSeats(game);
  const inside = host || mySeats.length > 0;
  const invited = playerId !== null && challenged(game).includes(playerId);
  const free = seatsToTake(game, null).length > 0;
  // A refusal may no longer be true once someone has come or gone.
  const [refused, setRefused] = useState<{ message: string | undefined; version: number }>();
  const problem = refused?.version === game.version ? refused.message : undefined;
  const setProblem = useCallback(
    (message: string | undefined) => setRefused({ message, version: session.snapshot().game.version }),
    [session],
  );
  const [asking, setAsking] = useState<'callOff' | 'start' | null>(null);
  // A guest who has had a seat, and has not left it, has been removed.
  const [stay, setStay] = useState<'NOT_YET' | 'SEATED' | 'LEFT'>('NOT_YET');
  if (inside && stay === 'NOT_YET') setStay('SEATED');
  const removed = !inside && stay === 'SEATED';
  const { resting, guarded } = useRest();
  const send = (request: () => Promise<MoveFailure | null>): (() => void) =>
    guarded(() => void request().then(reasonOf, messageOf).then(setProblem));

  const due = (host || now.scorer) && open.length === 0 && !busy;
  const tried = useRef(0);
  useEffect(() => {
    if (!due || tried.current === game.version) return;
    tried.current = game.version;
    void session.start().then((failure) => setProblem(reasonOf(failure)));
  }, [due, game.version, session, setProblem]);

  async function join(name: string | null): Promise<MoveFailure | null> {
    await (name === null ? asPlayer(() => client.request(ME, {})) : rename(name));
    setStay('NOT_YET');
    return session.join();
  }

  async function saveName(name: string | null): Promise<null> {
    if (name !== null) await rename(name);
    return null;
  }

  function leave(): Promise<MoveFailure | null> {
    setStay('LEFT');
    return session.leave();
  }

  const decline = (): Promise<null> => client.request(DECLINE, { gameId: session.id }).then(() => null);

  // A host who has the page open starts a full game at once, so this one is away.
  const hostAtRisk = !host && game.setup.moveSeconds !== null;
  const held = { 'aria-disabled': busy || resting };
  return (
    <>
      <div className="stage">
        <section className="waiting felt" data-game={game.setup.rules.game}>
          <h2 role="status">
            {open.length === 0
              ? t('Every seat is filled')
              : t('Waiting for {count, plural, one {one more player} other {# more players}}', {
                  count: open.length,
                })}
          </h2>
          <WaitingSeats id={session.id} now={now} />
          {game.setup.rated && <p>{t('This game is rated. Whoever leaves after the start loses.')}</p>}
          {game.setup.moveSeconds !== null && (
            <p>
              {t('You have {time} for each move. Whoever runs out of time is out.', {
                time: timeSpan(game.setup.moveSeconds),
              })}
              {inside && ` ${t('Stay on this site: another player can start the game.')}`}
            </p>
          )}
          {inside && free && <Invite />}
          {removed && <p role="alert">{t('The host has removed you from this game.')}</p>}
          {!inside && !invited && !removed && free && (
            <NameForm
              action={t('Join the game')}
              primary
              held={busy || resting}
              onSubmit={(name) => send(() => join(name))()}
            />
          )}
          {mySeats.length === 1 && (
            <NameForm
              action={t('Save name')}
              held={busy || resting}
              onSubmit={(name) => send(() => saveName(name))()}
            />
          )}
          {!inside && !invited && !free && <p>{t('You can watch from here once the game starts.')}</p>}
          <div className="actions">
            {invited && !removed && (
              <>
                <button className="button primary" {...held} onClick={send(() => session.join())}>
                  {t('Accept')}
                </button>
                <button className="button" {...held} onClick={send(decline)}>
                  {t('Decline')}
                </button>
              </>
            )}
            {inside && open.length === 0 && (
              <button
                className="button primary"
                {...held}
                onClick={hostAtRisk ? guarded(() => setAsking('start')) : send(() => session.start())}
              >
                {t('Start now')}
              </button>
            )}
            {inside && (
              <button
                className="button"
                {...held}
                onClick={host ? guarded(() => setAsking('callOff')) : send(leave)}
              >
                {host ? t('Call the game off') : t('Leave')}
              </button>
            )}
          </div>
        </section>
        {problem && (
          <p className="problem" role="alert">
            {problem}
          </p>
        )}
      </div>
      <aside className="play-side">
        <RulesAtHand setup={game.setup} />
      </aside>
      {asking === 'start' && (
        <Confirm
          title={t('Start without the host?')}
          yes={t('Start')}
          no={t('Wait')}
          resting={resting}
          onYes={send(() => session.start())}
          onClose={() => setAsking(null)}
        >
          {t(
            'The host is not on this page. Their clock will run. If it runs out before they hear that the game began, the game is called off.',
          )}
        </Confirm>
      )}
      {asking === 'callOff' && (
        <Confirm
          title={t('Call the game off?')}
          yes={t('Call it off')}
          resting={resting}
          onYes={send(() => session.leave())}
          onClose={() => setAsking(null)}
        >
          {t('Its link will no longer seat anyone.')}
        </Confirm>
      )}
    </>
  );
}
