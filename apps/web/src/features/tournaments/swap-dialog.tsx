import { freshEntropy } from '@rollbook/client';
import { useState, type ReactElement } from 'react';
import { client } from '../../api/client.js';
import { useAction } from '../../api/use-action.js';
import { Dialog } from '../../ui/dialog.js';
import { Problem } from '../../ui/problem.js';
import { SWAP, type Tournament } from './documents.js';

interface Props {
  readonly tournament: Tournament;
  readonly onClose: () => void;
}

/** Two people change places. */
export function SwapDialog({ tournament: { id, round, currentPairings }, onClose }: Props): ReactElement {
  const pairings = currentPairings.filter((pairing) => pairing.round === round);
  const [form, setForm] = useState(() => ({ first: '', second: '', commandId: freshEntropy() }));
  const { run, busy, problem } = useAction(form.commandId);
  const ready = form.first !== '' && form.second !== '';
  const swap = (): void => run(() => client.request(SWAP, { id, round, ...form }).then(onClose));

  const choice = (field: 'first' | 'second', label: string): ReactElement => (
    <label className="field">
      {label}
      <select
        value={form[field]}
        onChange={({ target }) => setForm({ ...form, [field]: target.value, commandId: freshEntropy() })}
      >
        <option value="">Choose a name</option>
        {pairings.map(({ table, players }) => (
          <optgroup key={table} label={players.length === 1 ? 'Bye' : `Table ${table}`}>
            {players.map((player) => (
              <option key={player.id} value={player.id}>
                {player.name}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
  return (
    <Dialog title="Swap two people" onClose={onClose}>
      <p>They change places in round {round}. Neither game may have had a turn.</p>
      {choice('first', 'This person')}
      {choice('second', 'Changes places with')}
      <Problem error={problem} />
      <div className="actions">
        <button className="button">Go back</button>
        <button
          type="button"
          className="button primary"
          aria-disabled={busy || !ready}
          onClick={() => ready && swap()}
        >
          Swap them
        </button>
      </div>
    </Dialog>
  );
}
