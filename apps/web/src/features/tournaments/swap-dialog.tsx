import { freshEntropy } from '@rollbook/client';
import { useState, type ReactElement } from 'react';
import { client } from '../../api/client.js';
import { useAction } from '../../api/use-action.js';
import { Dialog } from '../../ui/dialog.js';
import { Problem } from '../../ui/problem.js';
import { nameText, t } from '../../ui/words.js';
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
        <option value="">{t('Choose a name')}</option>
        {pairings.map(({ table, players }) => (
          <optgroup key={table} label={players.length === 1 ? t('Bye') : t('Table {table}', { table })}>
            {players.map((player) => (
              <option key={player.id} value={player.id}>
                {nameText(player.name)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
  return (
    <Dialog title={t('Swap two people')} onClose={onClose}>
      <p>{t('They change places in round {round}. Neither game may have had a turn.', { round })}</p>
      {choice('first', t('This person'))}
      {choice('second', t('Changes places with'))}
      <Problem error={problem} />
      <div className="actions">
        <button className="button">{t('Go back')}</button>
        <button
          type="button"
          className="button primary"
          aria-disabled={busy || !ready}
          onClick={() => ready && swap()}
        >
          {t('Swap them')}
        </button>
      </div>
    </Dialog>
  );
}
