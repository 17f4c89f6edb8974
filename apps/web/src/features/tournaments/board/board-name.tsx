import type { ReactElement } from 'react';
import { nameText } from '../../../ui/words.js';

const FITS = 14;

/** A long name is set smaller before it is cut short, since its end may be what tells two people apart. */
export function BoardName({ name }: { readonly name: string }): ReactElement {
  return (
    <bdi style={{ fontSize: `${Math.min(1, Math.max(0.72, FITS / name.length))}em` }}>{nameText(name)}</bdi>
  );
}
