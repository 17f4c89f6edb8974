import type { ReactElement } from 'react';

const LIST = new Intl.ListFormat('en-GB');

/** People's names, as in "Ann, Ben and Cy". */
export function Names({ players }: { readonly players: readonly { name: string }[] }): ReactElement {
  return (
    <>
      {LIST.formatToParts(players.map(({ name }) => name)).map(({ type, value }, index) =>
        type === 'element' ? <bdi key={index}>{value}</bdi> : value,
      )}
    </>
  );
}
