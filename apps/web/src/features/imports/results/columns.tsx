import { text } from '@rollbook/messages';
import type { ReactElement } from 'react';
import { t } from '../../../ui/words.js';
import { filled, type Row } from '../reader/sheet.js';
import { columnsAs, guessResults, shapeOf, type ResultsLayout, type Role, type Shape } from './guess.js';

interface Props {
  readonly rows: readonly Row[];
  readonly layout: ResultsLayout;
  readonly onChange: (layout: ResultsLayout) => void;
}

const ROLES: Readonly<Record<Role, string>> = {
  date: text('Date'),
  time: text('Time'),
  game: text('Game'),
  scores: text('Their totals'),
  player: text('Player'),
  total: text('Total'),
  won: text('Winner'),
  guest: text('Is a guest'),
  unused: text('Not used'),
};
const ROWS_SHOWN = 6;

/** The first rows, under what each column is taken to hold. */
export function Columns({ rows, layout: { heading, roles }, onChange }: Props): ReactElement {
  const first = Math.max(heading, 0);
  const unused = columnsAs(roles, 'unused').map(
    (column) => rows[heading]?.cells[column] || t('Column {number}', { number: column + 1 }),
  );
  return (
    <>
      <label className="field">
        {t('Each row is')}
        <select
          value={shapeOf(roles)}
          onChange={({ target }) => onChange(guessResults(rows, target.value as Shape, heading))}
        >
          <option value="game">{t('A game')}</option>
          <option value="player">{t('One player in a game')}</option>
        </select>
      </label>
      <label className="field">
        {t('Headings')}
        <select
          value={heading}
          onChange={({ target }) => onChange(guessResults(rows, undefined, Number(target.value)))}
        >
          <option value={-1}>{t('None')}</option>
          {rows.slice(0, 12).map((row, index) => (
            <option key={index} value={index}>
              {t('Line {line}: {cells}', { line: row.line, cells: filled(row).join(', ').slice(0, 40) })}
            </option>
          ))}
        </select>
      </label>
      <div className="cells" role="region" aria-label={t('The first rows')} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t('Line')}</th>
              {roles.map((role, column) => (
                <td key={column}>
                  <select
                    aria-label={t('Column {number} holds', { number: column + 1 })}
                    value={role}
                    onChange={({ target }) =>
                      onChange({ heading, roles: roles.with(column, target.value as Role) })
                    }
                  >
                    {Object.entries(ROLES).map(([value, words]) => (
                      <option key={value} value={value}>
                        {t(words)}
                      </option>
                    ))}
                  </select>
                </td>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(first, first + ROWS_SHOWN).map(({ line, cells }) => (
              <tr key={line}>
                <td className="muted">{line}</td>
                {cells.map((cell, column) => (
                  <td key={column} className={roles[column] === 'unused' ? 'muted' : 'used'}>
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {unused.length > 0 && (
        <p className="muted saved">{t('Columns not used: {columns}.', { columns: unused.join(', ') })}</p>
      )}
    </>
  );
}
