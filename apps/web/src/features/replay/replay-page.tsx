import { useEffect, useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { examiner } from './examiner/examiner.js';
import { FilePage } from './file-page.js';
import { ServedPage } from './served-page.js';

/** Both replay routes, so that a file dropped on a game's replay outlives the move to `/replay`. */
export function ReplayPage({ id }: { readonly id?: string | undefined }): ReactElement {
  const [, navigate] = useLocation();
  const [file, setFile] = useState<File | null>(null);
  const [keys, setKeys] = useState<readonly string[] | null>(null);
  // A game's replay takes the place of any file.
  const [shownId, setShownId] = useState(id);
  if (id !== shownId) {
    setShownId(id);
    if (id !== undefined) setFile(null);
  }
  // On arrival, so that opening a file fetches no script.
  useEffect(() => {
    examiner.start();
    return examiner.stop;
  }, []);
  if (id === undefined) return <FilePage file={file} knownKeys={keys} onFile={setFile} />;

  function open(dropped: File, known: readonly string[] | null): void {
    setFile(dropped);
    setKeys(known);
    navigate('/replay');
  }
  return <ServedPage key={id} id={id} onFile={open} />;
}
