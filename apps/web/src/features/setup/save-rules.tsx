import { MAX_RULE_SET_NAME, type RuleSet } from '@rollbook/rules';
import { useState, type ReactElement } from 'react';
import { useLinkTo } from '../../api/links.js';
import { copyText } from '../../ui/copy.js';
import { t } from '../../ui/words.js';
import { isNamesake, pathTo, type RuleSets } from './rule-sets.js';

interface Props {
  /** The rules as they stand, under the name that they came with, if any. */
  readonly current: RuleSet;
  readonly sets: RuleSets;
  readonly open: boolean;
}

export function SaveRules({ current, sets, open }: Props): ReactElement {
  const [typed, setTyped] = useState(current.name);
  const [done, setDone] = useState<{ link: string; text: string }>();
  const [deleted, setDeleted] = useState<RuleSet>();
  const name = typed.trim();
  const link = useLinkTo()(pathTo({ ...current, name }));
  const taken = sets.all.find((set) => isNamesake(set, { ...current, name }));
  const say = (text: string): void => setDone({ link, text });

  function save(): void {
    if (name === '') return say(t('Give the rules a name first.'));
    sets.save({ ...current, name });
    say(t('Saved on this device, beside the presets.'));
  }

  function remove(set: RuleSet): void {
    sets.remove(set);
    setDeleted(set);
    say(t('Deleted.'));
  }

  function putBack(set: RuleSet): void {
    sets.save(set);
    setDeleted(undefined);
    say(t('Put back as it was.'));
  }

  const copy = async (): Promise<void> => say((await copyText(link)) ? t('Link copied.') : link);

  return (
    <details open={open}>
      <summary>{t('Save or share these rules')}</summary>
      <div className="stack">
        <label className="field">
          {t('Call them')}
          <input
            value={typed}
            maxLength={MAX_RULE_SET_NAME}
            placeholder={t('Friday night')}
            onChange={({ target }) => setTyped(target.value)}
            onKeyDown={(event) => {
              if (event.key !== 'Enter') return;
              // Enter elsewhere in the form starts the game.
              event.preventDefault();
              save();
            }}
          />
        </label>
        <div className="actions">
          <button type="button" className="button" onClick={save}>
            {taken ? t('Replace') : t('Save')}
          </button>
          <button type="button" className="button" onClick={() => void copy()}>
            {t('Copy link')}
          </button>
          {taken && (
            <button type="button" className="button" onClick={() => remove(taken)}>
              {t('Delete')}
            </button>
          )}
          {deleted && !sets.all.some((set) => isNamesake(set, deleted)) && (
            <button type="button" className="button" onClick={() => putBack(deleted)}>
              {t('Put it back')}
            </button>
          )}
        </div>
        <p className="muted saved" aria-live="polite">
          {done?.link === link && done.text}
        </p>
      </div>
    </details>
  );
}
