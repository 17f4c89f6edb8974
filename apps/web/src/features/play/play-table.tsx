import { isMyTurn, myClockRuns, takesPart, type GameSession, type Snapshot } from '@rollbook/client';
import { diceSourceOf } from '@rollbook/game';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { Confirm } from '../../ui/confirm.js';
import { asItCounts } from '../../ui/table/as-it-counts.js';
import { Countdown } from '../../ui/table/countdown.js';
import { Scoreboard } from '../../ui/table/scoreboard.js';
import { sentenceOf } from '../../ui/table/sentence.js';
import { Table } from '../../ui/table/table.js';
import { useKeys } from '../../ui/use-keys.js';
import type { Sequel } from '../../api/aftermath.js';
import { labelsOf, t } from '../../ui/words.js';
import { GameOver } from '../aftermath/index.js';
import { ActionBar } from './action-bar.js';
import { faceOfKey } from './faces.js';
import { useFeel } from './feel/use-feel.js';
import { hintOf, lessonOf, type Hint } from './hints.js';
import { Keypad, Slots } from './keypad.js';
import { offersOf } from './offers.js';
import { KeepOptions, Picker } from './picker.js';
import { RollOff } from './roll-off.js';
import { Sideboard } from './sideboard.js';
import { useCoach } from './use-coach.js';
import { useEntry } from './use-entry.js';
import { useMoves } from './use-moves.js';
import { usePace } from './use-pace.js';
import { usePick } from './use-pick.js';
import { useTypeAhead } from './use-type-ahead.js';

/** The most skipped sentences that a screen reader is given. */
const MAX_MISSED = 8;

type Side = 'roll' | 'bank';

interface Props {
  readonly session: GameSession;
  readonly now: Snapshot;
  readonly sequel: Sequel | undefined;
  /** The game has started since the page was opened. */
  readonly waited: boolean;
  /** Goes to the score sheet, in a game that has one. */
  readonly onSheet: (() => void) | null;
}

