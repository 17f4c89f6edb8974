import { useState, type ReactElement } from 'react';
import { useMe } from '../../api/use-me.js';
import { nameText, t } from '../../ui/words.js';

interface Props {
  readonly action: string;
  readonly primary?: boolean;
  readonly held: boolean;
  /** The name is null where the player keeps the one that they have. */
  readonly onSubmit: (name: string | null) => void;
}

/** Lets someone in a waiting room say who they are. */
export function NameForm({ action, primary, held, onSubmit }: Props): ReactElement {
  const me = useMe();
  const [typed, setTyped] = useState('');
  const name = typed.trim() === '' || typed.trim() === me?.name ? null : typed;
  return (
    <form
      className="invite"
      onSubmit={(event) => {
        event.preventDefault();
        if (!held) onSubmit(name);
      }}
    >
      <label htmlFor="own-name">{t('Your name')}</label>
      <input
        id="own-name"
        autoComplete="nickname"
        aria-describedby="own-name-note"
        placeholder={nameText(me?.name ?? 'Guest')}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <button className={primary ? 'button primary' : 'button'} aria-disabled={held}>
        {action}
      </button>
      <p id="own-name-note">{me && t('A new name shows in all your games, past ones too.')}</p>
    </form>
  );
}
