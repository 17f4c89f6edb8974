import { graphql } from '@rollbook/client';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { client } from '../../api/client.js';
import { useMe } from '../../api/use-me.js';
import { useRead } from '../../api/use-read.js';
import { t } from '../../ui/words.js';

const CALLED_OFF = graphql(`
  query CalledOff($clubId: ID) {
    calledOffTournaments(clubId: $clubId) {
      id
      name
    }
  }
`);

/** The way back to a tournament that was called off by mistake. */
export function CalledOff({ clubId }: { readonly clubId: string | null }): ReactElement | null {
  const me = useMe();
  const { data } = useRead(
    me && ['called off', clubId, me.id],
    () => client.request(CALLED_OFF, { clubId }),
    {
      dedupingInterval: 0,
    },
  );
  if (!data?.calledOffTournaments.length) return null;
  return (
    <details>
      <summary>{t('Called off')}</summary>
      {data.calledOffTournaments.map(({ id, name }) => (
        <p key={id}>
          <Link href={`/tournaments/${id}`} style={{ overflowWrap: 'anywhere' }}>
            <bdi>{name}</bdi>
          </Link>
        </p>
      ))}
    </details>
  );
}
