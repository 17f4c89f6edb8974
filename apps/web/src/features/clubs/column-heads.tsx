import type { ReactElement } from 'react';

export function ColumnHeads({ words }: { readonly words: readonly string[] }): ReactElement {
  return (
    <thead>
      <tr>
        {words.map((word) => (
          <th key={word} scope="col">
            {word}
          </th>
        ))}
      </tr>
    </thead>
  );
}
