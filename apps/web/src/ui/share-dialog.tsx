import { useState, type ReactElement, type ReactNode } from 'react';
import { useLinkTo } from '../api/links.js';
import { copyText } from './copy.js';
import { Dialog } from './dialog.js';
import { QrCode } from './qr-code.js';
import { t } from './words.js';

interface Props {
  readonly title: string;
  readonly path: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
  /** Goes under the link. */
  readonly more?: ReactNode;
}

/** A link to scan or to copy. */
export function ShareDialog({ title, path, onClose, children, more }: Props): ReactElement {
  const link = useLinkTo()(path);
  const [copied, setCopied] = useState(false);
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <QrCode link={link} />
      <input aria-label={t('Link')} readOnly value={link} onFocus={({ target }) => target.select()} />
      {more}
      <div className="actions">
        <button
          type="button"
          className="button"
          aria-live="polite"
          onClick={() => void copyText(link).then(setCopied)}
        >
          {copied ? t('Link copied') : t('Copy link')}
        </button>
        <button className="button primary">{t('Done')}</button>
      </div>
    </Dialog>
  );
}
