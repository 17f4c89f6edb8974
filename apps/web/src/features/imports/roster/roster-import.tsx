import { useMemo, type ReactElement } from 'react';
import { useAction } from '../../../api/use-action.js';
import { Problem } from '../../../ui/problem.js';
import { t } from '../../../ui/words.js';
import { headsNames } from '../headings.js';
import { columnsOf, type Sheet } from '../reader/sheet.js';
import { Source } from '../source.js';
import { useChoices } from '../use-choices.js';
import { entriesOf, namesToAdd, type Choice, type Entry } from './entries.js';
import { guessRoster, passedOver, type RosterLayout } from './guess.js';

interface Props {
  readonly members: readonly string[];
  readonly onAdd: (names: string[]) => Promise<unknown>;
}

/** Twice what a club can hold. */
const MAX_ROWS = 1000;

function Person({
  entry,
  onChange,
}: {
  readonly entry: Entry;
  readonly onChange: (choice: Choice) => void;
}): ReactElement {
  const { row, name, wanted, editable, note, problem } = entry;
  return (
    <th scope="row">
      <label className="check">
        <input
          type="checkbox"
          checked={wanted}
          onChange={({ target }) => onChange({ wanted: target.checked })}
        />
        <bdi>{name || t('Line {line}', { line: row.line })}</bdi>
      </label>
      {editable && (
        <input
          aria-label={t('Name for line {line}', { line: row.line })}
          aria-invalid={problem !== null}
          value={name}
          onChange={({ target }) => onChange({ name: target.value })}
        />
      )}
      {(problem ?? note) && <small className={problem ? 'problem' : 'muted'}>{problem ?? note}</small>}
    </th>
  );
}

function Preview({ sheet, members, onAdd }: Props & { readonly sheet: Sheet }): ReactElement {
  const { rows } = sheet;
  const guess = useMemo(() => guessRoster(rows), [rows]);
  const [{ people = {}, ...chosen }, choose] = useChoices<RosterLayout & { people: Record<string, Choice> }>(
    sheet,
  );
  const { run, busy, problem } = useAction();
  const layout = { ...guess, ...chosen };
  const entries = entriesOf(rows, layout, members, people);
  const names = namesToAdd(entries);
  const bad = entries.find((entry) => entry.problem !== null);
  const ready = names.length > 0 && !bad;
  const columns = columnsOf(rows).length > 1 ? columnsOf(rows) : [];
  const titleOf = (column: number): string =>
    rows[layout.heading]?.cells[column] || t('Column {number}', { number: column + 1 });
  const toggle = (column: number, on: boolean): void =>
    choose({
      people: {},
      columns: on ? [...layout.columns, column] : layout.columns.filter((each) => each !== column),
    });

  return (
    <>
      {columns.length > 0 && (
        <fieldset className="name-columns">
          <legend>{t('Names are in')}</legend>
          {columns.map((column) => (
            <label key={column} className="check">
              <input
                type="checkbox"
                checked={layout.columns.includes(column)}
                onChange={({ target }) => toggle(column, target.checked)}
              />
              <bdi>{titleOf(column)}</bdi>
            </label>
          ))}
        </fieldset>
      )}
      {layout.columns.length > 1 && (
        <select
          aria-label={t('How the columns are read')}
          value={String(layout.apart)}
          onChange={({ target }) => choose({ people: {}, apart: target.value === 'true' })}
        >
          <option value="false">{t('Join them, in the order ticked')}</option>
          <option value="true">{t('Each cell is a person')}</option>
        </select>
      )}
      <div className="cells" role="region" aria-label={t('The roster as read')} tabIndex={0}>
        <table>
          <tbody>
            {entries.map((entry) => (
              <tr key={entry.id}>
                <td className="muted">{entry.row.line}</td>
                <Person
                  entry={entry}
                  onChange={(choice) =>
                    choose({ people: { ...people, [entry.id]: { ...people[entry.id], ...choice } } })
                  }
                />
                {!layout.apart &&
                  columns.map((column) => (
                    <td key={column} className={layout.columns.includes(column) ? 'used' : 'muted'}>
                      {entry.row.cells[column]}
                    </td>
                  ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div role="status">
        <p>
          {t('To add: {added}. Left out: {left}.', {
            added: names.length,
            left: entries.length - names.length,
          })}
        </p>
        {entries.some(({ wanted, note }) => wanted && note) && (
          <p>{t('Some people share a name, or nearly. Check the notes in the table.')}</p>
        )}
        {passedOver(rows, layout).map((column) => (
          <p key={column}>
            {t('“{column}” is not read. Tick it above if it holds names.', { column: titleOf(column) })}
          </p>
        ))}
        {bad && (
          <p className="problem">{t('Mend or untick the name on line {line}.', { line: bad.row.line })}</p>
        )}
      </div>
      <button
        className="button primary"
        aria-disabled={busy || !ready}
        onClick={() => ready && run(() => onAdd(names))}
      >
        {t('{count, plural, one {Add member} other {Add {count} members}}', { count: names.length })}
      </button>
      <Problem error={problem} />
    </>
  );
}

const hasNames = ({ rows }: Sheet): boolean =>
  rows.length <= MAX_ROWS && rows.slice(0, 12).some(({ cells }) => cells.some(headsNames));

export function RosterImport({ members, onAdd }: Props): ReactElement {
  return (
    <Source label={t('Add members')} placeholder={t('A name a line, or spreadsheet cells')} suits={hasNames}>
      {(sheet, clear) =>
        sheet.rows.length > MAX_ROWS ? (
          <Problem
            error={t('A roster can have {most, number} rows, and this has {count, number}.', {
              most: MAX_ROWS,
              count: sheet.rows.length,
            })}
          />
        ) : (
          <Preview sheet={sheet} members={members} onAdd={(names) => onAdd(names).then(clear)} />
        )
      }
    </Source>
  );
}
