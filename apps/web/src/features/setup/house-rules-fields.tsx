import { text } from '@rollbook/messages';
import {
  checkOption,
  diceGameOf,
  findPreset,
  OPTION_GROUPS,
  resolveRules,
  type HouseRules,
} from '@rollbook/rules';
import { useRef, type ReactElement } from 'react';
import { t } from '../../ui/words.js';
import { OptionField } from './option-field.js';

interface Props {
  readonly preset: string;
  readonly houseRules: HouseRules;
  readonly onChange: (houseRules: HouseRules, typing?: boolean) => void;
}

/** The goal, and the other house rules folded away. The fields keep their own text: give a new key to refill them. */
export function HouseRulesFields({ preset, houseRules, onChange }: Props): ReactElement {
  const { rules } = findPreset(preset)!;
  const { options } = diceGameOf(rules);
  const standard: HouseRules = { ...rules };
  const values = { ...standard, ...houseRules };
  const resolved = resolveRules(preset, houseRules);
  const changed =
    'problem' in resolved
      ? Object.keys(houseRules).filter(
          (option) => JSON.stringify(houseRules[option]) !== JSON.stringify(standard[option]),
        )
      : Object.keys(resolved.houseRules ?? {});

  const isLeftOut = (option: string, { diceCount }: HouseRules): boolean =>
    diceCount === 5 && options[option]?.needsSixDice === true;

  // The engine refuses a house rule for six dice in a game of five, so it waits here until there are six again.
  const putAside = useRef<HouseRules>({});

  function change(option: string, value: unknown, typing?: boolean): void {
    const next = { ...putAside.current, ...houseRules, [option]: value };
    const those = (leftOut: boolean): HouseRules =>
      Object.fromEntries(
        Object.entries(next).filter(([each]) => isLeftOut(each, { ...standard, ...next }) === leftOut),
      );
    putAside.current = those(true);
    onChange(those(false), typing);
  }

  function field(option: string): ReactElement {
    const spec = option === 'target' ? { ...options[option]!, label: text('Goal') } : options[option]!;
    const name = `houseRules.${option}`;
    const clash = 'problem' in resolved && resolved.field === name ? resolved : null;
    const bad = checkOption(name, spec, values[option]) ?? clash;
    return (
      <OptionField
        key={option}
        spec={spec}
        bare={option === 'target'}
        pair={option === 'diceCount'}
        value={values[option]}
        standard={standard[option]}
        bad={bad && { part: bad.field.split('.')[2], problem: t(bad.words) }}
        onChange={(value, typing) => change(option, value, typing)}
      />
    );
  }

  const others = Object.keys(options).filter((option) => option !== 'target');
  const inUse = others
    .filter((option) => changed.includes(option))
    .map((option) => t(options[option]!.label));
  return (
    <>
      <div className="fields">{field('target')}</div>
      <details>
        <summary>
          <span>{t('House rules')}</span>{' '}
          {inUse.length > 0 && <small className="muted">{inUse.join(' · ')}</small>}
        </summary>
        {OPTION_GROUPS.map((group) => {
          const members = others.filter((option) => options[option]!.group === group);
          const offered = members.filter((option) => !isLeftOut(option, values));
          return (
            members.length > 0 && (
              <fieldset key={group} className="fields">
                <legend>{t(group)}</legend>
                {offered.map(field)}
                {offered.length < members.length && members.includes('diceCount') && (
                  <p className="muted">{t('Combinations of six dice are left out.')}</p>
                )}
              </fieldset>
            )
          );
        })}
      </details>
    </>
  );
}
