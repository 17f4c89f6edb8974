import type { ReactElement, ReactNode } from 'react';
import { t } from '../../ui/words.js';
import { noteTry } from './progress.js';
import { Puzzle } from './puzzle.js';
import type { RoundInPlay } from './use-round.js';

interface Props {
  readonly round: RoundInPlay;
  /** What to do afterwards. */
  readonly children: ReactNode;
}

/** Some puzzles, one after another. Each that is got wrong comes once more at the end. */
export function Round({ round: { place, lesson, moveTo }, children }: Props): ReactElement {
  const { drawn, missed, index, tried } = place;
  const again = index >= drawn.length;
  if (!lesson)
    return (
      <section className="panel card stack" aria-label={t('Result')}>
        <p role="status">
          {t('You got {right} of {count} right at the first try.', {
            right: drawn.length - missed.length,
            count: drawn.length,
          })}
          {missed.length > 0 && ` ${t('The others will come back in Practice.')}`}
        </p>
        <div className="actions">{children}</div>
      </section>
    );
  return (
    <Puzzle
      key={index}
      lesson={lesson}
      heading={
        again ? t('Once more') : t('Position {number} of {count}', { number: index + 1, count: drawn.length })
      }
      played={tried}
      onTry={(played, right) => {
        noteTry(lesson.id, right);
        moveTo({ ...place, tried: played, missed: right || again ? missed : [...missed, lesson.id] });
      }}
      onNext={() => moveTo({ ...place, index: index + 1, tried: null })}
    />
  );
}
