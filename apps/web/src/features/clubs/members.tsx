import { useState, type ReactElement } from 'react';
import { client } from '../../api/client.js';
import { useAction } from '../../api/use-action.js';
import { Dialog } from '../../ui/dialog.js';
import { NameField } from '../../ui/name-field.js';
import { Problem } from '../../ui/problem.js';
import { ShareDialog } from '../../ui/share-dialog.js';
import { claimPathOf } from './claim.js';
import type { Club, Member } from './documents.js';
import {
  ADD_MEMBERS,
  ADD_ORGANISER,
  ERASE_MEMBER,
  RELEASE_MEMBER,
  REMOVE_MEMBER,
  RENAME_MEMBER,
} from './mutations.js';
import { readRoster } from './roster.js';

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
  const [sharing, setSharing] = useState(false);
  const [erasing, setErasing] = useState(false);
  const which = { clubId: club.id, memberId: member.id };
  const button = (word: string, change: () => Promise<unknown>): ReactElement => (
    <button type="button" className="button" onClick={() => run(() => change().then(reload))}>
      {word}
    </button>
  );
  if (sharing && member.claimCode !== null)
    return (
      <ShareDialog title={`A link for ${member.name}`} path={claimPathOf(club, member)} onClose={onClose}>
        Whoever opens it first becomes this member, so give it to them alone.
      </ShareDialog>
    );
  return (
    <Dialog title={member.name} onClose={onClose}>
      <NameField
        label="Name"
        action="Rename"
        initial={member.name}
        onName={(name) => client.request(RENAME_MEMBER, { ...which, name }).then(reload)}
      />
      {member.playerId === null ? (
        <button type="button" className="button" onClick={() => setSharing(true)}>
          Link to claim this name
        </button>
      ) : (
        <>
          {!organises(club, member) &&
            button('Make an organiser', () =>
              client.request(ADD_ORGANISER, { clubId: club.id, playerId: member.playerId! }),
            )}
          {button('Take the claim back', () => client.request(RELEASE_MEMBER, which))}
        </>
      )}
      {button('Remove, and keep their results', () => client.request(REMOVE_MEMBER, which).then(onClose))}
      {erasing && <p>Their name goes from the club and all its games. This cannot be undone.</p>}
      {erasing ? (
        button('Erase it for good', () => client.request(ERASE_MEMBER, which).then(onClose))
      ) : (
        <button key="ask" type="button" className="button" onClick={() => setErasing(true)}>
          Remove, and erase their name
        </button>
      )}
      <Problem error={problem} />
      <button className="button primary">Done</button>
    </Dialog>
  );
}

export function Members({ club, reload }: ClubProps): ReactElement {
  const [text, setText] = useState('');
  const [chosen, setChosen] = useState<string>();
  const { run, busy, problem } = useAction();
  const roster = readRoster(text);
  const known = new Set(club.members.map(({ name }) => name.toLowerCase()));
  const names = roster.names.filter((name) => !known.has(name.toLowerCase()));
  const member = club.members.find(({ id }) => id === chosen);
  const ready = names.length > 0 && roster.problem === null;

  async function add(): Promise<void> {
    await client.request(ADD_MEMBERS, { clubId: club.id, names });
    setText('');
    await reload();
  }

  return (
    <section className="panel card stack" aria-label="Members">
      <h2>Members</h2>
      <div className="roll-call">
        {club.members.map((each) => (
          <button key={each.id} className="button" onClick={() => setChosen(each.id)}>
            <bdi>{each.name}</bdi>{' '}
            {each.playerId !== null && (
              <span className="badge">{organises(club, each) ? 'Organiser' : 'Claimed'}</span>
            )}
          </button>
        ))}
      </div>
      <label className="field">
        Add members
        <textarea
          rows={4}
          placeholder="A name a line, or cells from a spreadsheet"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      <p className={roster.problem ? 'problem saved' : 'muted saved'} aria-live="polite">
        {roster.problem ??
          (names.length > 0
            ? `To add: ${names.join(' · ')}`
            : roster.names.length > 0 && 'The club has those names already.')}
      </p>
      <button className="button primary" aria-disabled={busy || !ready} onClick={() => ready && run(add)}>
        Add {names.length > 1 ? `${names.length} members` : 'member'}
      </button>
      <Problem error={problem} />
      {member && (
        <MemberDialog club={club} reload={reload} member={member} onClose={() => setChosen(undefined)} />
      )}
    </section>
  );
}
