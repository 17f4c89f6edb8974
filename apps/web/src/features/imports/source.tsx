import { text, WordedError, type Message } from '@rollbook/messages';
import { useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import { messageOf } from '../../api/client.js';
import { useAction } from '../../api/use-action.js';
import { lazyWorker } from '../../api/worker.js';
import { Problem } from '../../ui/problem.js';
import { t } from '../../ui/words.js';
import './imports.css';
import type { Reader } from './reader/reader.worker.js';
import workerUrl from './reader/reader.worker.ts?worker&url';
import type { Sheet } from './reader/sheet.js';
import { readText } from './reader/text.js';

interface Props {
  readonly label: string;
  readonly placeholder: string;
  /** Whether a sheet of a workbook looks like the one that is wanted. */
  readonly suits: (sheet: Sheet) => boolean;
  readonly children: (sheet: Sheet, clear: () => void) => ReactElement;
}

interface Upload {
  readonly name: string;
  readonly sheets: readonly Sheet[];
  readonly chosen: number;
}

const reader = lazyWorker<Reader>(workerUrl, text('The spreadsheet reader'));

function pasted(cells: string): { sheet?: Sheet; fault?: string } {
  try {
    return { sheet: readText(cells) };
  } catch (error) {
    return { fault: messageOf(error) };
  }
}

/** A box to paste into and a file to choose. Whichever was used last gives the sheet. */
export function Source({ label, placeholder, suits, children }: Props): ReactElement {
  const [draft, setDraft] = useState('');
  const [upload, setUpload] = useState<Upload | null>(null);
  const { run, busy, problem } = useAction(draft);
  const settled = useDeferredValue(draft);
  const paste = useMemo(() => pasted(settled), [settled]);
  const sheet = upload ? upload.sheets[upload.chosen] : paste.sheet;

  function type(typed: string): void {
    setDraft(typed);
    setUpload(null);
  }

  async function open(file: File): Promise<void> {
    setUpload(null);
    const sheets = await reader.ask<Sheet[] | Message>((api) => api.readFile(file)).finally(reader.stop);
    if (!Array.isArray(sheets)) throw new WordedError(sheets);
    setDraft('');
    setUpload({ name: file.name, sheets, chosen: Math.max(0, sheets.findIndex(suits)) });
  }

  return (
    <>
      <label className="field">
        {label}
        <textarea
          rows={4}
          wrap="off"
          placeholder={placeholder}
          value={draft}
          onChange={({ target }) => type(target.value)}
        />
      </label>
      <div className="spread">
        <label className="button file-button">
          {t('Choose a file')}
          <input
            type="file"
            disabled={busy}
            onChange={({ target }) => {
              const file = target.files?.[0];
              if (file) run(() => open(file));
              // So that the same file can be chosen again once it is mended.
              target.value = '';
            }}
          />
        </label>
        <bdi className="muted saved">{busy ? t('Reading…') : (upload?.name ?? t('CSV, TSV or .xlsx'))}</bdi>
      </div>
      {upload && upload.sheets.length > 1 && (
        <label className="field">
          {t('Sheet')}
          <select
            value={upload.chosen}
            onChange={({ target }) => setUpload({ ...upload, chosen: Number(target.value) })}
          >
            {upload.sheets.map(({ name }, index) => (
              <option key={index} value={index}>
                {name}
              </option>
            ))}
          </select>
          <small>
            {t('This workbook has {count} sheets. Only this one is read.', { count: upload.sheets.length })}
          </small>
        </label>
      )}
      <Problem error={problem ?? paste.fault} />
      {sheet && sheet.rows.length > 0 && children(sheet, () => type(''))}
    </>
  );
}
