import type { NumberSpec, OptionSpec, Penalty } from '@rollbook/rules';
import { useId, useState, type ReactElement } from 'react';
import { figure, wordsOf } from '../shell/words.js';

/** Choices whose names do not explain themselves. */
const CHOICES: Readonly<Record<string, string>> = {
  IMMEDIATE: 'The goal wins at once',
  LAST_TURN: 'Others get a last turn',
  FLAT: '1,000, 2,000, 3,000',
  DOUBLING: '2, 4, 8 × the triple',
  ADDING: '2, 3, 4 × the triple',
};
const USUAL_PENALTY: Penalty = { after: 3, points: 500, consecutive: true };

interface Props<Spec, Value> {
  readonly spec: Spec;
  readonly value: Value;
  /** The option, or part of it, that is out of bounds, and why. */
  readonly bad: { readonly part?: string; readonly problem: string } | null;
  readonly onChange: (value: Value, typing?: boolean) => void;
}

/** Takes 5000, 5,000, 5.000 and 5 000 alike. */
function numberIn(text: string): number {
  const typed = text.normalize('NFKC').trim();
  return /^(\d+|\d{1,3}([,. ]\d{3})+)$/.test(typed) ? Number(typed.replace(/\D/g, '')) : NaN;
}

function NumberField({
  spec,
  value,
  bad,
  onChange,
}: Props<NumberSpec & { label: string }, number>): ReactElement {
  const id = useId();
  const steps = spec.step > 1 ? `, in ${spec.step}s` : '';
  return (
    <div className="field">
      <label htmlFor={id}>{spec.label}</label>
      <input
        id={id}
        inputMode="numeric"
        defaultValue={value}
        aria-invalid={bad !== null}
        aria-describedby={`${id}-hint`}
        onChange={({ target }) => onChange(numberIn(target.value), true)}
        onBlur={({ target }) => onChange(numberIn(target.value))}
      />
      <small id={`${id}-hint`} className={bad ? 'problem' : 'muted'} aria-live="polite">
        {bad ? `${spec.label} ${bad.problem}.` : `${spec.min} to ${figure(spec.max)}${steps}`}
      </small>
    </div>
  );
}

/** One house rule's control, made from the game's own account of the option. */
export function OptionField({
  spec,
  value,
  standard,
  bad,
  onChange,
}: Props<OptionSpec, unknown> & { readonly standard: unknown }): ReactElement {
  const [unticked, setUnticked] = useState<Penalty | null>(null);
  if (spec.kind === 'number')
    return <NumberField spec={spec} value={value as number} bad={bad} onChange={onChange} />;
  if (spec.kind === 'choice') {
    return (
      <label className="field">
        {spec.label}
        <select value={value as string} onChange={({ target }) => onChange(target.value)}>
          {spec.choices.map((choice) => (
            <option key={choice} value={choice}>
              {CHOICES[choice] ?? wordsOf(choice)}
            </option>
          ))}
        </select>
      </label>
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
      <label className="check">
        <input type="checkbox" checked={penalty !== null} onChange={toggle} />
        {spec.label}
      </label>
      {penalty && (
        <>
          {part('after', 'Strikes')}
          {part('points', 'Points lost')}
          <label className="check">
            <input
              type="checkbox"
              checked={penalty.consecutive}
              onChange={({ target }) => onChange({ ...penalty, consecutive: target.checked })}
            />
            Only in a row
          </label>
        </>
      )}
    </div>
  );
}
