import { isOver } from '@rollbook/client';
import { text } from '@rollbook/messages';
import { nameOfRules } from '@rollbook/rules';
import { useId, useState, type ReactElement } from 'react';
import { deviceGames } from '../../api/device.js';
import { mustDoWithout } from '../../api/reach.js';
import { useAction } from '../../api/use-action.js';
import { useMe } from '../../api/use-me.js';
import { useRead } from '../../api/use-read.js';
import { Dialog } from '../../ui/dialog.js';
import { Problem } from '../../ui/problem.js';
import { labelsOf, t, timeText } from '../../ui/words.js';
import { listingOf } from '../device/index.js';
import { fetchUnfinished, type Listing } from '../lobby/index.js';
import { endSheet, foreseeEnding } from './end-sheet.js';
import { giveUp, type Way } from './give-up.js';

const WAYS: Readonly<Record<Way, { ask: string; verb: string }>> = {
  resign: { ask: text('Resign this game? It cannot be taken back.'), verb: text('Resign') },
  callOff: {
    ask: text('Call this game off? It has not started, so nobody loses.'),
    verb: text('Call it off'),
  },
  leave: {
    ask: text('Leave this game? It has not started, and your seat opens again.'),
    verb: text('Leave'),
  },
};

const NONE_HERE = text('This device has no unfinished game, and the server is out of reach.');
const READ_ONCE = { revalidateOnFocus: false, revalidateOnReconnect: false };

function Seats({ game }: { readonly game: Listing }): ReactElement[] {
  const { seats, status } = game.position;
  const labels = labelsOf(seats.map(({ name }) => name));
  return seats.flatMap(({ name, score }, seat) =>
    game.seatsTakenOff.includes(seat) ? (
      []
    ) : (
      <span key={seat}>
        <bdi>{name === null ? t('Open seat') : labels[seat]}</bdi>
        {status === 'PLAYING' && `: ${score}`} ·{' '}
      </span>
    ),
  );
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
  const { data, error } = useRead(me && [opening, me.id], () => fetchUnfinished(me!.id), READ_ONCE);
  const { run, busy, problem } = useAction();
  const [picked, setPicked] = useState(0);
  const [outcome, setOutcome] = useState<string | null>(null);
  const [here] = useState(() =>
    deviceGames().flatMap(([id, kept]) => (isOver(kept) ? [] : listingOf(id, kept))),
  );
  const away = useRead(opening, mustDoWithout, READ_ONCE).data;
  const served = me === null || away ? [] : data;
  const games = here.length > 0 ? [...here, ...(served ?? [])] : served;
  const game = outcome === null ? games?.[picked] : undefined;
  const playing = game?.position.status === 'PLAYING';
  const way: Way = playing ? 'resign' : game?.hostedByMe ? 'callOff' : 'leave';
  const sheet = playing && game.keptByMe;
  const ending = useRead(sheet && [opening, 'ending', game.id], () => foreseeEnding(game!.id), READ_ONCE);
  const ready = !sheet || !!ending.data;
  const end = ({ id }: Listing): Promise<void> =>
    (sheet ? endSheet(id, ending.data!) : giveUp(id, way, closing.signal)).then(setOutcome).finally(onTried);

  function question(): string {
    if (!game)
      return games
        ? away
          ? t(NONE_HERE)
          : t('You have no unfinished game to end.')
        : t('Looking for your games…');
    if (busy) return t('Asking the server…');
    if (!sheet) return t(WAYS[way].ask);
    if (ending.data === null) return t('That game has already ended.');
    return ending.data
      ? t('End this score sheet on its totals? {result}', { result: ending.data.result })
      : t('Adding up the sheet…');
  }

  function close(): void {
    closing.abort();
    onClose();
  }

  return (
    <Dialog title={t('End Game')} onClose={close}>
      <p role="status">{outcome ?? question()}</p>
      {game &&
        games?.map((each, index) => (
          <label key={each.id} className="check">
            <input type="radio" name="ending" checked={index === picked} onChange={() => setPicked(index)} />
            {t(nameOfRules(each.preset, each.houseRules))}
            <small className="muted">
              <Seats game={each} />
              {timeText(each.createdAt)}
            </small>
          </label>
        ))}
      <Problem error={problem ?? (away ? null : error) ?? ending.error} />
      <div className="actions">
        <button className="button">{game && !busy ? t('Keep playing') : t('Close')}</button>
        {game && (
          <button
            type="button"
            className="button primary"
            aria-disabled={busy || !ready}
            onClick={() => ready && run(() => end(game))}
          >
            {sheet ? t('End it') : t(WAYS[way].verb)}
          </button>
        )}
      </div>
    </Dialog>
  );
}
