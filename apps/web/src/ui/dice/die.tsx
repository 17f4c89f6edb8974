import { DICE_GAMES, facesOf, SUN, type Die as LyingDie, type GameKind } from '@rollbook/rules';
import type { ReactElement } from 'react';
import { t } from '../words.js';
import './dice.css';
import { FarkleFace } from './farkle-face.js';
import { WimpoutFace } from './wimpout-face.js';

/** A new game adds its art here. */
const FACES: Readonly<Record<GameKind, typeof FarkleFace>> = { farkle: FarkleFace, wimpout: WimpoutFace };

export type DieLook = 'thrown' | 'kept' | 'spent';

interface Props {
  readonly game: GameKind;
  readonly die: LyingDie;
  readonly look?: DieLook;
}

export function Die({ game, die, look }: Props): ReactElement {
  const Face = FACES[game];
  const black = DICE_GAMES[game].dice[die.id]?.includes(SUN) === true;
  return (
    <svg
      className="die"
      viewBox="0 0 100 106"
      role="img"
      aria-label={t(facesOf([die]))}
      data-id={die.id}
      data-look={look}
      data-black={black || undefined}
    >
      <rect y="6" width="100" height="100" rx="19" fill={black ? '#060508' : '#b9ab89'} />
      <rect width="100" height="100" rx="19" fill={black ? 'url(#die-black)' : 'url(#die-ivory)'} />
      <rect
        x="1.5"
        y="1.5"
        width="97"
        height="97"
        rx="17.5"
        fill="none"
        stroke="#fff"
        strokeOpacity={black ? 0.25 : 0.7}
        strokeWidth="2"
      />
      <Face face={die.face} />
    </svg>
  );
}
