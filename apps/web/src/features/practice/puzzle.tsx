import { seatLabels, type GameInPlay } from '@rollbook/game';
import { replay } from '@rollbook/record';
import { describeMove, gradeOf, type GradedDecision } from '@rollbook/strategy';
import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { Link } from 'wouter';
import { Scoreboard } from '../../ui/table/scoreboard.js';
import { Table } from '../../ui/table/table.js';
import { titleOf } from '../../ui/table/title.js';
import { useKeys } from '../../ui/use-keys.js';
import { figure } from '../../ui/words.js';
import { Estimate } from '../advice/index.js';
import { Judged } from '../replay/index.js';
import type { Lesson } from './lessons.js';

interface Props {
  readonly lesson: Lesson;
  readonly heading: string;
  /** The place of the try among the alternatives, once it is made. */
  readonly played: number | null;
  /** A try is right if it would have earned no grade. */
  readonly onTry: (played: number, right: boolean) => void;
  readonly onNext: () => void;
  /** It comes from no real game, and the move that was played in it is the obvious one. */
  readonly madeUp?: boolean;
}

/** One position with its answer hidden, the player's try, and then the verdict. */
export function Puzzle({ lesson, heading, played, onTry, onNext, madeUp }: Props): ReactElement {
  const { record, version, decision, measure, exact } = lesson;
  const { alternatives } = decision;
  const frame = useMemo(
    () => replay(record.events.slice(0, version), record.names).at(-1)!,
    [record, version],
  );
  const game = frame.game as GameInPlay;
  const labels = seatLabels(record.names);
  const offer = game.turn.piggyback;
  // In an order that gives nothing away.
  const options = alternatives
    .map((move, place) => ({ place, text: describeMove(move), points: move.keep?.points ?? 0 }))
    .sort((a, b) => a.points - b.points || a.text.localeCompare(b.text));

  function judge(place: number): GradedDecision {
    const cost = alternatives[0]!.worth - alternatives[place]!.worth;
    return { ...decision, played: place, cost, grade: gradeOf(cost, measure) };
  }
  const tried = played === null ? null : judge(played);
  const answer = (place: number): void => onTry(place, judge(place).grade === null);
  useKeys((key) => {
    const option = !tried && options[Number(key) - 1];
    if (option) answer(option.place);
    else if (tried && key === 'enter') onNext();
    else return false;
    return true;
  });
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => panel.current!.focus(), [played]);

  return (
    <section className="puzzle" aria-labelledby="puzzle">
      <header className="spread">
        <h2 id="puzzle">{heading}</h2>
        <span className="muted">
          {titleOf(game.setup.preset)}, to {game.setup.rules.target} <Estimate exact={exact} />
        </span>
      </header>
      <div className="stage">
        <Scoreboard game={game} labels={labels} />
        <Table
          frame={frame}
          labels={labels}
          sentence={madeUp ? 'It is your move.' : undefined}
          tray={
            offer &&
            `On offer: ${figure(offer.points)} points and ${offer.hand.length} ${offer.hand.length === 1 ? 'die' : 'dice'}`
          }
        />
      </div>
      <div
        ref={panel}
        className="stack"
        role="group"
        aria-label={tried ? 'Verdict' : 'Your try'}
        tabIndex={-1}
      >
        {tried ? (
          <>
            <Judged decision={tried} measure={measure} playedAs="your try" />
            <p className="muted">
              {madeUp ? 'The obvious move' : 'In the game'}: {describeMove(alternatives[decision.played]!)}.
            </p>
            <div className="actions">
              <button className="button primary" aria-keyshortcuts="Enter" onClick={onNext}>
                Next
              </button>
              {!madeUp && (
                <Link href={`/games/${record.gameId}/replay?v=${version + 1}`} className="button">
                  See it in the replay
                </Link>
              )}
            </div>
          </>
        ) : (
          <>
            {madeUp ? (
              <p>What gives you the best chance of winning?</p>
            ) : (
              <p>
                What should <bdi>{labels[game.turn.seat]}</bdi> do?
              </p>
            )}
            <div className="actions">
              {options.map(({ place, text }, index) => (
                <button
                  key={place}
                  className="button"
                  aria-keyshortcuts={index < 9 ? `${index + 1}` : undefined}
                  onClick={() => answer(place)}
                >
                  {index < 9 && <kbd aria-hidden>{index + 1}</kbd>}
                  {text}
                </button>
              ))}
            </div>
          </>
        )}
      </div>
    </section>
  );
}
