import type { GameSession, Snapshot } from '@rollbook/client';
import { isTakenOff } from '@rollbook/game';
import type { ReactElement } from 'react';
import { useAction } from '../../api/use-action.js';
import type { Around } from '../../api/use-around.js';
import { Dialog } from '../../ui/dialog.js';
import { NameField } from '../../ui/name-field.js';
import { Problem } from '../../ui/problem.js';
import { labelsOf, rich, t } from '../../ui/words.js';

/** The member who is credited with a seat. Undefined for a guest, and for someone who has left the club. */
const memberAt = (around: Around | undefined, seat: number): { name: string } | undefined =>
  around?.club?.members.find(({ id }) => id === around.memberIds[seat]);

/** Whose result a seat of a club's game is. */
export function creditOf(around: Around | undefined, seat: number, name: string | null): string | null {
  if (!around?.club || seat >= around.memberIds.length) return null;
  if (around.memberIds[seat] === null) return t('Guest, in no standing');
  const member = memberAt(around, seat);
  if (!member) return t('Former member');
  return member.name === name ? t('Member') : t('Counts for {name}', { name: member.name });
}

export const absentFrom = (around: Around | undefined): { id: string; name: string }[] =>
  around?.club?.members.filter(({ id }) => !around.memberIds.includes(id)) ?? [];

interface Props {
  readonly session: GameSession;
  readonly now: Snapshot;
  readonly around: Around | undefined;
  readonly seat: number;
  readonly onChanged: () => Promise<void>;
  readonly onClose: () => void;
}

/** Gives a seat, with its scores, to someone else. */
export function SeatHolder({
  session,
  now: { game, names },
  around,
  seat,
  onChanged,
  onClose,
}: Props): ReactElement {
  const { run, problem } = useAction();
  const labels = labelsOf(names);
  const rename = (which: number, name: string): Promise<unknown> => session.renameSeat(which, name);

  async function swapWith(other: number): Promise<unknown> {
    const [here, there] = [memberAt(around, seat), memberAt(around, other)];
    // The server swaps two seats when one is given the name of the other's member.
    if (there) return rename(seat, there.name);
    if (here) return rename(other, here.name);
    await rename(seat, names[other]!);
    return rename(other, names[seat]!);
  }

  const choice = (
    key: string | number,
    label: ReactElement,
    change: () => Promise<unknown>,
  ): ReactElement => (
    <button key={key} type="button" className="button" onClick={() => run(() => change().then(onChanged))}>
      <span>{label}</span>
    </button>
  );
  const swaps = game.seats.flatMap(({ kind }, other) =>
    other === seat || kind !== 'LOCAL' || isTakenOff(game, other)
      ? []
      : choice(other, rich('Swap with {name}', { name: <bdi>{labels[other]}</bdi> }), () => swapWith(other)),
  );
  const absent = absentFrom(around).map(({ id, name }) =>
    choice(id, rich('Give to {name}', { name: <bdi>{name}</bdi> }), () => rename(seat, name)),
  );
  return (
    <Dialog title={t('Who has {name}’s scores?', { name: labels[seat]! })} onClose={onClose}>
      <NameField
        label={t('New name')}
        action={t('Save')}
        initial={names[seat] ?? ''}
        onName={(name) => rename(seat, name).then(onChanged)}
      />
      {around?.club && (
        <p className="muted">{t('A member’s name credits that member. Any other name is a guest’s.')}</p>
      )}
      <div className="actions">{[...swaps, ...absent]}</div>
      <Problem error={problem} />
      <button className="button">{t('Go back')}</button>
    </Dialog>
  );
}
