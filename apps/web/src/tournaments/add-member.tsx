import { graphql } from '@rollbook/client';
import type { ReactElement } from 'react';
import { client } from '../api/client.js';
import { useRead } from '../api/use-read.js';
import type { Tournament } from './documents.js';

const CLUB_OF = graphql(`
  query ClubOfTournament($id: ID!) {
    tournament(id: $id) {
      clubId
    }
  }
`);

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

/** For the organiser of a club's tournament: enters a latecomer, or someone who was taken out by mistake. */
export function AddMember({ tournament: { id, standings }, onAdd }: Props): ReactElement {
  const { data: members = [] } = useRead(['members to enter', id], async () => {
    const { clubId } = (await client.request(CLUB_OF, { id })).tournament!;
    return (await client.request(MEMBERS, { id: clubId! })).club!.members;
  });
  const absent = members.filter((member) => !standings.some(({ player }) => player.id === member.id));
  return (
    <div className="actions">
      {absent.map((member) => (
        <button key={member.id} className="button" onClick={() => onAdd(member.id)}>
          Enter <bdi>{member.name}</bdi>
        </button>
      ))}
    </div>
  );
}
