import { graphql } from '@rollbook/client';
import { useState, type ReactElement } from 'react';
import { client } from '../../api/client.js';
import { Confirm } from '../../ui/confirm.js';
import { t } from '../../ui/words.js';

const REPLACE = graphql(`
  mutation ReplaceScorerCode($code: String!) {
    replaceScorerCode(code: $code)
  }
`);

interface Props {
  readonly title: string;
  readonly code: string;
  /** Is given the work, so that its problem outlasts this question. */
  readonly onYes: (replace: () => Promise<unknown>) => void;
  readonly onClose: () => void;
}

export function ReplaceCode({ title, code, onYes, onClose }: Props): ReactElement {
  // If the code is replaced from elsewhere while this asks, the new one is left alone.
  const [asked] = useState(code);
  return (
    <Confirm
      title={title}
      yes={t('Replace it')}
      onYes={() => onYes(() => client.request(REPLACE, { code: asked }))}
      onClose={onClose}
    >
      {t(
        'Whoever used the old code can no longer keep the score, until they scan the new one. No score is lost.',
      )}
    </Confirm>
  );
}
