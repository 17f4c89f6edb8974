import type { ReactElement } from 'react';
import { filled, type Row } from '../reader/sheet.js';
import { columnsAs, guessResults, shapeOf, type ResultsLayout, type Role, type Shape } from './guess.js';

interface Props {
  readonly rows: readonly Row[];
  readonly layout: ResultsLayout;
  readonly onChange: (layout: ResultsLayout) => void;
}

const ROLES: Readonly<Record<Role, string>> = {
  date: 'Date',
  time: 'Time',
  game: 'Game',
  scores: 'Their totals',
  player: 'Player',
  total: 'Total',
  won: 'Winner',
  guest: 'Is a guest',
  unused: 'Not used',
};
const ROWS_SHOWN = 6;

/** The first rows, under what each column is taken to hold. */
export function Columns({ rows, layout: { heading, roles }, onChange }: Props): ReactElement {
  const first = Math.max(heading, 0);
  const unused = columnsAs(roles, 'unused').map(
    (column) => rows[heading]?.cells[column] || `Column ${column + 1}`,
  );
  return (
    <>
      <label className="field">
        Each row is
        <select
          value={shapeOf(roles)}
          onChange={({ target }) => onChange(guessResults(rows, target.value as Shape, heading))}
        >
          <option value="game">A game</option>
          <option value="player">One player in a game</option>
        </select>
      </label>
      <label className="field">
        Headings
        <select
          value={heading}
          onChange={({ target }) => onChange(guessResults(rows, undefined, Number(target.value)))}
        >
          <option value={-1}>None</option>
          {rows.slice(0, 12).map((row, index) => (
            <option
              key={index}
              value={index}
            >{`Line ${row.line}: ${filled(row).join(', ').slice(0, 40)}`}</option>
          ))}
        </select>
      </label>
      <div className="cells" role="region" aria-label="The first rows" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">Line</th>
              {roles.map((role, column) => (
                <td key={column}>
                  <select
                    aria-label={`Column ${column + 1} holds`}
                    value={role}
                    onChange={({ target }) =>
                      onChange({ heading, roles: roles.with(column, target.value as Role) })
                    }
                  >
                    {Object.entries(ROLES).map(([value, words]) => (
                      <option key={value} value={value}>
                        {words}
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
      {unused.length > 0 && <p className="muted saved">{`Columns not used: ${unused.join(', ')}.`}</p>}
    </>
  );
}
