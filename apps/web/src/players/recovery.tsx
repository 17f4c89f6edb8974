import { useState, type ReactElement } from 'react';
import { client } from '../api/client.js';
import { storage } from '../api/storage.js';
import { useAction } from '../api/use-action.js';
import { useMe } from '../api/use-me.js';
import { copyText } from '../shell/copy.js';
import { Dialog } from '../shell/dialog.js';
import { Problem } from '../shell/problem.js';
import { CREATE_RECOVERY_CODE, useAccount } from './account.js';
import './players.css';
import { signInWith } from './sign-in.js';

function CodeDialog({
  code,
  onClose,
}: {
  readonly code: string;
  readonly onClose: () => void;
}): ReactElement {
  const [copied, setCopied] = useState(false);
  return (
    <Dialog title="Your recovery code" onClose={onClose}>
      <p>
        Write it down, or keep it with your passwords. It is shown only now, and whoever has it can become
        you.
      </p>
      <code className="recovery-code">{code}</code>
      <div className="actions">
        <button
          type="button"
          className="button"
          aria-live="polite"
          onClick={() => void copyText(code).then(setCopied)}
        >
          {copied ? 'Copied' : 'Copy'}
        </button>
        <button className="button primary">I have kept it</button>
      </div>
    </Dialog>
  );
}

function MakeCode({ word, onMade }: { readonly word: string; readonly onMade: () => void }): ReactElement {
  const [code, setCode] = useState<string | null>(null);
  const { run, problem } = useAction();
  const make = async (): Promise<void> =>
    setCode((await client.request(CREATE_RECOVERY_CODE, {})).createRecoveryCode);
  const close = (): void => {
    setCode(null);
    onMade();
  };
  return (
    <>
      <button className="button" onClick={() => run(make)}>
        {word}
      </button>
      <Problem error={problem} />
      {code !== null && <CodeDialog code={code} onClose={close} />}
    </>
  );
}

const DECLINED_KEY = 'rollbook.no-recovery-code';

/** Offers a code to a player who has finished a game or has a club, until they make one or decline. */
export function RecoveryOffer(): ReactElement | null {
  const me = useMe();
  const { data, mutate } = useAccount();
  const [declined, setDeclined] = useState(() => storage.getItem(DECLINED_KEY));
  const [offered, setOffered] = useState(false);
  const atStake = !!data?.me && data.me.stats.games + data.myClubs.length > 0;
  // It stays while the new code is on show, whatever is read meanwhile.
  if (!offered && atStake && data.account?.hasRecoveryCode === false && !data.account.banned)
    setOffered(true);
  if (!me || !offered || declined === me.id) return null;
  const decline = (): void => {
    storage.setItem(DECLINED_KEY, me.id);
    setDeclined(me.id);
  };
  return (
    <section className="spread panel card" aria-label="Keep your player">
      <p>Only this browser knows who you are. A recovery code brings your games back if it forgets.</p>
      <div className="actions">
        <MakeCode word="Get a recovery code" onMade={() => void mutate().then(() => setOffered(false))} />
        <button className="button" onClick={decline}>
          Not now
        </button>
      </div>
    </section>
  );
}

/** Makes a recovery code, or uses one. */
export function RecoveryPanel(): ReactElement {
  const me = useMe();
  const { data, mutate } = useAccount();
  const { run, problem } = useAction();
  const [code, setCode] = useState('');
  const [recovered, setRecovered] = useState(false);
  const has = data?.account?.hasRecoveryCode;

  async function recover(): Promise<void> {
    await signInWith('recovery', code);
    setCode('');
    setRecovered(true);
  }

  return (
    <section className="panel card stack" aria-labelledby="recovery">
      <h2 id="recovery">Recovery code</h2>
      {me && has !== undefined && (
        <>
          <p className="muted" role="status">
            {recovered && !has && 'Welcome back. That code is used up. '}
            {has
              ? 'You have one. A new one takes its place.'
              : 'Without one, clearing this browser loses your player.'}
          </p>
          <div className="actions">
            <MakeCode word={has ? 'Make a new code' : 'Get a recovery code'} onMade={() => void mutate()} />
          </div>
        </>
      )}
      <form
        className="field-row"
        onSubmit={(event) => {
          event.preventDefault();
          run(recover);
        }}
      >
        <label className="field">
          Come back with a code
          <input
            value={code}
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
            required
            onChange={({ target }) => setCode(target.value)}
          />
        </label>
        <button className="button">Recover</button>
      </form>
      <p className="muted">
        That signs out the player’s other devices
        {me && (
          <>
            , and takes the place of <bdi>{me.name}</bdi> in this browser
          </>
        )}
        .
      </p>
      <Problem error={problem} />
    </section>
  );
}
