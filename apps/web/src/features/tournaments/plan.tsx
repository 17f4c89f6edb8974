import { tournamentPlan, type TournamentChoices } from '@rollbook/game';
import { useMemo, type ReactElement } from 'react';

const LIST = new Intl.ListFormat('en-GB');

/** What the choices will give for so many people. */
export function Plan({ format, entrants, tableSize, rounds }: TournamentChoices): ReactElement {
  const plan = useMemo(
    () => tournamentPlan({ format, entrants, tableSize, rounds }),
    [format, entrants, tableSize, rounds],
  );
  if (plan.rounds === 0) return <p className="plan muted">It takes two people to start.</p>;
  const tables = LIST.format(
    [...new Set(plan.tables)].map((size) => {
      const count = plan.tables.filter((each) => each === size).length;
      return count === 1 ? `1 table of ${size}` : `${count} tables of ${size}`;
    }),
  );
  return (
    <p className="plan muted" aria-live="polite">
      {plan.rounds === 1
        ? `With ${entrants} people: one round, at ${tables}.`
        : `With ${entrants} people: ${plan.rounds} rounds, starting at ${tables}.`}{' '}
      {plan.byes > 0 && (plan.byes === 1 ? 'One has a bye.' : `${plan.byes} have a bye.`)}{' '}
      {plan.meetTwice ? 'Some will meet twice.' : format === 'ROTATION' && 'Nobody meets anyone twice.'}
    </p>
  );
}
