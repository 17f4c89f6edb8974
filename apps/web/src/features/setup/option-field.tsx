import { msg, text } from '@rollbook/messages';
import { describeRange, type NumberSpec, type OptionSpec, type Penalty } from '@rollbook/rules';
import { useId, useState, type ReactElement } from 'react';
import { numberIn, t } from '../../ui/words.js';

const USUAL_PENALTY: Penalty = { after: 3, points: 500, consecutive: true };

interface Props<Spec, Value> {
  readonly spec: Spec;
  readonly value: Value;
  /** The option, or part of it, that is out of bounds, and why. */
  readonly bad: { readonly part?: string; readonly problem: string } | null;
  readonly onChange: (value: Value, typing?: boolean) => void;
}

/** What an option does, and an example. */
const aboutOf = (spec: OptionSpec): string =>
  t('{about} Example: {example}', { about: msg(spec.text), example: spec.example });

function NumberField({
  spec,
  value,
  bad,
  onChange,
  about,
}: Props<NumberSpec & { label: string }, number> & { readonly about?: string | undefined }): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{t(spec.label)}</label>
      <input
        id={id}
        inputMode="numeric"
        defaultValue={value}
        aria-invalid={bad !== null}
        aria-describedby={`${id}-hint ${id}-about`}
        onChange={({ target }) => onChange(numberIn(target.value), true)}
        onBlur={({ target }) => onChange(numberIn(target.value))}
      />
      <small id={`${id}-hint`} className={bad ? 'problem' : 'muted'} aria-live="polite">
        {bad ? bad.problem : t(describeRange(spec))}
      </small>
      <small id={`${id}-about`} className="muted about">
        {about}
      </small>
    </div>
  );
}

/** A number that has only two values. */
function PairField({ spec, value, bad, onChange }: Props<OptionSpec & NumberSpec, number>): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{t(spec.label)}</label>
      <select
        id={id}
        value={value}
        aria-invalid={bad !== null}
        aria-describedby={`${id}-about`}
        onChange={({ target }) => onChange(Number(target.value))}
      >
        {[spec.min, spec.max].map((each) => (
          <option key={each}>{each}</option>
        ))}
      </select>
      <small id={`${id}-about`} className={bad ? 'problem about' : 'muted about'}>
        {bad ? bad.problem : aboutOf(spec)}
      </small>
    </div>
  );
}

interface SwitchProps {
  readonly spec: OptionSpec;
  readonly on: boolean;
  readonly onToggle: () => void;
}

function SwitchField({ spec, on, onToggle }: SwitchProps): ReactElement {
  const id = useId();
  return (
    <div className="check">
      <input id={id} type="checkbox" checked={on} aria-describedby={`${id}-about`} onChange={onToggle} />
      <label htmlFor={id}>{t(spec.label)}</label>
      <small id={`${id}-about`} className="muted">
        {aboutOf(spec)}
      </small>
    </div>
  );
}

interface OptionProps extends Props<OptionSpec, unknown> {
  readonly standard: unknown;
  /** It does not explain itself. */
  readonly bare?: boolean;
  /** Its number is picked from the least and the most, and not typed. */
  readonly pair?: boolean;
}

/** One house rule's control, made from the game's own account of the option. */
export function OptionField({ spec, value, standard, bad, bare, pair, onChange }: OptionProps): ReactElement {
  const id = useId();
  const [unticked, setUnticked] = useState<Penalty | null>(null);
  if (spec.kind === 'number') {
    if (pair) return <PairField spec={spec} value={value as number} bad={bad} onChange={onChange} />;
    const about = bare ? undefined : aboutOf(spec);
    return <NumberField spec={spec} value={value as number} bad={bad} about={about} onChange={onChange} />;
  }
  if (spec.kind === 'switch')
    return <SwitchField spec={spec} on={value === true} onToggle={() => onChange(!value)} />;
  if (spec.kind === 'choice') {
    return (
      <div className="field">
        <label htmlFor={id}>{t(spec.label)}</label>
        <select
          id={id}
          value={value as string}
          aria-describedby={`${id}-about`}
          onChange={({ target }) => onChange(target.value)}
        >
          {spec.choices.map((choice) => (
            <option key={choice} value={choice}>
              {t(spec.meanings[choice]!.label)}
            </option>
          ))}
        </select>
        <small id={`${id}-about`} className="muted about">
          {aboutOf({ ...spec, text: spec.meanings[value as string]!.text })}
        </small>
      </div>
    );
  }
  const penalty = value as Penalty | null;
  const part = (name: 'after' | 'points', label: string): ReactElement => (
    <NumberField
      spec={{ ...spec[name], label }}
      value={penalty![name]}
      bad={bad?.part === name ? bad : null}
      onChange={(number, typing) => onChange({ ...penalty, [name]: number }, typing)}
    />
  );
  function toggle(): void {
    setUnticked(bad ? null : penalty);
    onChange(penalty ? null : (unticked ?? standard ?? USUAL_PENALTY));
  }
  return (
    <div className="fields">
      <SwitchField spec={spec} on={penalty !== null} onToggle={toggle} />
      {penalty && (
        <>
          {part('after', text('Strikes'))}
          {part('points', text('Points lost'))}
          <label className="check">
            <input
              type="checkbox"
              checked={penalty.consecutive}
              onChange={({ target }) => onChange({ ...penalty, consecutive: target.checked })}
            />
            {t('Only in a row')}
          </label>
        </>
      )}
    </div>
  );
}
