import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Dialog } from './dialog.js';
import { t } from './words.js';

interface Props {
  readonly title: string;
  readonly yes: string;
  readonly no?: string;
  /** Ignore the second half of a double click that opened this dialog. */
  readonly resting?: boolean;
  readonly onYes: () => void;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Asks before something that cannot be undone. The safe answer has the focus. */
export function Confirm({
  title,
  yes,
  no = t('Go back'),
  resting,
  onYes,
  onClose,
  children,
}: Props): ReactElement {
  const answer = (action?: () => void): ComponentProps<'button'> => ({
    'aria-disabled': resting,
    onClick: (event) => (resting ? event.preventDefault() : action?.()),
  });
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div className="actions">
        <button className="button" {...answer()}>
          {no}
        </button>
        <button className="button primary" {...answer(onYes)}>
          {yes}
        </button>
      </div>
    </Dialog>
  );
}
