import type { ReactElement } from 'react';
import { messageOf } from '../../api/client.js';
import { useChanges } from '../../api/use-changes.js';
import { useMe } from '../../api/use-me.js';
import { useRead } from '../../api/use-read.js';
import { Notice } from '../../ui/notice.js';
import { t } from '../../ui/words.js';
import type { Tournament } from './documents.js';
import { readTournament } from './read-tournament.js';

export interface Loaded {
  readonly tournament: Tournament;
  /** The server cannot be reached, so it may have changed. */
  readonly stale: boolean;
  readonly reload: () => Promise<unknown>;
}

/** Reads a tournament, and again whenever it changes. */
export function WithTournament({
  id,
  children,
}: {
  readonly id: string;
  readonly children: (loaded: Loaded) => ReactElement;
}): ReactElement {
  const me = useMe();
  const { data, error, mutate } = useRead(['tournament', id, me?.id], () => readTournament(id, me?.id), {
    keepPreviousData: true,
  });
  const connected = useChanges(id, () => void mutate());
  if (!data && error)
    return (
      <Notice title={t('The tournament could not be loaded')} onRetry={() => void mutate()}>
        {messageOf(error)}
      </Notice>
    );
  if (!data) return <p className="notice muted">{t('Loading the tournament…')}</p>;
  if (!data.tournament)
    return <Notice title={t('No such tournament')}>{t('Check that the link is whole.')}</Notice>;
  return children({ tournament: data.tournament, stale: !connected, reload: () => mutate() });
}
