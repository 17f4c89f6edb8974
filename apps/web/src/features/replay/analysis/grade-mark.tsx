import { text } from '@rollbook/messages';
import type { Grade } from '@rollbook/strategy';
import type { ReactElement } from 'react';
import { t } from '../../../ui/words.js';

export const GRADE_NAMES: Readonly<Record<Grade, string>> = {
  INACCURACY: text('Inaccuracy'),
  MISTAKE: text('Mistake'),
  BLUNDER: text('Blunder'),
};

/** As in chess. */
const GRADE_SIGNS: Readonly<Record<Grade, string>> = { INACCURACY: '?!', MISTAKE: '?', BLUNDER: '??' };

/** Beside the grade's name it is `silent`, for a screen reader. */
export function GradeMark({
  grade,
  silent,
}: {
  readonly grade: Grade;
  readonly silent?: boolean;
}): ReactElement {
  return (
    <span
      className="grade-mark"
      data-grade={grade}
      role="img"
      aria-label={t(GRADE_NAMES[grade])}
      aria-hidden={silent}
    >
      {GRADE_SIGNS[grade]}
    </span>
  );
}
