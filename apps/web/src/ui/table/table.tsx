import { text } from '@rollbook/messages';
import type { Frame } from '@rollbook/record';
import type { ReactElement, ReactNode } from 'react';
import type { Sequel } from '../../api/aftermath.js';
import { Die } from '../dice/die.js';
import { rich, t } from '../words.js';
import { asItCounts, noResultOf } from './as-it-counts.js';
import { momentOf, Sparks } from './moment.js';
import { callOf, sceneOf } from './scene.js';
import { sentenceOf } from './sentence.js';
import './stage.css';
import './table.css';
import { Tally } from './tally.js';

const PHASES = { WAITING: text('Before the start'), ROLL_OFF: text('Roll-off'), FINISHED: text('Game over') };

interface Props {
  readonly frame: Frame;
  readonly labels: readonly string[];
  /** Lies on the felt in place of the throw, such as dice that can be picked. */
  readonly children?: ReactNode;
  /** Lies in the empty tray. */
  readonly tray?: ReactNode;
  /** What happened in frames that were passed over, for a screen reader. */
  readonly missed?: string;
  readonly sequel?: Sequel;
  /** In place of the frame's own. */
  readonly sentence?: string;
  /** Given at a live table, which marks its great moments. */
  readonly mySeats?: readonly number[];
}

/** The felt: the throw, the dice set aside, and the frame's sentence. */
export function Table({
  frame,
  labels,
  children,
  tray,
  missed,
  sequel,
  sentence,
  mySeats,
}: Props): ReactElement {
  const game = asItCounts(frame.game, sequel);
  const uncounted = noResultOf(game, sequel);
  const kind = game.setup.rules.game;
  const { dice, look, unthrown, aside } = sceneOf(frame);
  const call = callOf(frame);
  const moment = mySeats && !uncounted ? momentOf(frame, mySeats) : null;
  return (
    <section className="table felt" data-game={kind} data-moment={moment} aria-label={t('Table')}>
      {(moment === 'hot' || moment === 'win') && <Sparks key={game.version} />}
      <header>
        <span>
          {game.phase === 'PLAYING'
            ? t('Turn {number}', { number: game.turn.number })
            : t(PHASES[game.phase])}
        </span>
        {call && (
          <span key={game.version} className="call" data-bad={call.bad}>
            {call.text}
          </span>
        )}
        {game.phase === 'PLAYING' && (
          <span className="turn-points">
            {rich('{points} this turn', { points: <strong>{game.turn.points}</strong> })}
          </span>
        )}
      </header>
      <div className="throw dice" role="group" aria-label={t('Throw')}>
        {children || (
          <>
            {dice.map((die) => (
              <Die key={`${game.rolls}:${die.id}`} game={kind} die={die} look={look} />
            ))}
            {unthrown.map((id) => (
              <span key={id} className="unthrown" />
            ))}
          </>
        )}
        {game.phase === 'FINISHED' && (
          <p className="result">
            {game.winner === null
              ? uncounted
                ? t('No result')
                : t('No winner')
              : mySeats?.join() === `${game.winner}`
                ? t('You win')
                : rich('{name} wins', { name: <bdi>{labels[game.winner]}</bdi> })}
          </p>
        )}
      </div>
      <Tally game={game} />
      <div className="tray dice" role="group" aria-label={t('Set aside')}>
        {aside.map((die) => (
          <Die key={die.id} game={kind} die={die} />
        ))}
        {aside.length === 0 &&
          game.phase === 'PLAYING' &&
          (tray || (game.turn.hotDice ? t('Every die scored, so all come back') : t('Nothing set aside')))}
      </div>
      <p className="sentence" role="status">
        {missed && <span className="unseen">{missed} </span>}
        {uncounted ? `${uncounted}.` : (sentence ?? sentenceOf(frame, labels))}
      </p>
    </section>
  );
}
