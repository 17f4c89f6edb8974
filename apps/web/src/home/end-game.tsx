import { seatLabels } from '@rollbook/game';
import { nameOfRules } from '@rollbook/rules';
import { useId, useState, type ReactElement } from 'react';
import { useAction } from '../api/use-action.js';
import { useMe } from '../api/use-me.js';
import { useRead } from '../api/use-read.js';
import { WHEN } from '../lobby/game-card.js';
import { fetchUnfinished, type Listing } from '../lobby/listings.js';
import { Dialog } from '../shell/dialog.js';
import { Problem } from '../shell/problem.js';
import { giveUp, type Way } from './give-up.js';

const WAYS: Readonly<Record<Way, { ask: string; verb: string }>> = {
  resign: { ask: 'Resign this game? It cannot be taken back.', verb: 'Resign' },
  callOff: { ask: 'Call this game off? It has not started, so nobody loses.', verb: 'Call it off' },
  leave: { ask: 'Leave this game? It has not started, and your seat opens again.', verb: 'Leave' },
};

function Seats({ position: { seats, status } }: Pick<Listing, 'position'>): ReactElement[] {
  const labels = seatLabels(seats.map(({ name }) => name));
  return seats.map(({ name, score }, seat) => (
    <span key={seat}>
      <bdi>{name === null ? 'Open seat' : labels[seat]}</bdi>
      {status === 'PLAYING' && `: ${score}`} ·{' '}
    </span>
  ));
}

interface Props {
  /** The player's games may have changed. */
  readonly onTried: () => void;
  readonly onClose: () => void;
}

export function EndGame({ onTried, onClose }: Props): ReactElement {
  const me = useMe();
  const [closing] = useState(() => new AbortController());
  // Read once for each opening, so that the question is neither stale nor changed while it is asked.
  const opening = useId();
  const { data, error } = useRead(me && [opening, me.id], () => fetchUnfinished(me!.id), {
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
  });
  const { run, busy, problem } = useAction();
  const [picked, setPicked] = useState(0);
  const [outcome, setOutcome] = useState<string | null>(null);
  const games = me === null ? [] : data;
  const game = outcome === null ? games?.[picked] : undefined;
  const way: Way =
    game?.position.status === 'PLAYING' ? 'resign' : game?.creatorId === me?.id ? 'callOff' : 'leave';
  const end = ({ id }: Listing): Promise<void> =>
    giveUp(id, way, closing.signal).then(setOutcome).finally(onTried);

  function close(): void {
    closing.abort();
    onClose();
  }

  return (
    <Dialog title="End Game" onClose={close}>
      <p role="status">
        {outcome ??
          (game
            ? busy
              ? 'Asking the server…'
              : WAYS[way].ask
            : games
              ? 'You have no unfinished game to end.'
              : 'Looking for your games…')}
      </p>
      {game &&
        games?.map(({ id, preset, houseRules, createdAt, position }, index) => (
          <label key={id} className="check">
            <input type="radio" name="ending" checked={index === picked} onChange={() => setPicked(index)} />
            {nameOfRules(preset, houseRules)}
            <small className="muted">
              <Seats position={position} />
              {WHEN.format(new Date(createdAt))}
            </small>
          </label>
        ))}
      <Problem error={problem ?? error} />
      <div className="actions">
        <button className="button">{game && !busy ? 'Keep playing' : 'Close'}</button>
        {game && (
          <button
            type="button"
            className="button primary"
            aria-disabled={busy}
            onClick={() => run(() => end(game))}
          >
            {WAYS[way].verb}
          </button>
        )}
      </div>
    </Dialog>
  );
}
