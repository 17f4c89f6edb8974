import { useState, type ReactElement } from 'react';
import { client } from '../../api/client.js';
import { twice } from '../../api/retry.js';
import { storage } from '../../api/storage.js';
import { useAction } from '../../api/use-action.js';
import { Confirm } from '../../ui/confirm.js';
import { copyText } from '../../ui/copy.js';
import { Dialog } from '../../ui/dialog.js';
import { Problem } from '../../ui/problem.js';
import { t } from '../../ui/words.js';
import { ACCOUNT, CREATE_RECOVERY_CODE, useAccount, type Account } from './account.js';
import './players.css';

const SYMBOLS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

function drawCode(): string {
  const group = (): string =>
    Array.from(crypto.getRandomValues(new Uint8Array(5)), (byte) => SYMBOLS[byte % SYMBOLS.length]).join('');
  return Array.from({ length: 4 }, group).join('-');
}

/** Holds the id of the code that was last made in this browser. */
const madeKey = (playerId: string): string => `rollbook.recovery-code.${playerId}`;

export const forgetOwnCode = (playerId: string): void => storage.removeItem(madeKey(playerId));

/** Whether the code that was made in this browser has ended, as when someone who shares the token makes another. */
export function ownCodeEnded(playerId: string, { recoveryCodes }: Account): boolean {
  const made = storage.getItem(madeKey(playerId));
  return made !== null && recoveryCodes.every(({ id }) => id !== made);
}

interface Props {
  readonly playerId: string;
  /** This device has a code, which the new one ends. */
  readonly replaces?: boolean;
  readonly onKept?: () => void;
}

/** The code is drawn here and is on show before it is sent, so the old one never gives way to one that nobody saw. */
export function MakeCode({ playerId, replaces, onKept }: Props): ReactElement {
  const { mutate } = useAccount();
  const { run, busy, problem } = useAction();
  const [code, setCode] = useState<string | null>(null);
  const [copied, setCopied] = useState<string | null>(null);
  const [asking, setAsking] = useState(false);
  const make = (): void => run(() => save(drawCode()));
  const saved = !busy && problem === null;

  async function save(code: string): Promise<void> {
    setCode(code);
    await twice(() => client.request(CREATE_RECOVERY_CODE, { code }));
    forgetOwnCode(playerId);
    const { devices = [], recoveryCodes = [] } =
      (await mutate(client.request(ACCOUNT, {})).catch(() => {}))?.account ?? {};
    const here = devices.find(({ current }) => current)?.id;
    const made = recoveryCodes.find(({ deviceId }) => deviceId === here)?.id;
    if (made !== undefined) storage.setItem(madeKey(playerId), made);
  }

  function close(): void {
    setCode(null);
    if (saved) onKept?.();
  }

  return (
    <>
      <button className="button" onClick={replaces ? () => setAsking(true) : make}>
        {replaces ? t('Make a new code') : t('Get a recovery code')}
      </button>
      {asking && (
        <Confirm
          title={t('Replace your code?')}
          yes={t('Replace the code')}
          onYes={make}
          onClose={() => setAsking(false)}
        >
          {t('The code that you made on this device stops working, so be ready to write the new one down.')}
        </Confirm>
      )}
      {code !== null && (
        <Dialog title={t('Your recovery code')} onClose={close}>
          <p>
            {t(
              'Write it down, or keep it with your passwords. It is shown only now, and whoever has it can become you.',
            )}
          </p>
          <code className="recovery-code">{code}</code>
          {busy && <p role="status">{t('Saving it…')}</p>}
          <Problem
            error={
              problem &&
              `${problem} ${t('This code may not work yet. Keep it, and any earlier one, and try again.')}`
            }
          />
          <div className="actions">
            <button
              type="button"
              className="button"
              aria-live="polite"
              onClick={() => void copyText(code).then((done) => setCopied(done ? code : null))}
            >
              {copied === code ? t('Copied') : t('Copy')}
            </button>
            {problem !== null && (
              <>
                <button className="button">{t('Close')}</button>
                <button type="button" className="button primary" onClick={() => run(() => save(code))}>
                  {t('Try again')}
                </button>
              </>
            )}
            {saved && <button className="button primary">{t('I have kept it')}</button>}
          </div>
        </Dialog>
      )}
    </>
  );
}
