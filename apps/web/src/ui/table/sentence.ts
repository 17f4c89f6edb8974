import { narrate } from '@rollbook/game';
import type { Frame } from '@rollbook/record';
import { t } from '../words.js';

/** What happened in a frame, with the seats named as the page names them. */
export const sentenceOf = ({ event, game }: Frame, labels: readonly string[]): string =>
  t(narrate(event, game, labels));
