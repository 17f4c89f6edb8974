import { graphql, type Snapshot } from '@rollbook/client';
import { keepsScore } from '@rollbook/game';
import { useEffect, useId, useState, type ReactElement } from 'react';
import { spectator } from '../../api/client.js';
import { useChanges } from '../../api/use-changes.js';
import { useRead } from '../../api/use-read.js';
import { useGoToGame } from '../../ui/table/use-go-to-game.js';
import { t } from '../../ui/words.js';
import { scanned } from './scanned.js';
import { describeTable } from './status.js';

const TABLE_OF_GAME = graphql(`
  query TableOfGame($id: ID!) {
    game(id: $id) {
      tournamentRound
      scorerTable {
        tournamentId
        number
      }
    }
  }
`);

const TABLE_NOW = graphql(`
  query TableNow($id: ID!) {
    game(id: $id) {
      scorerTable {
        status
        game {
          id
        }
      }
    }
  }
`);

/** Long enough to read the result out, and to press Reopen. */
const RESULT_SECONDS = 20;

interface OwnTable {
  readonly tournamentId: string;
  readonly number: number;
  readonly round: number;
}

/** The tournament's table that this device scores, if the game is played there. An organiser's has scanned its card. */
export function useOwnTable(id: string, now: Snapshot): OwnTable | undefined {
  const asks = now.game.terms.fixedSeats && keepsScore(now.game, now);
  const { data } = useRead(asks && ['table of', id], () => spectator.request(TABLE_OF_GAME, { id }));
  const { tournamentId, number } = data?.game?.scorerTable ?? {};
  if (!tournamentId || !number) return undefined;
  const own =
    now.scorer || scanned().some((each) => each.tournamentId === tournamentId && each.number === number);
  return own ? { tournamentId, number, round: data!.game!.tournamentRound! } : undefined;
}

interface Props {
  readonly gameId: string;
  readonly table: OwnTable;
  /** With nothing to read, as when the game was replaced, there is no wait. */
  readonly hasResult: boolean;
}

/** Under a finished game: says what comes next at its table, and goes there once the result has been seen. */
export function NextAtTable({ gameId: id, table, hasResult }: Props): ReactElement | null {
  const goTo = useGoToGame();
  const visit = useId();
  const { data, mutate } = useRead(['table now', id, visit], () => spectator.request(TABLE_NOW, { id }));
  useChanges(table.tournamentId, () => void mutate());
  const [seconds, setSeconds] = useState(hasResult ? RESULT_SECONDS : 0);
  const [stays, setStays] = useState(false);
  useEffect(() => {
    // An open question, such as whether to reopen the game, must not be taken away.
    const tick = (): void =>
      setSeconds((left) =>
        Math.max(document.querySelector('dialog[open]') ? Math.max(left, 5) : 0, left - 1),
      );
    const timer = setInterval(tick, 1000);
    return () => clearInterval(timer);
  }, []);
  const now = data?.game?.scorerTable;
  const next = now?.status === 'PLAYING' && now.game?.id !== id ? now.game?.id : undefined;
  useEffect(() => void (next && seconds === 0 && !stays && goTo(next)));

  if (!now) return null;
  return (
    <section className="banner card scorer-note" aria-label={t('Your table')}>
      <p role="status">{describeTable(now.status, table.number)}</p>
      {next && (
        <div className="actions">
          <button className="button primary" onClick={() => goTo(next)}>
            {stays ? t('Next game') : t('Next game in {seconds} s', { seconds })}
          </button>
          {!stays && (
            <button className="button" onClick={() => setStays(true)}>
              {t('Stay here')}
            </button>
          )}
        </div>
      )}
    </section>
  );
}
