import { acceptLoss, fetchPublicKeys, GameMemory, WENT_BACK_NOTICE } from '@rollbook/client';
import { replay, type GameRecord } from '@rollbook/record';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { client, messageOf } from '../../api/client.js';
import { findRecord } from '../../api/records.js';
import { storage } from '../../api/storage.js';
import { useMe } from '../../api/use-me.js';
import { Notice } from '../../ui/notice.js';
import { t } from '../../ui/words.js';
import { Aftermath, useSequel } from '../aftermath/index.js';
import { DropZone } from './drop-zone.js';
import { memoryOf, review, type Review } from './review.js';
import { Reviewed } from './reviewed.js';

interface Loaded {
  readonly served: GameRecord;
  readonly review: Review;
  /** Null if the game came from this device. */
  readonly keys: string[] | null;
}

type Loading =
  | { readonly state: 'LOADING' | 'MISSING' }
  | { readonly state: 'FAILED'; readonly problem: string }
  | ({ readonly state: 'READY' } & Loaded);

async function load(gameId: string, show: (loading: Loading) => void): Promise<void> {
  let memory = memoryOf(gameId);
  const found = await findRecord(gameId);
  if (!found) return show({ state: 'MISSING' });
  const served = found.record;
  const keys = found.served ? await fetchPublicKeys(client) : null;
  if (found.served && (await acceptLoss(client, new GameMemory(storage, gameId), served, memory.seen ?? [])))
    memory = memoryOf(gameId);
  // The id that was asked for, or a server could dodge the kept hashes by answering with another game.
  await review({ ...served, gameId }, { fileName: null, memory, keys: keys ?? undefined }, (review) =>
    show({ state: 'READY', served, keys, review }),
  );
}

/** The replay, with the names and the result as they are now. */
function AsItStands({ id, served, review, keys }: Loaded & { readonly id: string }): ReactElement {
  const sequel = useSequel(served.signature || review.frames[0]?.game.sheet ? id : null);
  const me = useMe();
  const seats = sequel?.position.seats;
  const renamed = useMemo(() => {
    const names = review.names.map((name, seat) => seats?.[seat]?.name ?? name);
    if (names.every((name, seat) => name === review.names[seat])) return null;
    return {
      names,
      frames: replay(
        review.frames.map(({ event }) => event),
        names,
      ),
    };
  }, [review.names, review.frames, seats]);
  return (
    <>
      {served.signature && <Aftermath game={sequel} />}
      <Reviewed
        review={renamed ? { ...review, ...renamed } : review}
        keys={keys}
        served={renamed ? { ...served, names: renamed.names } : served}
        sequel={sequel}
        readerId={me?.id}
      />
    </>
  );
}

interface Props {
  readonly id: string;
  readonly onFile: (file: File, keys: readonly string[] | null) => void;
}

/** Replays one of this server's games, as far as it had gone when the page was opened. */
export function ServedPage({ id, onFile }: Props): ReactElement {
  const [loading, setLoading] = useState<Loading>({ state: 'LOADING' });
  useEffect(() => {
    if (loading.state !== 'LOADING') return;
    load(id, setLoading).catch((error: unknown) =>
      setLoading({ state: 'FAILED', problem: messageOf(error) }),
    );
  }, [id, loading.state]);

  switch (loading.state) {
    case 'LOADING':
      return <p className="notice muted">{t('Loading and auditing the game…')}</p>;
    case 'MISSING':
      return (
        <Notice title={t('No such game')}>
          {t('This server has no game with that id. Check that the link is whole.')}
        </Notice>
      );
    case 'FAILED':
      return (
        <Notice title={t('The game could not be loaded')} onRetry={() => setLoading({ state: 'LOADING' })}>
          {loading.problem}
        </Notice>
      );
    case 'READY':
      return (
        <>
          {memoryOf(id).lost && <p className="banner card">{t(WENT_BACK_NOTICE)}</p>}
          <AsItStands id={id} {...loading} />
          <DropZone onFile={(file) => onFile(file, loading.keys)} />
        </>
      );
  }
}
