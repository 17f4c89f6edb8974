import { text } from '@rollbook/messages';
import { useRef, useState, type ReactElement } from 'react';
import { useLinkTo } from '../../api/links.js';
import { copyText } from '../../ui/copy.js';
import { QrCode } from '../../ui/qr-code.js';
import { t } from '../../ui/words.js';

/** The link that seats a friend. */
export function Invite(): ReactElement {
  const link = useLinkTo()(location.pathname);
  const field = useRef<HTMLInputElement>(null);
  const [note, setNote] = useState<string>(text('The game starts when every seat is filled.'));

  async function copy(): Promise<void> {
    field.current?.select();
    const copied = await copyText(link);
    setNote(
      copied
        ? text('Copied. Send it to a friend.')
        : text('The link is selected: copy it, and send it to a friend.'),
    );
  }

  return (
    <div className="invite">
      <input
        ref={field}
        aria-label={t('Invite link')}
        readOnly
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <button className="button primary" onClick={() => void copy()}>
        {t('Copy link')}
      </button>
      <p aria-live="polite">{t(note)}</p>
      <QrCode link={link} />
    </div>
  );
}
