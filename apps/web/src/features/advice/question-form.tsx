import { diceGameOf, diceOf, findPreset, PRESETS, resolveRules, type HouseRules } from '@rollbook/rules';
import { useState, type ReactElement } from 'react';
import { t } from '../../ui/words.js';
import { HouseRulesFields } from '../setup/index.js';
import '../../ui/styles/forms.css';
import {
  enteredIn,
  exampleFor,
  facesIn,
  hasPiggyback,
  hasSun,
  houseRulesAsked,
  LABELS,
  rulesAsked,
  type Field,
  type TypedQuestion,
} from './question.js';

interface Props {
  readonly asked: TypedQuestion;
  readonly onAsk: (question: TypedQuestion) => void;
}

export function QuestionForm({ asked, onAsk }: Props): ReactElement {
  // An edit belongs to the question that it was made on, so Back and Forward refill the form.
  const fresh = { of: asked, draft: asked, houseRules: houseRulesAsked(asked) };
  const [edit, setEdit] = useState(fresh);
  const { draft, houseRules } = edit.of === asked ? edit : fresh;
  const change = (changes: Partial<TypedQuestion>, typed = houseRules): void =>
    setEdit({ of: asked, draft: { ...draft, ...changes }, houseRules: typed });
  const known = rulesAsked(draft);
  const rules = known ?? findPreset('farkle-classic')!.rules;
  const thrown = facesIn(draft)?.length;
  const dice = diceOf(rules);

  const entered = enteredIn(draft, rules);

  function setEntered(seat: number, on: boolean): void {
    const words = entered.with(seat, on).map((each) => (each === null ? '' : each ? 'yes' : 'no'));
    change({ entered: words.join() });
  }

  function pickPreset(preset: string): void {
    const next = findPreset(preset)!.rules;
    change(
      next.game === rules.game ? { preset, rules: '', strikes: '', entered: '' } : exampleFor(preset),
      {},
    );
  }

  function changeRules(typed: HouseRules): void {
    const resolved = resolveRules(draft.preset, typed);
    change(
      'rules' in resolved ? { rules: resolved.houseRules ? JSON.stringify(resolved.houseRules) : '' } : {},
      typed,
    );
  }

  const box = (field: Field, hint?: string): ReactElement => (
    <label className="field">
      {t(LABELS[field])}
      <input
        value={draft[field]}
        inputMode={field === 'points' ? 'numeric' : 'text'}
        autoComplete="off"
        maxLength={80}
        onChange={({ target }) => change({ [field]: target.value })}
      />
      {hint && <small className="muted">{hint}</small>}
    </label>
  );
  const menu = (field: Field, blank: string, options: readonly string[]): ReactElement => (
    <label className="field">
      {t(LABELS[field])}
      <select
        value={field === 'dice' && thrown ? String(thrown) : draft[field]}
        disabled={field === 'dice' && thrown !== undefined}
        onChange={({ target }) => change({ [field]: target.value })}
      >
        <option value="">{blank}</option>
        {options.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    </label>
  );

  return (
    <form
      className="advice-form panel card"
      aria-label={t('Position')}
      onSubmit={(event) => {
        event.preventDefault();
        const faulty = event.currentTarget.querySelector<HTMLElement>('[aria-invalid=true]');
        faulty?.closest('details')?.setAttribute('open', '');
        if (faulty) faulty.focus();
        else onAsk(draft);
      }}
    >
      <label className="field wide">
        {t(LABELS.preset)}
        <select value={draft.preset} onChange={({ target }) => pickPreset(target.value)}>
          {!known && (
            <option value={draft.preset} disabled>
              {t('Choose a game')}
            </option>
          )}
          {PRESETS.map(({ id, name }) => (
            <option key={id} value={id}>
              {t(name)}
            </option>
          ))}
        </select>
      </label>
      {box('points')}
      {menu(
        'dice',
        t('All {count}', { count: dice.length }),
        dice
          .map((_, count) => String(count))
          .slice(1)
          .reverse(),
      )}
      {hasSun(rules) && (
        <>
          {menu('flash', t('None'), dice[0]!)}
          <label className="check">
            <input
              type="checkbox"
              checked={draft.sun !== 'no'}
              onChange={({ target }) => change({ sun: target.checked ? '' : 'no' })}
            />
            {t(LABELS.sun)}
          </label>
        </>
      )}
      {hasPiggyback(rules) && (
        <label className="check wide">
          <input
            type="checkbox"
            checked={draft.piggyback === 'yes'}
            onChange={({ target }) => change({ piggyback: target.checked ? 'yes' : '' })}
          />
          {t('The last player left these points and dice')}
        </label>
      )}
      <p className="muted wide">
        {t('The rest is optional. Without scores, the aim is the most points in this turn.')}
      </p>
      {box('score', t('By itself, a solo game'))}
      {box('others', t('Your opponents’, in order of play'))}
      {entered.map(
        (on, seat) =>
          on !== null && (
            <label key={seat} className="check wide">
              <input
                type="checkbox"
                checked={on}
                onChange={({ target }) => setEntered(seat, target.checked)}
              />
              {seat === 0
                ? t('You are already on the board')
                : entered.length === 2
                  ? t('Your opponent is already on the board')
                  : t('Opponent {seat} is already on the board', { seat })}
            </label>
          ),
      )}
      {box('faces', hasSun(rules) ? t('Such as 5 10 S. Type the Sun die’s face last') : t('Such as 1 5 5'))}
      {diceGameOf(rules).penalty(rules) && box('strikes', t('Yours, then each opponent’s'))}
      {known && (
        <div className="wide">
          <HouseRulesFields
            key={`${draft.preset} ${asked.rules}`}
            preset={draft.preset}
            houseRules={houseRules}
            onChange={changeRules}
          />
        </div>
      )}
      <button className="button primary wide">{t('Ask')}</button>
    </form>
  );
}
