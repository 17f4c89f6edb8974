import { sameName } from '@rollbook/game';
import { nameOfRules, PRESETS, resolveRules, type HouseRules } from '@rollbook/rules';
import { useState, type ReactElement } from 'react';
import { client } from '../../api/client.js';
import { useAction } from '../../api/use-action.js';
import { dayText, t } from '../../ui/words.js';
import { HouseRulesFields, useRuleSets } from '../setup/index.js';
import '../../ui/styles/forms.css';
import { NameField } from '../../ui/name-field.js';
import { Problem } from '../../ui/problem.js';
import { CloseClub } from './closing.js';
import type { ClubProps } from './members.js';
import { ADD_SEASON, REMOVE_ORGANISER, REMOVE_SEASON, RENAME_CLUB, SET_CLUB_RULES } from './mutations.js';

/** The start of a day here, some days on. `day` is as a date field gives it. */
function midnight(day: string, daysOn = 0): string {
  const time = new Date(`${day}T00:00`);
  time.setDate(time.getDate() + daysOn);
  return time.toISOString();
}

function ClubRules({ club, reload }: ClubProps): ReactElement {
  const [{ preset, houseRules, picks }, setRules] = useState({
    preset: club.preset,
    houseRules: (club.houseRules ?? {}) as HouseRules,
    picks: 0,
  });
  const { run, problem } = useAction();
  // A preset keeps its house rules while another is looked at.
  const [drafts, setDrafts] = useState({ [preset]: houseRules });
  const sets = [
    ...PRESETS.map(({ id, name }) => ({ name: t(name), preset: id, houseRules: drafts[id] ?? {} })),
    ...useRuleSets().all.map((set) => ({
      ...set,
      name: `${set.name} (${t(nameOfRules(set.preset, set.houseRules))})`,
    })),
  ];
  const resolved = resolveRules(preset, houseRules);
  const textOf = (rules: unknown): string => JSON.stringify(Object.entries(rules ?? {}).sort());
  const saved =
    'rules' in resolved && preset === club.preset && textOf(resolved.houseRules) === textOf(club.houseRules);

  function edit(changed: HouseRules, refill = false): void {
    setRules({ preset, houseRules: changed, picks: refill ? picks + 1 : picks });
    setDrafts({ ...drafts, [preset]: changed });
  }

  async function save(): Promise<void> {
    if ('problem' in resolved) throw new Error(t(resolved.words));
    await client.request(SET_CLUB_RULES, { clubId: club.id, preset, houseRules: resolved.houseRules });
    await reload();
  }

  return (
    <>
      <select
        aria-label={t('Preset')}
        value={sets.findIndex((set) => set.preset === preset)}
        onChange={({ target }) => setRules({ ...sets[Number(target.value)]!, picks: picks + 1 })}
      >
        {sets.map(({ name }, index) => (
          <option key={index} value={index}>
            {name}
          </option>
        ))}
      </select>
      <HouseRulesFields
        key={picks}
        preset={preset}
        houseRules={houseRules}
        onChange={(changed) => edit(changed)}
      />
      {Object.keys(houseRules).length > 0 && (
        <button className="button" onClick={() => edit({}, true)}>
          {t('Use the standard rules')}
        </button>
      )}
      <button
        className={saved ? 'button' : 'button primary'}
        aria-disabled={saved}
        onClick={() => saved || run(save)}
      >
        {saved ? t('These rules are saved') : t('Save these rules')}
      </button>
      <Problem error={problem} />
    </>
  );
}

function Seasons({ club: { id: clubId, seasons }, reload }: ClubProps): ReactElement {
  // Sweden writes a date as a date field does.
  const [days, setDays] = useState(() => ({ first: new Date().toLocaleDateString('sv'), last: '' }));
  const { run, problem } = useAction();

  async function add(name: string): Promise<void> {
    if (seasons.some((season) => sameName(season.name, name)))
      throw new Error(
        t('There is already a season called “{name}”. Remove it, or choose another name.', { name }),
      );
    if (days.first === '' || (days.last !== '' && days.last < days.first))
      throw new Error(t('A season needs a first day, and cannot end before it.'));
    await client.request(ADD_SEASON, {
      clubId,
      name,
      since: midnight(days.first),
      until: days.last ? midnight(days.last, 1) : null,
    });
    await reload();
  }

  const dayField = (key: keyof typeof days, label: string): ReactElement => (
    <label className="field">
      {label}
      <input
        type="date"
        value={days[key]}
        onChange={({ target }) => setDays({ ...days, [key]: target.value })}
      />
    </label>
  );
  return (
    <>
      <ul className="people">
        {seasons.map(({ id, name, since, until }) => (
          <li key={id}>
            <span>
              <bdi>{name}</bdi>{' '}
              <small className="muted">
                {until
                  ? t('from {first} to {last}', {
                      first: dayText(since),
                      last: dayText(Date.parse(until) - 1),
                    })
                  : t('from {first}', { first: dayText(since) })}
              </small>
            </span>
            <button
              className="button"
              aria-label={t('Remove {name}', { name })}
              onClick={() => run(() => client.request(REMOVE_SEASON, { clubId, seasonId: id }).then(reload))}
            >
              {t('Remove')}
            </button>
          </li>
        ))}
      </ul>
      <Problem error={problem} />
      {dayField('first', t('First day'))}
      {dayField('last', t('Last day, if you know it'))}
      <NameField label={t("The season's name")} action={t('Add season')} onName={add} />
    </>
  );
}

export function ClubSettings({ club, reload }: ClubProps): ReactElement {
  const { run, problem } = useAction();
  const clubId = club.id;
  return (
    <section className="panel card stack" aria-label={t('Settings')}>
      <h2>{t('Rules')}</h2>
      <ClubRules club={club} reload={reload} />
      <details>
        <summary>{t('Seasons')}</summary>
        <div className="stack">
          <Seasons club={club} reload={reload} />
        </div>
      </details>
      <details>
        <summary>{t('Name and organisers')}</summary>
        <div className="stack">
          <NameField
            label={t("The club's name")}
            action={t('Rename')}
            initial={club.name}
            onName={(name) => client.request(RENAME_CLUB, { clubId, name }).then(reload)}
          />
          <ul className="people">
            {club.organisers.map(({ id, name }) => (
              <li key={id}>
                <bdi>{name}</bdi>
                {club.organisers.length > 1 && (
                  <button
                    className="button"
                    aria-label={t('Remove {name} as an organiser', { name })}
                    onClick={() =>
                      run(() => client.request(REMOVE_ORGANISER, { clubId, playerId: id }).then(reload))
                    }
                  >
                    {t('Remove')}
                  </button>
                )}
              </li>
            ))}
          </ul>
          <Problem error={problem} />
          <p className="muted">
            {t('To add an organiser, have a member claim their name, then choose them under Members.')}
          </p>
          <CloseClub club={club} reload={reload} />
        </div>
      </details>
    </section>
  );
}
