import type { ReactElement } from 'react';
import type { Me } from '../../api/token.js';
import { nameText, rich } from '../../ui/words.js';

/** For each question about taking another player. */
export function WayBack({ me }: { readonly me: Me }): ReactElement {
  return rich('This browser plays as {name} now. You can switch back on your own page.', {
    name: <bdi>{nameText(me.name)}</bdi>,
  });
}
