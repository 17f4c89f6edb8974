import type { graphql } from '@rollbook/client';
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
  const name = `\u2068${other ?? 'Someone'}\u2069`;
  switch (kind) {
    case 'CHALLENGE':
      return `${name} challenges you to ${game}.`;
    case 'REMATCH':
      return `${name} challenges you to a rematch of ${game}.`;
    case 'ACCEPTED':
      return `${name} accepted your challenge to ${game}.`;
    case 'JOINED':
      return `${name} joined your game of ${game}.`;
    case 'DECLINED':
      return `${name} declined your challenge to ${game}.`;
    case 'STARTED':
      return `Your game of ${game} has begun.`;
    case 'GAME_READY':
      return `Your tournament game of ${game} is ready.`;
    case 'TURN':
      return other === null ? `Your turn in ${game}.` : `Your turn against ${name} in ${game}.`;
    case 'CLOCK':
      return `Your time is nearly up in ${game}.`;
    case 'RESULT':
      if (won === null) return `Your game of ${game} ended with no result.`;
      if (other === null) return won ? `You won your game of ${game}.` : `You lost your game of ${game}.`;
      return won ? `You beat ${name} at ${game}.` : `${name} beat you at ${game}.`;
    default:
      return `There is news of your game of ${game}.`;
  }
}
