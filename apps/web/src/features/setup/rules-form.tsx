import { text } from '@rollbook/messages';
import { DICE_GAMES, nameOfRules, resolveRules, type RuleSet } from '@rollbook/rules';
import { useState, type ReactElement } from 'react';
import { t } from '../../ui/words.js';
import { rulesOf, withRules, type Chooser } from './choices.js';
import { HouseRulesFields } from './house-rules-fields.js';
import { playsAlike, useRuleSets } from './rule-sets.js';
import { SaveRules } from './save-rules.js';

const FIRST_PRESETS = 3;

/** A tile stands under its game's name, and need not repeat it. */
const SHORT_NAMES: Readonly<Partial<Record<string, string>>> = {
  'farkle-rookie': text('Rookie'),
  'farkle-roller': text('Roller'),
  'farkle-high-roller': text('High Roller'),
  'farkle-classic': text('Classic'),
  'farkle-facebook': text('Facebook'),
  'farkle-tavern': text('Tavern'),
  'farkle-minimal': text('Minimal'),
  'farkle-high-stakes': text('High Stakes'),
  'farkle-five-dice': text('Five Dice'),
  'wimpout-strict': text('Strict'),
  'wimpout-official': text('Official'),
  'wimpout-literal': text('Literal'),
};

/** The preset or a saved rule set, the goal and the house rules. `shared` came by the link that opened the page. */
export function RulesForm({
  choices,
  change,
  shared,
}: Chooser & { readonly shared: RuleSet | undefined }): ReactElement {
  const { game, preset, houseRules, drafts } = choices;
  const { presets } = DICE_GAMES[game];
  const sets = useRuleSets();
  // The fields keep their own text, so they are made anew when their values change from outside.
  const [resets, setResets] = useState(0);
  const playable = 'rules' in resolveRules(preset, houseRules);
  const inForce = rulesOf(choices).houseRules;
  const isInForce = (set: RuleSet): boolean =>
    playable && playsAlike(set, { preset, houseRules: inForce ?? {} });
  const saved = sets.all.filter((set) => presets.some(({ id }) => id === set.preset));
  const [pickedName, setPickedName] = useState(() => (shared ?? saved.find(isInForce))?.name ?? '');
  const named =
    saved.find((set) => set.name === pickedName && isInForce(set)) ?? (inForce && saved.find(isInForce));
  const [openedWith] = useState(preset);
  const [more, setMore] = useState(false);
  const shown = presets.filter(
    ({ id }, index) => more || index < FIRST_PRESETS || id === preset || id === openedWith,
  );

  function pick(set: RuleSet): void {
    change(withRules(choices, set));
    setPickedName(set.name);
    setResets(resets + 1);
  }
  function dropHouseRules(): void {
    change({ houseRules: {} });
    setPickedName('');
    setResets(resets + 1);
  }
  const pickPreset = (id: string): void => pick({ name: '', preset: id, houseRules: drafts[id] ?? {} });

  return (
    <section className="panel card stack" aria-labelledby="difficulty">
      <h2 id="difficulty">{t('Difficulty')}</h2>
      <div className="presets" role="radiogroup" aria-labelledby="difficulty">
        {shown.map(({ id, name, summary }) => (
          <label key={id} className="tile">
            <input
              type="radio"
              name="preset"
              checked={id === preset && !named}
              onChange={() => pickPreset(id)}
            />
            {t(SHORT_NAMES[id] ?? name)}
            <small>{t(summary)}</small>
          </label>
        ))}
        {saved.map((set) => (
          <label key={set.name} className="tile">
            <input type="radio" name="preset" checked={set === named} onChange={() => pick(set)} />
            <bdi>{set.name}</bdi>
            <small>
              {t('Your rules, from {preset}.', { preset: nameOfRules(set.preset, set.houseRules) })}
            </small>
          </label>
        ))}
      </div>
      {(more || shown.length < presets.length) && (
        <button type="button" className="button" aria-expanded={more} onClick={() => setMore(!more)}>
          {more ? t('Fewer presets') : t('More presets')}
        </button>
      )}
      <HouseRulesFields
        key={`${preset} ${resets}`}
        preset={preset}
        houseRules={houseRules}
        onChange={(changed, typing) => change({ houseRules: changed }, typing)}
      />
      {inForce && playable && (
        <SaveRules
          key={`save ${preset} ${resets}`}
          current={{ name: pickedName, preset, houseRules: inForce }}
          sets={sets}
          open={shared !== undefined && resets === 0}
        />
      )}
      {(inForce !== null || !playable) && (
        <p className="spread muted">
          {t('A game with its own goal or house rules is not ranked.')}
          <button type="button" className="button" onClick={dropHouseRules}>
            {t('Use the standard rules')}
          </button>
        </p>
      )}
      {drafts[preset] && (
        <button type="button" className="button" onClick={() => pickPreset(preset)}>
          {t('Bring back my earlier rules')}
        </button>
      )}
    </section>
  );
}
