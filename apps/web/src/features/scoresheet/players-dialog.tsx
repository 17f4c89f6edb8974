import { afterMove, freshEntropy, describeResult, type Foreseen, type GameSession } from '@rollbook/client';
import { findNamed, isTakenOff, MAX_TABLE_SEATS } from '@rollbook/game';
import { useState, type ReactElement } from 'react';
import { useAction } from '../../api/use-action.js';
import type { Around } from '../../api/use-around.js';
import { Confirm } from '../../ui/confirm.js';
import { Dialog } from '../../ui/dialog.js';
import { NameField } from '../../ui/name-field.js';
import { Problem } from '../../ui/problem.js';
import { useTapGuard } from '../../ui/use-tap-guard.js';
import { labelsOf, t } from '../../ui/words.js';
import { absentFrom, creditOf, SeatHolder } from './seat-holder.js';

interface Props {
  readonly session: GameSession;
  readonly now: Foreseen;
  readonly around: Around | undefined;
  readonly onClose: () => void;
}

/** Lets the scorekeeper add, rename, remove and bring back players. */
export function PlayersDialog({ session, now, around, onClose }: Props): ReactElement {
  const { game, names, unsent } = now;
  const { fixedSeats } = game.terms;
  const { run, problem } = useAction();
  // Each change to the seats moves another button under the finger.
  const { resting, once } = useTapGuard();
  const [renaming, setRenaming] = useState<number>();
  const [leaving, setLeaving] = useState<number>();
  const [salt] = useState(freshEntropy);
  const labels = labelsOf(names);
  const absent = absentFrom(around);

  function requireSent(): void {
    if (unsent > 0)
      throw new Error(t('Turns are still waiting to be sent. Try again once the connection is back.'));
  }

  async function add(person: { name: string } | { memberId: string }): Promise<void> {
    requireSent();
    // The command's id is fixed for each new seat, so trying again adds nobody twice.
    const commandId = `${salt} ${game.seats.length}`;
    await session.addSeat(person, commandId);
    await session.reload();
  }

  function addByName(name: string): Promise<void> {
    const member = findNamed(absent, name);
    return add(member ? { memberId: member.id } : { name });
  }

  function move(type: 'resign' | 'returnSeat', seat: number): void {
    run(async () => {
      requireSent();
      const failure = await session.play({ type, seat });
      if (failure) throw new Error(t(failure.message));
      if (session.snapshot().game.phase === 'FINISHED') onClose();
    });
  }

  /** What the scorer must know before a seat leaves. Null if bringing it back would put all right. */
  function warningFor(seat: number): string | null {
    const after = afterMove(game, { type: 'resign', seat });
    const result = after && describeResult(after, labels);
    if (result) return t('That ends the game. {result}', { result });
    return after && game.closer !== null ? t('In the last turns, someone who leaves cannot return.') : null;
  }

  function buttonsFor(seat: number): ReactElement {
    const label = labels[seat]!;
    const button = (word: string, name: string, onClick: () => void): ReactElement => (
      <button
        key={word}
        type="button"
        className="button"
        aria-label={name}
        aria-disabled={resting !== null}
        onClick={() => once('seats', onClick)}
      >
        {word}
      </button>
    );
    const left = afterMove(game, { type: 'resign', seat });
    const leave = (): void => (warningFor(seat) ? setLeaving(seat) : move('resign', seat));
    const renames = now.host && game.seats[seat]!.kind === 'LOCAL' && !fixedSeats && !isTakenOff(game, seat);
    return (
      <>
        {renames && button(t('Rename'), t('Rename {name}', { name: label }), () => setRenaming(seat))}
        {left &&
          (isTakenOff(left, seat)
            ? button(t('Take off'), t('Take off {name}', { name: label }), leave)
            : button(t('Leaves'), t('{name} leaves', { name: label }), leave))}
        {afterMove(game, { type: 'returnSeat', seat }) &&
          button(t('Returns'), t('{name} returns', { name: label }), () => move('returnSeat', seat))}
      </>
    );
  }

  if (renaming !== undefined) {
    const back = (): void => setRenaming(undefined);
    const changed = (): Promise<void> => session.reload().then(back);
    return (
      <SeatHolder
        session={session}
        now={now}
        around={around}
        seat={renaming}
        onChanged={changed}
        onClose={back}
      />
    );
  }
  if (leaving !== undefined)
    return (
      <Confirm
        title={t('Does {name} leave?', { name: labels[leaving]! })}
        yes={t('Yes, for good')}
        onYes={() => move('resign', leaving)}
        onClose={() => setLeaving(undefined)}
      >
        {warningFor(leaving)}
      </Confirm>
    );
  return (
    <Dialog title={t('Players')} onClose={onClose}>
      <ol className="people">
        {game.seats.map((_, seat) => (
          <li key={seat}>
            <span>
              <bdi>{labels[seat]}</bdi>
              <small className="muted">
                {isTakenOff(game, seat) ? t('Taken off') : creditOf(around, seat, names[seat] ?? null)}
              </small>
            </span>
            {buttonsFor(seat)}
          </li>
        ))}
      </ol>
      {game.phase === 'PLAYING' && !fixedSeats && game.seats.length < MAX_TABLE_SEATS && (
        <>
          <h3>{t('Someone has arrived')}</h3>
          {absent.length > 0 && (
            <div className="actions">
              {absent.map(({ id, name }) => (
                <button
                  key={id}
                  type="button"
                  className="button"
                  aria-label={t('Add {name}', { name })}
                  aria-disabled={resting !== null}
                  onClick={() => once('seats', () => run(() => add({ memberId: id })))}
                >
                  <bdi>{name}</bdi>
                </button>
              ))}
            </div>
          )}
          <NameField
            label={around?.club ? t("A guest's name") : t('Their name')}
            action={t('Add')}
            onName={addByName}
          />
        </>
      )}
      <Problem error={problem} />
      <button className="button primary">{t('Done')}</button>
    </Dialog>
  );
}
