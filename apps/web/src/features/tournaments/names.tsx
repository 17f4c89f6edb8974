import type { ReactElement } from 'react';
import { currentSpeaker } from '../../api/words.js';
import { nameText } from '../../ui/words.js';

/** People's names, as in "Ann, Ben and Cy". */
export function Names({ players }: { readonly players: readonly { name: string }[] }): ReactElement {
  const { locale } = currentSpeaker();
  // Our English has no comma before "and".
  const format = new Intl.ListFormat(locale.startsWith('en') ? 'en-GB' : locale);
  return (
    <>
      {format
        .formatToParts(players.map(({ name }) => nameText(name)))
        .map(({ type, value }, index) => (type === 'element' ? <bdi key={index}>{value}</bdi> : value))}
    </>
  );
}
