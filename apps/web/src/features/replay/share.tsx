import { writeRecord, type GameRecord } from '@rollbook/record';
import { useState, type ReactElement } from 'react';
import { useLinkTo } from '../../api/links.js';
import { copyText } from '../../ui/copy.js';
import { download } from '../../ui/download.js';
import { t } from '../../ui/words.js';

interface Props {
  readonly record: GameRecord;
  readonly version: number;
}

export function Share({ record, version }: Props): ReactElement {
  const [offered, setOffered] = useState<{ link: string; copied: boolean } | null>(null);
  const link = useLinkTo()(`${location.pathname}${version > 1 ? `?v=${version}` : ''}`);
  const copied = offered?.link === link ? offered.copied : null;

  const copy = async (): Promise<void> => setOffered({ link, copied: await copyText(link) });

  return (
    <>
      <button className="button" aria-live="polite" onClick={() => void copy()}>
        {copied ? t('Link copied') : t('Copy link')}
      </button>
      <button
        className="button"
        onClick={() => download(`rollbook-${record.gameId}.json`, writeRecord(record), 'application/json')}
      >
        {t('Download')}
      </button>
      {copied === false && (
        <input
          type="text"
          aria-label={t('Link to this step')}
          readOnly
          autoFocus
          value={link}
          onFocus={(event) => event.target.select()}
        />
      )}
    </>
  );
}
