import { useState, type ReactElement } from 'react';
import { client } from '../../api/client.js';
import { useAction } from '../../api/use-action.js';
import { Dialog } from '../../ui/dialog.js';
import { NameField } from '../../ui/name-field.js';
import { Problem } from '../../ui/problem.js';
import { ShareDialog } from '../../ui/share-dialog.js';
import { t } from '../../ui/words.js';
import { RosterImport } from '../imports/index.js';
import { readClaimPath } from './claim.js';
import type { Club, Member } from './documents.js';
import {
  ADD_MEMBERS,
  ADD_ORGANISER,
  ERASE_MEMBER,
  RELEASE_MEMBER,
  REMOVE_MEMBER,
  RENAME_MEMBER,
} from './mutations.js';

export interface ClubProps {
  readonly club: Club;
  readonly reload: () => Promise<unknown>;
}

const organises = ({ organisers }: Club, { playerId }: Member): boolean =>
  organisers.some(({ id }) => id === playerId);

function MemberDialog({
  club,
  reload,
  member,
  onClose,
}: ClubProps & { readonly member: Member; readonly onClose: () => void }): ReactElement {
  const { run, problem } = useAction();
  const [claimPath, setClaimPath] = useState<string | null>(null);
  const [erasing, setErasing] = useState(false);
  const which = { clubId: club.id, memberId: member.id };
  const button = (word: string, change: () => Promise<unknown>): ReactElement => (
    <button type="button" className="button" onClick={() => run(() => change().then(reload))}>
      {word}
    </button>
  );
  if (claimPath !== null && member.playerId === null)
    return (
      <ShareDialog title={t('A link for {name}', { name: member.name })} path={claimPath} onClose={onClose}>
        {t('Whoever opens it first becomes this member, so give it to them alone.')}
      </ShareDialog>
    );
  return (
    <Dialog title={member.name} onClose={onClose}>
      <NameField
        label={t('Name')}
        action={t('Rename')}
        initial={member.name}
        onName={(name) => client.request(RENAME_MEMBER, { ...which, name }).then(reload)}
      />
      {member.playerId === null ? (
        button(t('Link to claim this name'), () => readClaimPath(club, member).then(setClaimPath))
      ) : (
        <>
          {!organises(club, member) &&
            button(t('Make an organiser'), () =>
              client.request(ADD_ORGANISER, { clubId: club.id, playerId: member.playerId! }),
            )}
          {button(t('Take the claim back'), () => client.request(RELEASE_MEMBER, which))}
        </>
      )}
      {button(t('Remove, and keep their results'), () => client.request(REMOVE_MEMBER, which).then(onClose))}
      {erasing && <p>{t('Their name goes from the club and all its games. This cannot be undone.')}</p>}
      {erasing ? (
        button(t('Erase it for good'), () => client.request(ERASE_MEMBER, which).then(onClose))
      ) : (
        <button key="ask" type="button" className="button" onClick={() => setErasing(true)}>
          {t('Remove, and erase their name')}
        </button>
      )}
      <Problem error={problem} />
      <button className="button primary">{t('Done')}</button>
    </Dialog>
  );
}

export function Members({ club, reload }: ClubProps): ReactElement {
  const [chosen, setChosen] = useState<string>();
  const member = club.members.find(({ id }) => id === chosen);
  return (
    <section className="panel card stack" aria-label={t('Members')}>
      <h2>{t('Members')}</h2>
      <div className="roll-call">
        {club.members.map((each) => (
          <button key={each.id} className="button" onClick={() => setChosen(each.id)}>
            <bdi>{each.name}</bdi>{' '}
            {each.playerId !== null && (
              <span className="badge">{organises(club, each) ? t('Organiser') : t('Claimed')}</span>
            )}
          </button>
        ))}
      </div>
      <RosterImport
        members={club.members.map(({ name }) => name)}
        onAdd={(names) => client.request(ADD_MEMBERS, { clubId: club.id, names }).then(reload)}
      />
      {member && (
        <MemberDialog club={club} reload={reload} member={member} onClose={() => setChosen(undefined)} />
      )}
    </section>
  );
}
