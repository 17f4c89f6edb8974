import { useState, type ReactElement } from 'react';
import { storage } from '../../../api/storage.js';
import { t } from '../../../ui/words.js';

const KEY = 'rollbook.muted';

export const isMuted = (): boolean => storage.getItem(KEY) !== null;

/** The one switch for sound and vibration. */
export function Mute(): ReactElement {
  const [muted, setMuted] = useState(isMuted);
  function toggle(): void {
    if (muted) storage.removeItem(KEY);
    else storage.setItem(KEY, 'yes');
    setMuted(!muted);
  }
  return (
    <button className="mute" aria-label={t('Mute')} title={t('Mute')} aria-pressed={muted} onClick={toggle}>
      <svg viewBox="0 0 24 24" aria-hidden>
        <path d="M3 9v6h4l5 4V5L7 9z" fill="currentColor" />
        <path d={muted ? 'm16 9 6 6m0-6-6 6' : 'M15.5 9a4.5 4.5 0 0 1 0 6m3-9a9 9 0 0 1 0 12'} />
      </svg>
    </button>
  );
}
