import { diceOf, facesOf, SUN, type Rules } from '@rollbook/rules';
import type { ReactElement } from 'react';
import { Die } from '../../ui/dice/die.js';
import { t } from '../../ui/words.js';
import type { Entry } from './use-entry.js';

interface Props {
  readonly rules: Rules;
  readonly entry: Entry;
}

/** The throw so far. Tapping a die clears it. */
export function Slots({ rules, entry: { slots, erase } }: Props): ReactElement {
  const dice = diceOf(rules);
  return (
    <>
      {slots.map(({ id, face }) =>
        face === null ? (
          <span key={id} className="unthrown" data-black={dice[id]!.includes(SUN) || undefined} />
        ) : (
          <button
            key={id}
            className="die-button"
            aria-label={t('Clear the {face}', { face: facesOf([{ id, face }]) })}
            onClick={() => erase(id)}
          >
            <Die game={rules.game} die={{ id, face }} />
          </button>
        ),
      )}
    </>
  );
}

interface KeypadProps extends Props {
  readonly onFace: (face: string) => void;
}

/** A key for each face, drawn as the die that it will fill. */
export function Keypad({ rules, entry, onFace }: KeypadProps): ReactElement {
  const dice = diceOf(rules);
  return (
    <div className="keypad" role="group" aria-label={t('Faces')}>
      {entry.keys.map(({ face, id }) => (
        <button
          key={face}
          className="die-button"
          data-idle={id === undefined || undefined}
          onClick={() => onFace(face)}
        >
          <Die game={rules.game} die={{ id: id ?? dice.findIndex((faces) => faces.includes(face)), face }} />
        </button>
      ))}
    </div>
  );
}
