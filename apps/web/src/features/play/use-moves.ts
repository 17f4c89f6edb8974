import { resultAfter, describeResult, seatFor, type GameSession, type Snapshot } from '@rollbook/client';
import {
  positionVersion,
  actingSeat,
  chaseOf,
  describeChase,
  diceSourceOf,
  foresee,
  limitsOf,
  objectTo,
  type GameInPlay,
  type Move,
} from '@rollbook/game';
import { joined, msg } from '@rollbook/messages';
import { useState } from 'react';
import { labelsOf, t } from '../../ui/words.js';
import type { Coach } from './use-coach.js';
import type { Pace } from './use-pace.js';
import { useRest } from './use-rest.js';

/** Moves that wait for a yes. */
export interface Confirmation {
  readonly title: string;
  readonly text: string;
  readonly yes: string;
  readonly moves: readonly Move[];
}

export interface Moves {
  readonly resting: boolean;
  /** Why the latest move was not made, until the game moves on. */
  readonly failure: string | undefined;
  readonly question: Confirmation | undefined;
  readonly make: (moves: readonly Move[]) => void;
  readonly agree: () => void;
  readonly dismiss: () => void;
  /** Each of these is null where the rules do not allow it. */
  readonly undo: (() => void) | null;
  readonly resign: (() => void) | null;
}

function questionOn(now: Snapshot, moves: readonly Move[]): Confirmation | undefined {
  const { game, names } = now;
  if (game.phase !== 'PLAYING') return undefined;
  const labels = labelsOf(names);
  if (moves[0]?.type === 'resign') {
    const seat = actingSeat(game, now)!;
    const result = game.sheet && resultAfter(game, { type: 'resign', seat }, labels);
    const warning = game.sheet
      ? result && msg('That ends it. {result}', { result })
      : msg('This cannot be undone.');
    const out = msg('{name} will be out of the game.', { name: labels[seat]! });
    const text = t(joined('space', [out, warning]));
    return { title: t('Resign?'), text, yes: t('Resign'), moves };
  }
  if (moves.at(-1)?.type === 'bank') {
    const points = (foresee(game, moves.slice(0, -1)) as GameInPlay | null)?.turn.points ?? 0;
    if (points < (chaseOf(game)?.needed ?? 0)) {
      const text = t('This is your last turn. {chase}', { chase: describeChase(game, points, labels)! });
      return { title: t('Banking {points} loses the game', { points }), text, yes: t('Bank anyway'), moves };
    }
  }
  if (moves.at(-1)?.type === 'roll') {
    const kept = foresee(game, moves.slice(0, -1));
    if (kept?.phase === 'PLAYING' && limitsOf(kept)?.most === 0) {
      const text = t('You are exactly on the target. A bank wins, and any throw is a bust.');
      return { title: t('Rolling throws the win away'), text, yes: t('Roll anyway'), moves };
    }
  }
  const after = diceSourceOf(game.setup) === 'TABLE' ? foresee(game, moves) : null;
  if (after?.phase !== 'FINISHED') return undefined;
  return {
    title: t('This ends the game'),
    text: t('{result} Is the entry right?', { result: describeResult(after, labels)! }),
    yes: t('End the game'),
    moves,
  };
}

/** Sends a player's moves: one for each press, and after a question if there is no way back. */
export function useMoves(session: GameSession, now: Snapshot, pace: Pace, coach: Coach | null): Moves {
  const { game, busy } = now;
  const { resting, guarded } = useRest();
  const [failed, setFailed] = useState<{ message: string; version: number } | null>(null);
  const [asked, setAsked] = useState<Confirmation & { readonly version: number }>();
  // Another tab may move while the question stands. Only a lone seat's resignation means the same afterwards.
  const lasting = asked?.moves[0]?.type === 'resign' && now.mySeats.length === 1 && game.phase === 'PLAYING';
  const question = lasting || asked?.version === positionVersion(game) ? asked : undefined;

  function send(moves: readonly Move[]): void {
    pace.skip();
    pace.release();
    setFailed(null);
    void session
      .play(...moves)
      .then((failure) =>
        setFailed(
          failure && { message: t(failure.message), version: positionVersion(session.snapshot().game) },
        ),
      );
  }

  function make(moves: readonly Move[]): void {
    if (busy) return;
    const doubt = questionOn(now, moves);
    const version = positionVersion(game);
    guarded(() => {
      if (doubt) return setAsked({ ...doubt, version });
      if (!coach) return send(moves);
      void coach.check(moves).then((warning) => {
        if (warning) setAsked({ ...warning, yes: t('Play it anyway'), moves, version });
        else if (positionVersion(session.snapshot().game) === version) send(moves);
      });
    })();
  }

  function ifLegal(type: 'undo' | 'resign'): (() => void) | null {
    const seat = seatFor(game, now, { type });
    return seat === undefined || objectTo(game, { type, seat }).length > 0 ? null : () => make([{ type }]);
  }

  return {
    resting: resting || busy,
    failure: failed?.version === positionVersion(game) ? failed.message : undefined,
    question,
    make,
    agree: guarded(() => question && send(question.moves)),
    dismiss: () => setAsked(undefined),
    undo: ifLegal('undo'),
    resign: ifLegal('resign'),
  };
}
