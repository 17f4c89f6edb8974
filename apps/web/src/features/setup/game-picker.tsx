import { DICE_GAMES, type GameKind } from '@rollbook/rules';
import type { ReactElement } from 'react';
import { t } from '../../ui/words.js';
import { GAME_KINDS, type Chooser } from './choices.js';
import { Emblem } from './emblem.js';
import '../../ui/styles/forms.css';

export function GamePicker({ choices, pickGame }: Chooser): ReactElement {
  return (
    <div className="game-picker" role="radiogroup" aria-label={t('Game')}>
      {GAME_KINDS.map((game: GameKind) => (
        <label key={game} className="tile">
          <input type="radio" name="game" checked={game === choices.game} onChange={() => pickGame(game)} />
          <Emblem game={game} />
          {t(DICE_GAMES[game].name)}
        </label>
      ))}
    </div>
  );
}
