import { graphql, type ResultOf, type VariablesOf } from '@rollbook/client';
import { useState, type ReactElement } from 'react';
import { client } from '../../api/client.js';
import type { Me } from '../../api/token.js';
import { useRead } from '../../api/use-read.js';
import { Dialog } from '../../ui/dialog.js';
import { Problem } from '../../ui/problem.js';
import { rich, t } from '../../ui/words.js';
import type { DELETE_ACCOUNT } from './account.js';

const CLUBS_TO_LEAVE = graphql(`
  query ClubsToLeave {
    myClubs {
      id
      name
      organisedByMe
      organisers {
        id
      }
      members {
        id
        name
        playerId
      }
    }
  }
`);

type ClubToLeave = ResultOf<typeof CLUBS_TO_LEAVE>['myClubs'][number];
export type Handovers = NonNullable<VariablesOf<typeof DELETE_ACCOUNT>['clubs']>;
type Fate = Omit<Handovers[number], 'clubId'> & { readonly label: string };

/** The first is what the server would do unasked. */
const fatesOf = ({ members }: ClubToLeave, me: Me): Fate[] => [
  ...members
    .filter(({ playerId }) => playerId !== null && playerId !== me.id)
    .map(({ id, name }): Fate => ({
      fate: 'PASS_ON',
      memberId: id,
      label: t('Pass it to {name}', { name }),
    })),
  { fate: 'CLOSE', label: t('Close it, and keep its results') },
  { fate: 'ERASE', label: t('Close it, and erase every name in it') },
];

interface Props {
  readonly me: Me;
  readonly onYes: (clubs: Handovers) => void;
  readonly onClose: () => void;
}

/** Asks before an account is deleted, and what is to become of each club that it alone organises. */
export function DeleteDialog({ me, onYes, onClose }: Props): ReactElement {
  // A key of its own each time, so that no choice is made on an old list.
  const [opened] = useState(Date.now);
  const { data, error, mutate } = useRead(['clubs to leave', opened], () =>
    client.request(CLUBS_TO_LEAVE, {}),
  );
  const [picks, setPicks] = useState<Partial<Record<string, Fate>>>({});
  const clubs = data?.myClubs.filter((club) => club.organisedByMe && club.organisers.length === 1) ?? [];
  const chosen = (club: ClubToLeave): Fate => picks[club.id] ?? fatesOf(club, me)[0]!;
  const handovers = clubs.map((club) => {
    const { fate, memberId } = chosen(club);
    return { clubId: club.id, fate, memberId };
  });
  return (
    <Dialog title={t('Delete your account?')} onClose={onClose}>
      <p>
        {t(
          'You leave your games and clubs. Your name is erased, and so are the names that you gave outside a club. The games’ moves stay. This cannot be undone.',
        )}
      </p>
      {clubs.map((club) => (
        <label key={club.id} className="field">
          <span>{rich('Only you organise {club}', { club: <bdi>{club.name}</bdi> })}</span>
          <select
            value={chosen(club).label}
            onChange={({ target }) =>
              setPicks({ ...picks, [club.id]: fatesOf(club, me)[target.selectedIndex] })
            }
          >
            {fatesOf(club, me).map(({ label }) => (
              <option key={label}>{label}</option>
            ))}
          </select>
        </label>
      ))}
      {clubs.length > 0 && (
        <p className="muted">{t('A club can pass to any member who has claimed their name.')}</p>
      )}
      <Problem error={error} onRetry={mutate} />
      <div className="actions">
        <button className="button">{t('Go back')}</button>
        <button className="button primary" disabled={!data} onClick={() => onYes(handovers)}>
          {t('Delete it for good')}
        </button>
      </div>
    </Dialog>
  );
}
