import type { Game, GameInPlay, Move } from '@rollbook/game';
import { text } from '@rollbook/messages';
import { describeMove, roundCost, type GradedDecision } from '@rollbook/strategy';
import { useEffect, useState } from 'react';
import { messageOf } from '../../api/client.js';
import { t } from '../../ui/words.js';
import { gapOf } from '../advice/index.js';
import { askTutor } from '../tutor/index.js';

export interface Warning {
  readonly title: string;
  readonly text: string;
}

export interface Coach {
  /** The hint for the position as it stands, once it has been asked for. */
  readonly hint: string | undefined;
  readonly askHint: () => void;
  /** Says so while a move waits for the coach, or while moves go unchecked. */
  readonly notice: string | undefined;
  /** Undefined if there is nothing to ask before the moves are made. */
  readonly check: (moves: readonly Move[]) => Promise<Warning | undefined>;
}

/** How long a move waits for the coach before the player is asked. */
const PATIENCE_MS = 3000;

const NOTICES = {
  STARTING: undefined,
  AWAITED: text('Waiting for the coach…'),
  READY: undefined,
  AWAY: text('The coach is away, so moves are not checked.'),
};

function inTime<Answer>(answer: Promise<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(t('The coach is still loading.'))), PATIENCE_MS);
    void answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

function warningOf(blunder: GradedDecision, { seats }: Game): Warning {
  const measure = seats.length === 1 ? 'TURNS' : 'CHANCE';
  const cost = gapOf(roundCost(blunder.cost, measure), measure);
  const played = describeMove(blunder.alternatives[blunder.played]!);
  const values = { cost, why: blunder.why };
  return {
    title: t('“{move}” is a blunder', { move: played }),
    text:
      measure === 'TURNS'
        ? t('It costs {cost}. Better: {why}', values)
        : t('It costs {cost} in your chance of winning. Better: {why}', values),
  };
}

/** Without its history, which is long to copy to a worker. */
const bare = (game: GameInPlay): GameInPlay => ({ ...game, undo: null, sheet: null });

/** Null unless the game was set up with a coach, and is in play. */
export function useCoach(game: Game): Coach | null {
  const [said, setSaid] = useState<{ text: string; version: number }>();
  const coached = game.setup.coach && game.phase === 'PLAYING' ? bare(game) : null;
  // The solver takes a moment to start, which the first move should not wait for.
  const [first] = useState(coached);
  const [state, setState] = useState<keyof typeof NOTICES>('STARTING');
  useEffect(() => {
    // A failure is told at the first move, which asks again.
    if (first)
      void askTutor((tutor) => tutor.hint(first)).then(
        () => setState('READY'),
        () => null,
      );
  }, [first]);
  if (!coached) return null;
  const say = (words: string): void => setSaid({ text: words, version: game.version });

  /** Any answer, however late, shows that the coach is back. */
  const ask: typeof askTutor = async (question) => {
    const answer = await askTutor(question);
    setState('READY');
    return answer;
  };

  async function check(moves: readonly Move[]): Promise<Warning | undefined> {
    if (moves.every(({ type }) => type === 'undo' || type === 'resign')) return undefined;
    const answer = ask((tutor) => tutor.blunder(coached!, moves));
    // The player has been asked once, and the notice stands. A coach who is away must not stop the game.
    if (state === 'AWAY') return void answer.catch(() => null);
    if (state === 'STARTING') setState('AWAITED');
    try {
      const blunder = await inTime(answer);
      return blunder ? warningOf(blunder, game) : undefined;
    } catch (error) {
      setState('AWAY');
      return {
        title: t('The coach has not checked this move'),
        text: t('{problem} Until it is back, your moves are not checked.', { problem: messageOf(error) }),
      };
    }
  }

  function askHint(): void {
    if (state !== 'READY') say(t(NOTICES.AWAITED));
    void ask((tutor) => tutor.hint(coached!))
      .then(({ why }) => t(why), messageOf)
      .then(say);
  }

  const notice = NOTICES[state];
  return {
    hint: said?.version === game.version ? said.text : undefined,
    askHint,
    notice: notice && t(notice),
    check,
  };
}
