import { graphql } from '@rollbook/client';
import type { ReactElement } from 'react';
import { client } from '../../api/client.js';
import { useChanges } from '../../api/use-changes.js';
import { useRead } from '../../api/use-read.js';
import { rich } from '../../ui/words.js';
import type { Tournament } from './documents.js';
import { once } from './once.js';

const MEMBERS = graphql(`
  query MembersToEnter($id: ID!) {
    club(id: $id) {
      members {
        id
        name
      }
    }
  }
`);

interface Props {
  readonly tournament: Tournament;
  readonly onAdd: (memberId: string) => void;
}

/** For an organiser of a club's tournament: enters a latecomer, or someone who was taken off the list by mistake. */
export function AddMember({ tournament: { clubId, standings }, onAdd }: Props): ReactElement {
  const { data, mutate } = useRead(['members to enter', clubId], () =>
    client.request(MEMBERS, { id: clubId! }),
  );
  useChanges(clubId, () => void mutate());
  const members = data?.club?.members ?? [];
  const absent = members.filter((member) => !standings.some(({ player }) => player.id === member.id));
  return (
    <div className="actions">
      {absent.map((member) => (
        <button key={member.id} className="button" onClick={once(() => onAdd(member.id))}>
          {rich('Enter {name}', { name: <bdi>{member.name}</bdi> })}
        </button>
      ))}
    </div>
  );
}
