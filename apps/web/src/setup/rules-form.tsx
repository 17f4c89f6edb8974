import { DICE_GAMES, resolveRules, type HouseRules } from '@rollbook/rules';
import { useState, type ReactElement } from 'react';
import { rulesOf, type Chooser } from './choices.js';
import { OptionField } from './option-field.js';

/** The preset, the goal and the house rules. */
export function RulesForm({ choices, change }: Chooser): ReactElement {
  const { game, preset, houseRules } = choices;
  const { presets, options } = DICE_GAMES[game];
  // The fields keep their own text, so they are made anew when their values change from outside.
  const [resets, setResets] = useState(0);
  const standard: HouseRules = { ...presets.find(({ id }) => id === preset)!.rules };
  const values = { ...standard, ...houseRules };

  function field(option: string, label = options[option]!.label): ReactElement {
    const alone = resolveRules(preset, { [option]: values[option] });
    return (
      <OptionField
        key={`${preset} ${resets} ${option}`}
        spec={{ ...options[option]!, label }}
        value={values[option]}
        standard={standard[option]}
        bad={'problem' in alone ? { part: alone.field.split('.')[2], problem: alone.problem } : null}
        onChange={(value, typing) => change({ houseRules: { ...houseRules, [option]: value } }, typing)}
      />
    );
  }

  function reset(id: string): void {
    change({ preset: id, houseRules: {} });
    setResets(resets + 1);
  }

  return (
    <section className="panel card stack" aria-labelledby="difficulty">
      <h2 id="difficulty">Difficulty</h2>
      <div className="presets" role="radiogroup" aria-labelledby="difficulty">
        {presets.map(({ id, name, summary }) => (
          <label key={id} className="tile">
            <input type="radio" name="preset" checked={id === preset} onChange={() => reset(id)} />
            {name.replace(/^.*: /, '')}
            <small>{summary}</small>
          </label>
        ))}
      </div>
      <div className="fields">{field('target', 'Goal')}</div>
      <details>
        <summary>House rules</summary>
        <div className="fields">
          {Object.keys(options).flatMap((option) => (option === 'target' ? [] : field(option)))}
        </div>
      </details>
      {(rulesOf(choices).houseRules !== null || 'problem' in resolveRules(preset, houseRules)) && (
        <p className="spread muted">
          A game with its own goal or house rules is not ranked.
          <button type="button" className="button" onClick={() => reset(preset)}>
            Use the standard rules
          </button>
        </p>
      )}
    </section>
  );
}
