import { fetchPublicKeys } from '@rollbook/client';
import { useEffect, useState, type ReactElement } from 'react';
import { spectator } from '../../api/client.js';
import { Die } from '../../ui/dice/die.js';
import { useTitle } from '../../ui/use-title.js';
import { rich, t } from '../../ui/words.js';
import { DropZone } from './drop-zone.js';
import './file-page.css';
import { FilePicker } from './file-picker.js';
import { openFile, type Opened } from './open-file.js';
import { Reviewed } from './reviewed.js';

interface Props {
  readonly file: File | null;
  /** The server's keys, if the page before this one had them. */
  readonly knownKeys: readonly string[] | null;
  readonly onFile: (file: File) => void;
}

function Invitation({
  opened,
  children,
}: {
  readonly opened: Opened | null;
  readonly children: ReactElement;
}): ReactElement {
  useTitle(t('Replay a record'));
  return (
    <section className="record-drop felt">
      <div className="dice" aria-hidden>
        {['1', '5', '5'].map((face, id) => (
          <Die key={id} game="farkle" die={{ id, face }} />
        ))}
      </div>
      <h1>{t('Replay a record')}</h1>
      <p>
        {t(
          'Drop a game’s file anywhere on this page. It is replayed, audited and analysed in your browser, and sent nowhere.',
        )}
      </p>
      {opened && 'unreadable' in opened && (
        <p className="card problem" role="alert">
          <bdi>{opened.fileName}</bdi>: {opened.unreadable}
        </p>
      )}
      {children}
    </section>
  );
}

/** Replays a file. The keys are asked for on arrival, so that opening a file tells the server nothing. */
export function FilePage({ file, knownKeys, onFile }: Props): ReactElement {
  const [keys, setKeys] = useState(knownKeys);
  const [{ opened, of, count }, setShown] = useState({
    opened: null as Opened | null,
    of: null as File | null,
    count: 0,
  });

  useEffect(() => {
    // Without them a file is still audited, and the audit says that its key was not compared.
    if (knownKeys === null) fetchPublicKeys(spectator).then(setKeys, () => {});
  }, [knownKeys]);

  useEffect(() => {
    let current = true;
    // Later news of the same file must leave the viewer at its step.
    if (file)
      void openFile(file, (opened) => {
        if (current) setShown((was) => ({ opened, of: file, count: was.count + Number(was.of !== file) }));
      });
    return () => {
      current = false;
    };
  }, [file]);

  if (file !== null && of !== file) {
    return (
      <>
        <p className="notice muted">
          <span>{rich('Opening {file}…', { file: <bdi>{file.name}</bdi> })}</span>
        </p>
        <DropZone onFile={onFile} />
      </>
    );
  }
  if (opened === null || 'unreadable' in opened) {
    return (
      <Invitation opened={opened}>
        <FilePicker label={t('Choose a file')} primary onFile={onFile} />
      </Invitation>
    );
  }
  return (
    <>
      <Reviewed key={count} review={opened.review} keys={keys} />
      <div className="actions other-file">
        <FilePicker label={t('Open another file')} onFile={onFile} />
      </div>
    </>
  );
}
