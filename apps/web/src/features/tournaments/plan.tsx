import { tournamentPlan, type TournamentChoices } from '@rollbook/game';
import { list, msg } from '@rollbook/messages';
import { useMemo, type ReactElement } from 'react';
import { t } from '../../ui/words.js';

/** What the choices will give for so many people. */
export function Plan({ format, entrants, tableSize, rounds }: TournamentChoices): ReactElement {
  const plan = useMemo(
    () => tournamentPlan({ format, entrants, tableSize, rounds }),
    [format, entrants, tableSize, rounds],
  );
  if (plan.rounds === 0) return <p className="plan muted">{t('It takes two people to start.')}</p>;
  const tables = list(
    'and',
    [...new Set(plan.tables)].map((size) => {
      const count = plan.tables.filter((each) => each === size).length;
      return msg('{count, plural, one {# table} other {# tables}} of {size}', { count, size });
    }),
  );
  return (
    <p className="plan muted" aria-live="polite">
      {t(
        'With {entrants} people: {rounds, plural, one {one round, at} other {# rounds, starting at}} {tables}.',
        { entrants, rounds: plan.rounds, tables },
      )}{' '}
      {plan.byes > 0 &&
        t('{count, plural, one {One has a bye.} other {# have a bye.}}', { count: plan.byes })}{' '}
      {plan.meetTwice ? t('Some will meet twice.') : format === 'ROTATION' && t('Nobody meets anyone twice.')}
    </p>
  );
}
