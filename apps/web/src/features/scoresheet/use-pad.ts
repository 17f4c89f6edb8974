import { resultAfter, type Foreseen, type SheetEntries, type SeatMove } from '@rollbook/client';
import { keepsScore, type SheetTurn } from '@rollbook/game';
import { text } from '@rollbook/messages';
import type { RecordedEvent } from '@rollbook/record';
import { useRef, useState } from 'react';
import { labelsOf, t } from '../../ui/words.js';

const MAX_DIGITS = 6;

export interface Pad {
  readonly typed: string;
  /** The earlier turn that the number is for, if any. */
  readonly correcting: SheetTurn | undefined;
  /** Why the latest entry was not taken. */
  readonly problem: string | null;
  /** A correction that would end the game with this result, and so waits for a yes. */
  readonly ending: {
    readonly result: string;
    readonly agree: () => void;
    readonly dismiss: () => void;
  } | null;
  /** Chooses a turn to correct, or lets go of the one that is chosen. */
  readonly choose: (turn: SheetTurn) => void;
  /** False for a key that it has no use for. */
  readonly press: (key: string) => boolean;
}

const ENTERED_MEANWHILE = text(
  'Another device changed the turn while you typed, so yours was not entered. Look at the sheet first.',
);

const latestStated = ({ frames }: Foreseen): RecordedEvent | undefined =>
  frames.findLast(({ event }) => event.type === 'TurnStated')?.event;

const BLANK = { typed: '', correcting: undefined, problem: null };

/** The number being typed, and what the keys do with it. `mayScore` is false while it is someone else's turn. */
export function usePad(entries: SheetEntries, now: Foreseen, mayScore: boolean): Pad {
  const { game, names } = now;
  const [state, setState] = useState<Pick<Pad, 'typed' | 'correcting' | 'problem'>>(BLANK);
  const { typed, correcting } = state;
  const [asked, setAsked] = useState<{ move: SeatMove; result: string } | null>(null);
  const turn = game.phase === 'PLAYING' ? game.turn.number : null;
  /** The turn for which the number was begun. */
  const typedFor = useRef(turn);
  /** The latest stated turn that the person at this device surely knows of. */
  const known = useRef(latestStated(now)?.version);

  function type(digits: string): void {
    if (typed === '') typedFor.current = turn;
    setState({ correcting, typed: digits.replace(/^0+(?=\d)/, '').slice(0, MAX_DIGITS), problem: null });
  }

  /** With two scorers, the turn that one is entering may have just come from the other. It must not go to the next seat. */
  function whyDoubled(points: number): string | null {
    if (!keepsScore(game, now)) return null;
    const latest = latestStated(now);
    const fromElsewhere = latest?.version !== known.current;
    known.current = latest?.version;
    if (fromElsewhere && latest?.type === 'TurnStated' && latest.data.points === points)
      return t(
        'Another device has just entered this for {name}, and it counts once. If the next turn made the same, enter it again.',
        { name: labelsOf(names)[latest.data.seat]! },
      );
    return typed !== '' && typedFor.current !== turn ? t(ENTERED_MEANWHILE) : null;
  }

  // A refused number is cleared, or the next would be typed onto its end.
  const enter = (move: SeatMove): void => {
    const refusal = entries.enter(move);
    const problem = refusal && t(refusal);
    known.current = latestStated(entries.snapshot())?.version;
    setState({ ...BLANK, problem, correcting: problem === null ? undefined : correcting });
  };

  function correct({ number, seat }: SheetTurn, points: number): void {
    const move = { type: 'correctTurn', turn: number, points } as const;
    const result = resultAfter(game, { ...move, seat }, labelsOf(names));
    if (result === null) enter(move);
    else setAsked({ move, result: t(result) });
  }

  function score(points: number): void {
    if (correcting) return correct(correcting, points);
    const problem = mayScore ? whyDoubled(points) : t('It is not your turn. Wait for it to come round.');
    if (problem === null) enter({ type: 'scoreTurn', points });
    else setState({ ...BLANK, problem });
  }

  function press(key: string): boolean {
    if (game.phase !== 'PLAYING') return false;
    if (/^\d+$/.test(key)) type(typed + key);
    else if (key === 'backspace') type(typed.slice(0, -1));
    else if (key === 'x') score(0);
    else if (key === 'enter') void (typed !== '' && score(Number(typed)));
    else if (key === 'escape' || (key === 'z' && (typed !== '' || correcting))) setState(BLANK);
    else if (key === 'z') enter({ type: 'undo' });
    else return false;
    return true;
  }

  const choose = (turn: SheetTurn): void =>
    setState({ ...BLANK, correcting: turn.number === correcting?.number ? undefined : turn });
  const ending = asked && {
    result: asked.result,
    agree: () => enter(asked.move),
    dismiss: () => setAsked(null),
  };
  return { ...state, ending, choose, press };
}
