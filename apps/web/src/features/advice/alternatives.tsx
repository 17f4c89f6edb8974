import type { Measure } from '@rollbook/strategy';
import type { ReactElement } from 'react';
import { t } from '../../ui/words.js';
import './alternatives.css';
import { amountOf, MEASURE_NAMES } from './values.js';

/** Goes beside every figure that is not exact. */
export function Estimate({ exact }: { readonly exact: boolean }): ReactElement | null {
  return exact ? null : (
    <span
      className="badge"
      title={t(
        'These rules are not solved for this many seats or for totals this low, so the figures are estimates.',
      )}
    >
      {t('Estimate')}
    </span>
  );
}

interface Props {
  /** The best first. */
  readonly moves: readonly { readonly text: string; readonly value: number }[];
  readonly measure: Measure;
  /** A place in `moves`. */
  readonly played?: number;
  /** Already translated. */
  readonly playedAs?: string | undefined;
}

export function Alternatives({ moves, measure, played, playedAs = t('played') }: Props): ReactElement {
  return (
    <table className="alternatives">
      <thead className="muted">
        <tr>
          <th>{t('Move')}</th>
          <th>{t(MEASURE_NAMES[measure])}</th>
        </tr>
      </thead>
      <tbody>
        {moves.map(({ text, value }, place) => (
          <tr key={place} data-played={place === played || undefined}>
            <th scope="row">
              {text} {value === moves[0]!.value && <small className="best">{t('best')}</small>}{' '}
              {place === played && <small>{playedAs}</small>}
            </th>
            <td>{amountOf(value, measure)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
