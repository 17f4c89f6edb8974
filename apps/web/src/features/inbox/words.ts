import type { graphql } from '@rollbook/client';
import { nameText, t } from '../../api/words.js';
import { titleOf } from '../../ui/table/title.js';

/** As the inbox gives it, and as it is pushed. */
export interface Notice {
  readonly id: string;
  readonly kind: ReturnType<typeof graphql.scalar<'NoticeKind'>>;
  readonly at: string;
  readonly read: boolean;
  readonly gameId: string;
  readonly preset: string;
  readonly moveSeconds: number | null;
  readonly other: string | null;
  readonly won: boolean | null;
}

export const pathOf = ({ gameId }: Notice): string => `/games/${gameId}`;

export function wordsFor({ kind, preset, other, won }: Notice): string {
  const game = titleOf(preset);
  // The name is isolated, so that right-to-left text cannot turn the sentence round.
  const name = `\u2068${other === null ? t('Someone') : nameText(other)}\u2069`;
  switch (kind) {
    case 'CHALLENGE':
      return t('{name} challenges you to {game}.', { name, game });
    case 'REMATCH':
      return t('{name} challenges you to a rematch of {game}.', { name, game });
    case 'ACCEPTED':
      return t('{name} accepted your challenge to {game}.', { name, game });
    case 'JOINED':
      return t('{name} joined your game of {game}.', { name, game });
    case 'DECLINED':
      return t('{name} declined your challenge to {game}.', { name, game });
    case 'STARTED':
      return t('Your game of {game} has begun.', { game });
    case 'GAME_READY':
      return t('Your tournament game of {game} is ready.', { game });
    case 'TURN':
      return other === null
        ? t('Your turn in {game}.', { game })
        : t('Your turn against {name} in {game}.', { name, game });
    case 'CLOCK':
      return t('Your time is nearly up in {game}.', { game });
    case 'RESULT':
      if (won === null) return t('Your game of {game} ended with no result.', { game });
      if (other === null)
        return won
          ? t('You won your game of {game}.', { game })
          : t('You lost your game of {game}.', { game });
      return won
        ? t('You beat {name} at {game}.', { name, game })
        : t('{name} beat you at {game}.', { name, game });
    default:
      return t('There is news of your game of {game}.', { game });
  }
}
