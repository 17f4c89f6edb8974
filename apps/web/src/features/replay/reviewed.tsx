import type { ComponentProps, ReactElement } from 'react';
import { rich, t } from '../../ui/words.js';
import { AuditPanel } from './audit-panel.js';
import { Viewer } from './viewer.js';

/** The viewer, or the audit alone if not even the first event can be shown. */
export function Reviewed(props: ComponentProps<typeof Viewer>): ReactElement {
  if (props.review.frames.length > 0) return <Viewer {...props} />;
  const { fileName } = props.review;
  return (
    <div className="unplayable">
      <h1 className="problem">
        {fileName === null
          ? t('No event of this record can be shown')
          : rich('No event of {file} can be shown', { file: <bdi>{fileName}</bdi> })}
      </h1>
      <AuditPanel review={props.review} keys={props.keys} />
    </div>
  );
}
