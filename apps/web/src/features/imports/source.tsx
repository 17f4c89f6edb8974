import { useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import { messageOf } from '../../api/client.js';
import { useAction } from '../../api/use-action.js';
import { lazyWorker } from '../../api/worker.js';
import { Problem } from '../../ui/problem.js';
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

const reader = lazyWorker<Reader>(workerUrl, 'The spreadsheet reader');

function pasted(text: string): { sheet?: Sheet; fault?: string } {
  try {
    return { sheet: readText(text) };
  } catch (error) {
    return { fault: messageOf(error) };
  }
}

/** A box to paste into and a file to choose. Whichever was used last gives the sheet. */
export function Source({ label, placeholder, suits, children }: Props): ReactElement {
  const [text, setText] = useState('');
  const [upload, setUpload] = useState<Upload | null>(null);
  const { run, busy, problem } = useAction(text);
  const settled = useDeferredValue(text);
  const paste = useMemo(() => pasted(settled), [settled]);
  const sheet = upload ? upload.sheets[upload.chosen] : paste.sheet;

  function type(typed: string): void {
    setText(typed);
    setUpload(null);
  }

  async function open(file: File): Promise<void> {
    setUpload(null);
    const sheets = await reader.ask((api) => api.readFile(file)).finally(reader.stop);
    setText('');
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
          value={text}
          onChange={({ target }) => type(target.value)}
        />
      </label>
      <div className="spread">
        <label className="button file-button">
          Choose a file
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
        <bdi className="muted saved">{busy ? 'Reading…' : (upload?.name ?? 'CSV, TSV or .xlsx')}</bdi>
      </div>
      {upload && upload.sheets.length > 1 && (
        <label className="field">
          Sheet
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
          <small>This workbook has {upload.sheets.length} sheets. Only this one is read.</small>
        </label>
      )}
      <Problem error={problem ?? paste.fault} />
      {sheet && sheet.rows.length > 0 && children(sheet, () => type(''))}
    </>
  );
}
