import { freshEntropy } from '@rollbook/client';
import { MAX_ROUNDS, MAX_SEATS } from '@rollbook/game';
import { text } from '@rollbook/messages';
import { PRESETS } from '@rollbook/rules';
import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { asPlayer, client } from '../../api/client.js';
import { checkName } from '../../api/rename.js';
import { useAction } from '../../api/use-action.js';
import { Problem } from '../../ui/problem.js';
import { t } from '../../ui/words.js';
import type { Club } from '../clubs/index.js';
import { useChoices, ClockField, RatedField } from '../setup/index.js';
import { CREATE, FORMATS } from './documents.js';
import { Plan } from './plan.js';

type Format = keyof typeof FORMATS;
type RankBy = 'WINS' | 'POINTS';

/** A public tournament has no entrants yet, so its plan is shown for this many. */
const EXAMPLE_FIELD = 16;

const EXPLAINED: Readonly<Record<Format, string>> = {
  ROTATION: text('New neighbours each round. Nobody is knocked out.'),
  SWISS: text('A few rounds, each against those with a like score. Nobody is knocked out.'),
  ROUND_ROBIN: text('Everyone plays everyone once.'),
  KNOCKOUT: text('Only the winner of each table goes on.'),
};

/** A club's tournament begins with all its members entered. */
export function NewTournament({ club }: { readonly club: Club | null }): ReactElement {
  const [, navigate] = useLocation();
  const { choices } = useChoices();
  const [form, setForm] = useState({
    name: '',
    preset: club?.preset ?? choices.preset,
    format: 'SWISS' as Format,
    tableSize: 2,
    rounds: null as number | null,
    rankBy: 'WINS' as RankBy,
    moveSeconds: (club ? null : 60) as number | null,
    rated: false,
  });
  // Trying again after a lost answer finds the same tournament.
  const [commandId, setCommandId] = useState(freshEntropy);
  const { run, busy, problem } = useAction();

  function change(changed: Partial<typeof form>): void {
    setForm({ ...form, ...changed });
    setCommandId(freshEntropy());
  }

  const { format } = form;
  const hasRounds = format === 'ROTATION' || format === 'SWISS';
  // A choice that this format does not take is kept, in case the format is changed back.
  const shape = {
    format,
    tableSize: format === 'ROUND_ROBIN' ? 2 : form.tableSize,
    rounds: hasRounds ? form.rounds : null,
    rankBy: format === 'KNOCKOUT' ? 'WINS' : form.rankBy,
  } as const;
  const entrants = club?.members.length ?? EXAMPLE_FIELD;
  const numbers = (from: number, to: number): ReactElement[] =>
    Array.from({ length: to - from + 1 }, (_, index) => <option key={index}>{from + index}</option>);

  async function create(): Promise<void> {
    checkName(form.name);
    const input = {
      ...form,
      ...shape,
      commandId,
      clubId: club?.id,
      memberIds: club?.members.map(({ id }) => id),
    };
    const { createTournament } = await asPlayer(() => client.request(CREATE, { input }));
    navigate(`/tournaments/${createTournament.id}`);
  }

  return (
    <form
      className="panel card stack"
      onSubmit={(event) => {
        event.preventDefault();
        run(create);
      }}
    >
      <h2>{t('Hold a tournament')}</h2>
      <label className="field">
        {t('Name')}
        <input required value={form.name} onChange={({ target }) => change({ name: target.value })} />
      </label>
      <label className="field">
        {t('Game')}
        <select value={form.preset} onChange={({ target }) => change({ preset: target.value })}>
          {PRESETS.map(({ id, name }) => (
            <option key={id} value={id}>
              {t(name)}
            </option>
          ))}
        </select>
      </label>
      <label className="field">
        {t('Format')}
        <select value={form.format} onChange={({ target }) => change({ format: target.value as Format })}>
          {Object.entries(FORMATS).map(([format, label]) => (
            <option key={format} value={format}>
              {t(label)}
            </option>
          ))}
        </select>
        <small className="muted">{t(EXPLAINED[form.format])}</small>
      </label>
      {format !== 'ROUND_ROBIN' && (
        <label className="field">
          {t('People at a table')}
          <select value={form.tableSize} onChange={({ target }) => change({ tableSize: +target.value })}>
            {numbers(2, MAX_SEATS)}
          </select>
        </label>
      )}
      {hasRounds && (
        <label className="field">
          {t('Rounds')}
          <select
            value={form.rounds ?? ''}
            onChange={({ target }) => change({ rounds: +target.value || null })}
          >
            <option value="">{t('The usual')}</option>
            {numbers(1, MAX_ROUNDS)}
          </select>
        </label>
      )}
      <Plan {...shape} entrants={entrants} />
      {format !== 'KNOCKOUT' && (
        <label className="field">
          {t('Standings go by')}
          <select value={form.rankBy} onChange={({ target }) => change({ rankBy: target.value as RankBy })}>
            <option value="WINS">{t('Wins')}</option>
            <option value="POINTS">{t('Total points')}</option>
          </select>
        </label>
      )}
      {!club && <ClockField choices={form} change={change} />}
      {!club && <RatedField choices={form} change={change} />}
      <Problem error={problem} />
      <button className="button primary" aria-disabled={busy}>
        {t('Create')}
      </button>
    </form>
  );
}
