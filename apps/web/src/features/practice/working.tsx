import type { ReactElement } from 'react';

/** What the page is waiting for, and how far it has got if that is known. */
export const Working = ({ on, done }: { readonly on: string; readonly done?: number }): ReactElement => (
  <label className="working panel card muted">
    {on}
    <progress value={done} />
  </label>
);