/** A game from its roll-off to its end, for whoever sits at it or looks on. */
export function PlayTable({ session, now, sequel, waited, onSheet }: Props): ReactElement {
  const { game, mySeats } = now;
  const { rules } = game.setup;
  const realDice = diceSourceOf(game.setup) === 'TABLE';
  const labels = labelsOf(now.names);
  const pace = usePace(now, waited);
  const coach = useCoach(game);
  const moves = useMoves(session, now, pace, coach);
  const frame = pace.shown.at(-1)!;
  useFeel(frame, mySeats);
  const rollButton = useRef<HTMLButtonElement>(null);

  // Neither real dice nor a clock wait for the screen, so their player may run ahead of it.
  const mine = game.phase === 'PLAYING' && isMyTurn(now) && (realDice || myClockRuns(now) || !pace.behind);
  const [anyPick, anyEntry] = [usePick(session.id, game, realDice), useEntry(session.id, game)];
  const pick = mine ? anyPick : null;
  const entry = mine ? anyEntry : null;
  const offers = mine ? offersOf(game, pick, entry) : null;
  const piggyback = mine ? game.turn.piggyback : null;

  // A barred button that is pressed says why, for as long as that is so.
  const [pressed, setPressed] = useState<{ side: Side; version: number }>();
  const barred = pressed?.version === game.version ? offers?.[pressed.side].objection : undefined;

  function take(side: Side): void {
    if (!offers) return;
    if (!offers[side].objection) moves.make(offers[side].moves);
    else if (!moves.resting) setPressed({ side, version: game.version });
  }

  function name(face: string): void {
    pace.skip();
    entry?.add(face);
    if (pick && (pick.options.length === 1 || !('keep' in pick.ruling))) pick.type(face);
  }

  const actions: Record<string, (() => void) | null> = {
    r: () => take('roll'),
    b: () => take('bank'),
    a: pick && (() => pick.choose(pick.keeps[0]!)),
    p: piggyback && (entry?.togglePiggyback ?? (() => moves.make([{ type: 'roll', piggyback: true }]))),
    h: mine && coach ? coach.askHint : null,
    z: moves.undo,
    backspace: entry && (() => entry.erase()),
  };

  function act(key: string): void {
    const face = faceOfKey(rules, key);
    if (!face) actions[key]?.();
    else if (entry || pick) name(face);
  }

  const typeAhead = useTypeAhead(moves, now.busy, act);
  const press = realDice ? typeAhead : act;

  useKeys((typed) => {
    const key = typed === 'enter' ? 'r' : typed;
    const face = faceOfKey(rules, key);
    if (key === 'escape') pace.skip();
    else if (game.phase === 'PLAYING' && (face || key in actions)) press(key);
    else return false;
    if (face) rollButton.current?.focus({ preventScroll: true });
    return true;
  });

  const piggybackButton = piggyback && (
    <button
      className="chip-button piggyback"
      aria-keyshortcuts="p"
      aria-pressed={entry ? entry.piggyback === true : undefined}
      onClick={() => press('p')}
    >
      {t('Piggyback: take {points} and {count, plural, one {# die} other {# dice}}', {
        points: piggyback.points,
        count: piggyback.hand.length,
      })}
    </button>
  );

  function onFelt(): ReactNode {
    if (pick && !pace.behind) return <Picker game={game} pick={pick} />;
    if (entry && !pace.behind) return <Slots rules={rules} entry={entry} />;
    const seen = frame.game;
    const opening =
      seen.phase === 'PLAYING' &&
      seen.turn.number === 1 &&
      seen.turn.lastThrow.length === 0 &&
      frame.event.type !== 'SeatWentOut';
    return (
      seen.rolls > 0 &&
      (opening || seen.phase === 'ROLL_OFF') && <RollOff shown={pace.shown} labels={labels} />
    );
  }

  function advise(): Hint {
    if (mine && coach?.hint) return { lead: coach.hint };
    if (offers && game.phase === 'PLAYING') {
      const advice = hintOf(game, frame, labels, offers, pick, entry);
      return mySeats.join() !== `${game.turn.seat}` && !pick && !entry?.problem
        ? { ...advice, lead: `${labels[game.turn.seat]}: ${advice.lead}` }
        : advice;
    }
    const theirs = frame.game.phase === 'PLAYING' && !mySeats.includes(frame.game.turn.seat);
    return {
      lead: theirs ? t('It is {name}’s turn.', { name: labels[frame.game.turn.seat]! }) : '',
      rule: lessonOf(frame),
    };
  }

  return (
    <>
      <div className="stage">
        <Scoreboard game={asItCounts(frame.game, sequel)} labels={labels} />
        {game.setup.moveSeconds !== null && frame.game.phase !== 'FINISHED' && <Countdown now={now} />}
        <Table
          frame={frame}
          sequel={sequel}
          mySeats={mySeats}
          labels={labels}
          missed={pace.missed
            .slice(-MAX_MISSED)
            .map((each) => sentenceOf(each, labels))
            .join(' ')}
          // With real dice the keypad has the row above the buttons.
          tray={entry && piggybackButton}
        >
          {onFelt()}
        </Table>
        {frame.game.phase === 'FINISHED' ? (
          <GameOver id={session.id} now={now} sequel={sequel} />
        ) : (
          <ActionBar
            offers={offers}
            advice={advise()}
            failure={moves.failure ?? coach?.notice}
            barred={barred && t(barred.message)}
            ready={mine && !moves.resting}
            seated={takesPart(now)}
            press={press}
            rollButton={rollButton}
          >
            {piggyback && !entry && piggybackButton}
            {pick && <KeepOptions pick={pick} />}
            {entry && <Keypad rules={rules} entry={entry} onFace={(face) => press(face[0]!)} />}
            {mine && coach && !entry && (
              <button className="chip-button" aria-keyshortcuts="h" onClick={coach.askHint}>
                {t('Hint')}
              </button>
            )}
            {pace.behind && !mine && !moves.resting && (
              <button className="chip-button" aria-keyshortcuts="Escape" onClick={pace.skip}>
                {t('Skip ahead')}
              </button>
            )}
          </ActionBar>
        )}
      </div>
      <Sideboard
        labels={labels}
        id={session.id}
        shown={pace.shown}
        moves={moves}
        seated={takesPart(now)}
        press={press}
        onSheet={onSheet}
      />
      {moves.question && (
        <Confirm
          title={moves.question.title}
          yes={moves.question.yes}
          resting={moves.resting}
          onYes={moves.agree}
          onClose={moves.dismiss}
        >
          {moves.question.text}
        </Confirm>
      )}
    </>
  );
}
