import type { ReactElement } from 'react';
import { useSearchParams } from 'wouter';
import { asPlayer, client } from '../../api/client.js';
import { rename } from '../../api/rename.js';
import { useAction } from '../../api/use-action.js';
import { useMe } from '../../api/use-me.js';
import { Problem } from '../../ui/problem.js';
import { rich, t } from '../../ui/words.js';
import { CLAIM_CODES, type Club, type Member } from './documents.js';
import { CLAIM_MEMBER } from './mutations.js';

/** Null once someone has claimed the name. */
export async function readClaimPath({ id }: Club, member: Member): Promise<string | null> {
  const { club } = await client.request(CLAIM_CODES, { id });
  const code = club?.members.find((each) => each.id === member.id)?.claimCode;
  return code ? `/clubs/${id}?member=${member.id}&claim=${code}` : null;
}

/** What a claim link opens. It asks first, so that an organiser who tries the link takes nobody's name. */
export function Claim({
  club,
  reload,
}: {
  readonly club: Club;
  readonly reload: () => Promise<unknown>;
}): ReactElement | null {
  const [search, setSearch] = useSearchParams();
  const me = useMe();
  const { run, busy, problem } = useAction();
  const code = search.get('claim');
  if (code === null) return null;
  const member = club.members.find(({ id }) => id === search.get('member'));
  if (!member)
    return (
      <Problem
        error={t('This link is for someone who is not in the club. Ask an organiser for a new one.')}
      />
    );
  if (member.playerId !== null)
    return me === undefined || member.playerId === me?.id ? null : (
      <Problem
        error={t('Someone has claimed {name} already. An organiser can take that claim back.', {
          name: member.name,
        })}
      />
    );

  async function claim(): Promise<void> {
    await asPlayer(() => client.request(CLAIM_MEMBER, { clubId: club.id, code: code! }));
    // A player who was made just now has no name of their own to lose.
    if (me === null) await rename(member!.name);
    setSearch({}, { replace: true });
    await reload();
  }

  return (
    <section className="banner card" aria-label={t('Claim your name')}>
      <p>
        {rich('Are you {name}? The club will then be under Game night on this device.', {
          name: <bdi>{member.name}</bdi>,
        })}
      </p>
      <button className="button primary" aria-disabled={busy} onClick={() => run(claim)}>
        {t('Yes, that is me')}
      </button>
      <Problem error={problem} />
    </section>
  );
}
