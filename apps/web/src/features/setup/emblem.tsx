import type { GameKind } from '@rollbook/rules';
import type { ReactElement } from 'react';
import { Die } from '../../ui/dice/die.js';
import '../../ui/styles/forms.css';

const EMBLEMS = { farkle: { id: 0, face: '5' }, wimpout: { id: 4, face: 'SUN' } };

export function Emblem({ game }: { readonly game: GameKind }): ReactElement {
  return (
    <span className="emblem" aria-hidden>
      <Die game={game} die={EMBLEMS[game]} />
    </span>
  );
}
