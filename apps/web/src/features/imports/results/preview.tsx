import { useMemo, type ComponentProps, type ReactElement } from 'react';
import { dateFormat, t } from '../../../ui/words.js';
import type { Sheet } from '../reader/sheet.js';
import { useChoices } from '../use-choices.js';
import { Columns } from './columns.js';
import { readGames, type Answers } from './games.js';
import { columnsAs, guessResults, type ResultsLayout } from './guess.js';
import { Plan } from './plan.js';
import type { Remark } from './remarks.js';

type Props = Omit<ComponentProps<typeof Plan>, 'games'> & { readonly sheet: Sheet };

const REMARKS_SHOWN = 5;

function Remarks({ remarks }: { readonly remarks: readonly Remark[] }): ReactElement {
  const rest = remarks.slice(REMARKS_SHOWN);
  return (
    <div className="saved">
      {remarks.slice(0, REMARKS_SHOWN).map(({ text }) => (
        <p key={text}>{text}</p>
      ))}
      {rest.length > 0 && (
        <details>
          <summary>{t('More lines: {count, number}', { count: rest.length })}</summary>
          <textarea
            aria-label={t('More lines')}
            readOnly
            rows={6}
            value={rest.map(({ text }) => text).join('\n')}
          />
        </details>
      )}
    </div>
  );
}

export function hasTotals({ roles }: ResultsLayout): boolean {
  const [players, totals] = [columnsAs(roles, 'player').length, columnsAs(roles, 'total').length];
  return totals === 0 ? roles.includes('scores') : players > 0;
}

export function Preview({ sheet, ...plan }: Props): ReactElement {
  const { rows } = sheet;
  const guess = useMemo(() => guessResults(rows), [rows]);
  const [{ layout = guess, order, day }, choose] = useChoices<Answers & { layout: ResultsLayout }>(sheet);
  const dated = layout.roles.includes('date');
  const reading = useMemo(
    () => (hasTotals(layout) && (dated || day) ? readGames(rows, layout, { order, day }) : null),
    [rows, layout, dated, order, day],
  );
  const { games = [], faults = [], notes = [], doubt = null } = reading ?? {};
  return (
    <>
      <Columns rows={rows} layout={layout} onChange={(changed) => choose({ layout: changed })} />
      {!hasTotals(layout) && (
        <p className="problem" role="alert">
          {rows.length > 1
            ? t('Say which columns hold the players and their totals.')
            : t('There is only one row. Give a row of headings, and the games under it.')}
        </p>
      )}
      {hasTotals(layout) && !dated && (
        <label className="field">
          {t('No column holds a date. When were these games played?')}
          <input type="date" value={day ?? ''} onChange={({ target }) => choose({ day: target.value })} />
        </label>
      )}
      {notes.length > 0 && <Remarks remarks={notes} />}
      {faults.length > 0 && (
        <div className="problem" role="alert">
          <p>{t('Nothing can be imported until these lines are mended.')}</p>
          <Remarks remarks={faults} />
        </div>
      )}
      {doubt && (
        <fieldset className="name-columns">
          <legend>{t('Which day is {cell}?', { cell: doubt.cell })}</legend>
          {(['dayFirst', 'monthFirst'] as const).map((each) => (
            <label key={each} className="check">
              <input
                type="radio"
                name="order"
                checked={order === each}
                onChange={() => choose({ order: each })}
              />
              {dateFormat({ dateStyle: 'long', timeZone: 'UTC' }).format(new Date(doubt[each]!))}
            </label>
          ))}
        </fieldset>
      )}
      {reading && faults.length === 0 && games.length === 0 && (
        <p role="status">{t('No row holds a game.')}</p>
      )}
      {faults.length === 0 && games.length > 0 && (!doubt || order) && <Plan {...plan} games={games} />}
    </>
  );
}
