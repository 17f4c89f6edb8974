import { findPreset, resolveRules, ruleSetIn } from '@rollbook/rules';
import { useEffect, useState, type ReactElement } from 'react';
import { useSearchParams } from 'wouter';
import { spectator } from '../../api/client.js';
import { PLAYER } from '../../api/players.js';
import { useRead } from '../../api/use-read.js';
import { Page } from '../../ui/page.js';
import { Problem } from '../../ui/problem.js';
import { nameText, rich, t } from '../../ui/words.js';
import { newGameOf, useChoices, type Choices } from './choices.js';
import { GamePicker } from './game-picker.js';
import { RulesForm } from './rules-form.js';
import { SeatsForm } from './seats-form.js';
import '../../ui/styles/forms.css';
import { StartBar } from './start-bar.js';
import { useStart } from './use-start.js';

export function SetupPage({ hosting }: { readonly hosting: boolean }): ReactElement {
  const [search, setSearch] = useSearchParams();
  const [link] = useState(() => (search.has('preset') ? ruleSetIn(search) : undefined));
  const shared = link && 'preset' in link ? link : undefined;
  const chooser = useChoices(hosting, shared);
  // The link's rules are now remembered. Left in the address, they would undo any edit at a reload.
  useEffect(() => {
    if (!shared || !search.has('preset')) return;
    setSearch(
      [...search].filter(([key]) => !['preset', 'rules', 'name'].includes(key)),
      { replace: true },
    );
  }, [shared, search, setSearch]);
  // Until someone sets the table, each game shows its own.
  const [tableSet, setTableSet] = useState(false);
  const challenged = search.get('challenge') ?? undefined;
  // A challenge is for two, whatever seats the last hosted game had.
  const choices: Choices = challenged
    ? { ...chooser.choices, opponents: [{ kind: 'OPEN' }] }
    : chooser.choices;
  const linked = shared && findPreset(shared.preset)!.rules.game === choices.game;
  const { start, busy, problem } = useStart();
  const rival = useRead(challenged && ['rival', challenged], () =>
    spectator.request(PLAYER, { id: challenged! }),
  ).data?.player;

  function changeTable(changed: Partial<Choices>): void {
    setTableSet(true);
    chooser.change(changed);
  }

  function submit(form: HTMLFormElement): void {
    // Enter may come from a field that has not been left.
    chooser.change({});
    if ('rules' in resolveRules(choices.preset, choices.houseRules))
      return start(newGameOf(choices, challenged));
    const field = form.querySelector<HTMLElement>('[aria-invalid=true]');
    field?.closest('details')?.setAttribute('open', '');
    field?.focus();
  }

  return (
    <Page
      title={
        rival
          ? t('Challenge {name}', { name: nameText(rival.name) })
          : hosting
            ? t('Host a game')
            : t('Set the table')
      }
      lead={t('Your choices are remembered on this device.')}
    >
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          submit(event.currentTarget);
        }}
      >
        <Problem error={link && 'problem' in link && t(link.problem)} />
        {linked && (
          <p className="mishap card" role="status">
            <span>
              {shared.name
                ? rich('This link has set the rules, as “{name}”.', { name: <bdi>{shared.name}</bdi> })
                : t('This link has set the rules.')}
            </span>
          </p>
        )}
        <GamePicker
          {...chooser}
          pickGame={(game) => chooser.pickGame(game, tableSet || choices.scorekeeper)}
        />
        <div className="columns narrow-first">
          <SeatsForm
            {...chooser}
            choices={choices}
            change={changeTable}
            rival={challenged && (rival?.name ?? '…')}
          />
          <RulesForm key={choices.game} {...chooser} shared={linked ? shared : undefined} />
        </div>
        <Problem error={problem} />
        <StartBar choices={choices} busy={busy} />
      </form>
    </Page>
  );
}
