import { graphql } from '@rollbook/client';
import { text } from '@rollbook/messages';
import { useId, useState, type ReactElement } from 'react';
import { client } from '../../api/client.js';
import { useAction } from '../../api/use-action.js';
import { useChanges } from '../../api/use-changes.js';
import { useRead } from '../../api/use-read.js';
import { Dialog } from '../../ui/dialog.js';
import { Problem } from '../../ui/problem.js';
import { ShareDialog } from '../../ui/share-dialog.js';
import { t } from '../../ui/words.js';
import { ReplaceCode } from './replace-code.js';
import { scorePath } from './scanned.js';

const SCORER_CODE = graphql(`
  query ScorerCode($id: ID!) {
    game(id: $id) {
      scorerCode
    }
  }
`);

const TITLE = text('Hand the sheet to another phone');

/** Shows a sheet's code to its host. */
export function HandOver({
  gameId: id,
  onClose,
}: {
  readonly gameId: string;
  readonly onClose: () => void;
}): ReactElement {
  const opening = useId();
  const { data, error, mutate } = useRead(['scorer code', id, opening], () =>
    client.request(SCORER_CODE, { id }),
  );
  useChanges(id, () => void mutate());
  const { run, problem } = useAction();
  const [asking, setAsking] = useState(false);
  const code = data?.game?.scorerCode;

  if (!code)
    return (
      <Dialog title={t(TITLE)} onClose={onClose}>
        {error ? (
          <Problem error={error} onRetry={mutate} />
        ) : (
          <p role="status">{t('Asking for the code…')}</p>
        )}
        <button className="button">{t('Close')}</button>
      </Dialog>
    );
  if (asking)
    return (
      <ReplaceCode
        title={t('Replace this code?')}
        code={code}
        onYes={(replace) => run(() => replace().finally(() => void mutate()))}
        onClose={() => setAsking(false)}
      />
    );
  const more = (
    <>
      <Problem error={problem} />
      <button type="button" className="button" onClick={() => setAsking(true)}>
        {t('Replace the code')}
      </button>
    </>
  );
  return (
    <ShareDialog title={t(TITLE)} path={scorePath(code)} more={more} onClose={onClose}>
      {t('Whoever scans this can keep the score, and so can you.')}
    </ShareDialog>
  );
}
