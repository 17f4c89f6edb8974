import { RECORD_FORMAT, type RecordedEvent } from '@rollbook/record';
import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { useLinkTo } from '../../../api/links.js';
import { useRead } from '../../../api/use-read.js';
import { copyText } from '../../../ui/copy.js';
import { Problem } from '../../../ui/problem.js';
import { useTitle } from '../../../ui/use-title.js';
import { t } from '../../../ui/words.js';
import { askTutor } from '../../tutor/index.js';
import type { Lesson } from '../lessons.js';
import '../practice.css';
import { Puzzle } from '../puzzle.js';
import { Working } from '../working.js';
import { Marks, Streak } from './marks.js';
import { dayOf, noteTry, POSITIONS, rightIn, shareText, today, type Day } from './results.js';

const PERSON = { kind: 'LOCAL', playerId: null, level: null } as const;
const ONCE = { revalidateOnFocus: false, revalidateOnReconnect: false, revalidateIfStale: false };

async function lessonOf(date: string, index: number): Promise<Lesson> {
  const { events, decision, whys } = await askTutor((tutor) => tutor.daily(date, index));
  const id = `${date} ${index}`;
  const numbered = events.map((event, place): RecordedEvent => {
    const at = { version: place + 1, hash: '' };
    // The computer played up to here, and the seats are people's now.
    return event.type === 'GameCreated'
      ? { ...event, ...at, data: { ...event.data, seats: [PERSON, PERSON] } }
      : { ...event, ...at };
  });
  const record = {
    format: RECORD_FORMAT,
    gameId: id,
    events: numbered,
    names: [t('You'), t('Rival')],
    refusals: [],
  } as const;
  return { id, record, version: events.length, decision, whys, measure: 'CHANCE', exact: true };
}

function useLesson(date: string, index: number): ReturnType<typeof useRead<Lesson>> {
  return useRead(index < POSITIONS && ['daily', date, index], () => lessonOf(date, index), ONCE);
}

function Result({ day, onReview }: { readonly day: Day; readonly onReview: () => void }): ReactElement {
  const text = shareText(day, useLinkTo()('/daily'));
  const [copied, setCopied] = useState<boolean>();
  return (
    <section className="daily-result panel card stack" aria-label={t('Result')}>
      <h2 role="status">{t('You got {right} of {count}.', { right: rightIn(day), count: POSITIONS })}</h2>
      <Marks day={day} />
      <Streak day={day} />
      <p>{t('There are five more tomorrow.')}</p>
      <textarea aria-label={t('Your result, to paste into a chat')} readOnly rows={3} value={text} />
      <div className="actions">
        <button
          className="button primary"
          aria-live="polite"
          onClick={() => void copyText(text).then(setCopied)}
        >
          {copied ? t('Copied') : t('Copy the result')}
        </button>
        <button className="button" onClick={onReview}>
          {t('See them again')}
        </button>
        <Link href="/" className="button">
          {t('Menu')}
        </Link>
      </div>
      {copied === false && (
        <p className="problem">{t('The browser would not copy it. Select the text instead.')}</p>
      )}
    </section>
  );
}

export function DailyPage(): ReactElement {
  // The date is fixed on arrival, so midnight changes no position under the player's hands.
  const [day, setDay] = useState(() => dayOf(today()));
  const [index, setIndex] = useState(day.tries.length);
  const { data: lesson, error, mutate } = useLesson(day.date, index);
  useLesson(day.date, lesson ? index + 1 : POSITIONS);
  useTitle(t('The daily five'));
  return (
    <div className="sheet practice">
      <h1>{t('The daily five')}</h1>
      <Problem error={error} onRetry={mutate} />
      {index >= POSITIONS && <Result day={day} onReview={() => setIndex(0)} />}
      {index < POSITIONS && !lesson && !error && <Working on={t('Setting the position up')} />}
      {lesson && (
        <Puzzle
          key={lesson.id}
          madeUp
          lesson={lesson}
          heading={t('Position {number} of {count}', { number: index + 1, count: POSITIONS })}
          played={day.tries[index] ?? null}
          onTry={(place) => setDay(noteTry(day.date, index, place))}
          onNext={() => setIndex(Math.min(index + 1, day.tries.length))}
        />
      )}
    </div>
  );
}
