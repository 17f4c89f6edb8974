import { useEffect, useState, type ReactElement } from 'react';
import { t } from '../../ui/words.js';
import './file-page.css';

/** While it is on the page, a file may be dropped anywhere. */
export function DropZone({ onFile }: { readonly onFile: (file: File) => void }): ReactElement | null {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return; // not shown
      event.preventDefault();
      setDragging(event.type === 'dragover');
      const [file] = event.dataTransfer.files;
      if (event.type === 'drop' && file) onFile(file);
    }
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, [onFile]);

  return dragging ? <div className="drop-veil">{t('Drop the record to replay it')}</div> : null;
}
