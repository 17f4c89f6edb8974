import { ApiError, ME } from '@rollbook/client';
import { text } from '@rollbook/messages';
import { useState, type ReactElement } from 'react';
import { client } from '../../api/client.js';
import { useLinkTo } from '../../api/links.js';
import { REPLACE_TOKEN } from '../../api/players.js';
import { twice } from '../../api/retry.js';
import { keepToken, nextSecret, useToken } from '../../api/token.js';
import { useAction } from '../../api/use-action.js';
import { Confirm } from '../../ui/confirm.js';
import { copyText } from '../../ui/copy.js';
import { Problem } from '../../ui/problem.js';
import { t } from '../../ui/words.js';

const UNANSWERED = text(
  'The server did not answer, so your token may not have been replaced. This browser keeps your player either way. Try again when you are connected.',
);

async function replaceToken(token: string): Promise<void> {
  const ask = async (): Promise<void> =>
    keepToken((await client.request(REPLACE_TOKEN, { secret })).replaceToken.token);
  const secret = await nextSecret(token);
  await twice(ask).catch((cause: unknown) => {
    throw cause instanceof ApiError && cause.code === 'UNREACHABLE'
      ? new Error(t(UNANSWERED), { cause })
      : cause;
  });
}

function Copyable({ label, text }: { readonly label: string; readonly text: string }): ReactElement {
  const [copied, setCopied] = useState<string | null>(null);
  const copy = (): void => void copyText(text).then((done) => setCopied(done ? text : null));
  return (
    <div className="field-row">
      <label className="field">
        {label}
        <input readOnly value={text} onFocus={({ target }) => target.select()} />
      </label>
      <button className="button" aria-live="polite" onClick={copy}>
        {copied === text ? t('Copied') : t('Copy')}
      </button>
    </div>
  );
}

/** Carries this browser's player elsewhere, or brings one here. */
export function TokenPanel({ known }: { readonly known: boolean }): ReactElement {
  const linkTo = useLinkTo();
  const held = useToken();
  const [shown, setShown] = useState(false);
  const [asking, setAsking] = useState(false);
  const { run, problem } = useAction();
  const token = shown && known ? held : null;

  /** Only a token that the server has just taken is shown. */
  function showAfter(request: () => Promise<unknown>): void {
    setShown(false);
    run(() => request().then(() => setShown(true)));
  }

  function bring(form: FormData): void {
    // People paste the token, the link or the whole command.
    const pasted = (form.get('token') as string)
      .trim()
      .split(/#token=|\s+/)
      .at(-1)!;
    // A token that could not be checked is still there, and the same again would be no change.
    history.replaceState(history.state, '', location.pathname);
    location.hash = new URLSearchParams({ token: pasted }).toString();
  }

  return (
    <div className="stack">
      <p className="muted">
        {t('Your token lets the terminal or your own program play as you, and anyone else who has it.')}
      </p>
      {known && (
        <div className="actions">
          <button
            className="button"
            onClick={() => (token ? setShown(false) : showAfter(() => client.request(ME, {})))}
          >
            {token ? t('Hide my token') : t('Show my token')}
          </button>
          {token && (
            <button className="button" onClick={() => setAsking(true)}>
              {t('Replace it')}
            </button>
          )}
        </div>
      )}
      <Problem error={problem} />
      {token && (
        <>
          <Copyable label={t('Token')} text={token} />
          <Copyable label={t('Link for another browser')} text={linkTo(`/#token=${token}`)} />
          <Copyable
            label={t('Command for the terminal')}
            text={`rollbook play --server ${linkTo('')} --token ${token}`} // not shown
          />
        </>
      )}
      <form className="field-row" action={bring}>
        <label className="field">
          {t('Bring a player from elsewhere')}
          <input
            name="token"
            placeholder={t('Paste a token or its link')}
            autoComplete="off"
            spellCheck={false}
            required
          />
        </label>
        <button className="button">{t('Use it')}</button>
      </form>
      {asking && (
        <Confirm
          title={t('Replace your token?')}
          yes={t('Replace')}
          no={t('Cancel')}
          onYes={() => showAfter(() => replaceToken(held!))}
          onClose={() => setAsking(false)}
        >
          {t(
            'The old one stops working, every other device is signed out, and every recovery code ends, since whoever had the token could have made one. Get a new code afterwards.',
          )}
        </Confirm>
      )}
    </div>
  );
}
