import { freshEntropy, type Foreseen, type LiveGame, type SeatMove } from '@rollbook/client';
import { MAX_TABLE_SEATS, objectTo, seatLabels } from '@rollbook/game';
import { useState, type ReactElement } from 'react';
import { client } from '../api/client.js';
import { useAction } from '../api/use-action.js';
import { Dialog } from '../shell/dialog.js';
import { NameField } from '../shell/name-field.js';
import { Problem } from '../shell/problem.js';
import { ADD_SEAT, RENAME_SEAT, type Around } from './documents.js';

interface Props {
  readonly live: LiveGame;
  readonly now: Foreseen;
  readonly around: Around | undefined;
  readonly onClose: () => void;
}

/** People come and go: for whoever keeps the score. */
export function PlayersDialog({ live, now: { game, names, unsent }, around, onClose }: Props): ReactElement {
  const { run, problem } = useAction();
  const [renaming, setRenaming] = useState<number>();
  const [leaving, setLeaving] = useState<number>();
  const [salt] = useState(freshEntropy);
  const labels = seatLabels(names);
  const absent = around?.club?.organisedByMe
    ? around.club.members.filter(({ id }) => !around.memberIds.includes(id))
    : [];

  function requireSent(): void {
    if (unsent > 0)
      throw new Error('Turns are still waiting to be sent. Try again once the connection is back.');
  }

  async function add(person: { name: string } | { memberId: string }): Promise<void> {
    requireSent();
    // One seat fits each place at the table, so trying again adds nobody twice.
    const commandId = `${salt} ${game.seats.length}`;
    await client.request(ADD_SEAT, { gameId: live.id, seat: { kind: 'LOCAL', ...person }, commandId });
    await live.reload();
  }

  function addByName(name: string): Promise<void> {
    const member = absent.find((each) => each.name.toLowerCase() === name.toLowerCase());
    return add(member ? { memberId: member.id } : { name });
  }

  async function rename(seat: number, name: string): Promise<void> {
    await client.request(RENAME_SEAT, { gameId: live.id, seat, name });
    await live.reload();
    setRenaming(undefined);
  }

  function moveButton(word: string, move: SeatMove & { seat: number }): ReactElement | false {
    const make = async (): Promise<void> => {
      requireSent();
      const failure = await live.play(move);
      if (failure) throw new Error(failure.message);
    };
    return (
      objectTo(game, move).length === 0 && (
        <button
          type="button"
          className="button"
          aria-label={`${labels[move.seat]} ${word.toLowerCase()}`}
          onClick={() => run(make)}
        >
          {word}
        </button>
      )
    );
  }

  return (
    <Dialog title="Players" onClose={onClose}>
      <ol className="people">
        {game.seats.map(({ kind }, seat) => (
          <li key={seat}>
            {renaming === seat ? (
              <NameField
                label="New name"
                action="Save"
                initial={names[seat] ?? ''}
                onName={(name) => rename(seat, name)}
              />
            ) : (
              <>
                <bdi>{labels[seat]}</bdi>
                {kind === 'LOCAL' && (
                  <button
                    type="button"
                    className="button"
                    aria-label={`Rename ${labels[seat]}`}
                    onClick={() => setRenaming(seat)}
                  >
                    Rename
                  </button>
                )}
                {game.closer === null || leaving === seat || game.seats[seat]!.out ? (
                  moveButton(game.closer === null ? 'Leaves' : 'Leaves for good', { type: 'resign', seat })
                ) : (
                  <button
                    key="ask"
                    type="button"
                    className="button"
                    aria-label={`${labels[seat]} leaves`}
                    onClick={() => setLeaving(seat)}
                  >
                    Leaves
                  </button>
                )}
                {moveButton('Returns', { type: 'returnSeat', seat })}
              </>
            )}
          </li>
        ))}
      </ol>
      {leaving !== undefined && <p role="status">In the last turns, someone who leaves cannot return.</p>}
      {game.phase === 'PLAYING' && game.seats.length < MAX_TABLE_SEATS && (
        <>
          <h3>Someone has arrived</h3>
          {absent.length > 0 && (
            <div className="actions">
              {absent.map(({ id, name }) => (
                <button
                  key={id}
                  type="button"
                  className="button"
                  aria-label={`Add ${name}`}
                  onClick={() => run(() => add({ memberId: id }))}
                >
                  <bdi>{name}</bdi>
                </button>
              ))}
            </div>
          )}
          <NameField label={around?.club ? "A guest's name" : 'Their name'} action="Add" onName={addByName} />
        </>
      )}
      <Problem error={problem} />
      <button className="button primary">Done</button>
    </Dialog>
  );
}
