import type { GameInPlay } from '@rollbook/game';
import { replay } from '@rollbook/record';
import { describeMove, gradeOf, type GradedDecision } from '@rollbook/strategy';
import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { Link } from 'wouter';
import { Scoreboard } from '../../ui/table/scoreboard.js';
import { Table } from '../../ui/table/table.js';
import { titleOf } from '../../ui/table/title.js';
import { useKeys } from '../../ui/use-keys.js';
import { labelsOf, rich, t } from '../../ui/words.js';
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
  const labels = labelsOf(record.names);
  const original = describeMove(alternatives[decision.played]!);
  const offer = game.turn.piggyback;
  // In an order that gives nothing away.
  const options = alternatives
    .map((move, place) => ({ place, text: t(describeMove(move)), points: move.keep?.points ?? 0 }))
    .sort((a, b) => a.points - b.points || a.text.localeCompare(b.text));

  function judge(place: number): GradedDecision {
    const cost = alternatives[0]!.worth - alternatives[place]!.worth;
    return { ...decision, played: place, cost, grade: gradeOf(cost, measure), why: lesson.whys[place]! };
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
          {t('{title}, to {target}', { title: titleOf(game.setup.preset), target: game.setup.rules.target })}{' '}
          <Estimate exact={exact} />
        </span>
      </header>
      <div className="stage">
        <Scoreboard game={game} labels={labels} />
        <Table
          frame={frame}
          labels={labels}
          sentence={madeUp ? t('It is your move.') : undefined}
          tray={
            offer &&
            t('On offer: {points, number} points and {dice, plural, one {# die} other {# dice}}', {
              points: offer.points,
              dice: offer.hand.length,
            })
          }
        />
      </div>
      <div
        ref={panel}
        className="stack"
        role="group"
        aria-label={tried ? t('Verdict') : t('Your try')}
        tabIndex={-1}
      >
        {tried ? (
          <>
            <Judged decision={tried} measure={measure} playedAs={t('your try')} />
            <p className="muted">
              {madeUp
                ? t('The obvious move: {move}.', { move: original })
                : t('In the game: {move}.', { move: original })}
            </p>
            <div className="actions">
              <button className="button primary" aria-keyshortcuts="Enter" onClick={onNext}>
                {t('Next')}
              </button>
              {!madeUp && (
                <Link href={`/games/${record.gameId}/replay?v=${version + 1}`} className="button">
                  {t('See it in the replay')}
                </Link>
              )}
            </div>
          </>
        ) : (
          <>
            {madeUp ? (
              <p>{t('What gives you the best chance of winning?')}</p>
            ) : (
              <p>{rich('What should {name} do?', { name: <bdi>{labels[game.turn.seat]}</bdi> })}</p>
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
