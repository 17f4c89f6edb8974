import { text } from '@rollbook/messages';
import { useState, type ReactElement } from 'react';
import { useSWRConfig } from 'swr';
import { storage, tabStorage } from '../../api/storage.js';
import { deadToken, readToken, recall } from '../../api/token.js';
import { useAction } from '../../api/use-action.js';
import { useMe } from '../../api/use-me.js';
import { Confirm } from '../../ui/confirm.js';
import { Problem } from '../../ui/problem.js';
import { t, timeText } from '../../ui/words.js';
import { accountKey, nameOf, useAccount, type Account } from './account.js';
import { forgetOwnCode, MakeCode, ownCodeEnded } from './make-code.js';
import './players.css';
import { signInWith } from './sign-in.js';
import { WayBack } from './way-back.js';

const DECLINED_KEY = 'rollbook.no-recovery-code';
const ENDED = text('The recovery code that you made in this browser no longer works.');

/**
 * Offers a code to a player who has finished a game or has a club, until they make one or decline. On a club's
 * page, where others depend on it, declining lasts only as long as the tab.
 */
export function RecoveryOffer({ clubId }: { readonly clubId?: string }): ReactElement | null {
  const me = useMe();
  const { data } = useAccount();
  const [offer, setOffer] = useState<{ to: string; why: string } | null>(null);
  if (!me) return null;
  const [refusals, subject] = clubId === undefined ? [storage, me.id] : [tabStorage, clubId];

  function reason(): string | null {
    if (!me || data?.me?.id !== me.id || !data.account || data.account.banned) return null;
    if (ownCodeEnded(me.id, data.account)) return ENDED;
    if (data.account.hasRecoveryCode || refusals.getItem(DECLINED_KEY) === subject) return null;
    if (clubId !== undefined)
      return text('Save a way back to your club. A recovery code lets you run it from any browser.');
    const atStake = data.me.stats.games + data.myClubs.length > 0;
    return atStake ? text('A recovery code brings your games back in any browser.') : null;
  }

  // It stays while the new code is on show, whatever is read meanwhile.
  if (offer?.to !== me.id) {
    const why = reason();
    if (why !== null) setOffer({ to: me.id, why });
    return null;
  }
  const decline = (): void => {
    refusals.setItem(DECLINED_KEY, subject);
    forgetOwnCode(me.id);
    setOffer(null);
  };
  return (
    <section className="spread panel card" aria-label={t('Keep your player')}>
      <p>{t(offer.why)}</p>
      <div className="actions">
        <MakeCode playerId={me.id} onKept={() => setOffer(null)} />
        <button className="button" onClick={decline}>
          {t('Not now')}
        </button>
      </div>
    </section>
  );
}

function StandingCodes({ account: { recoveryCodes, devices } }: { readonly account: Account }): ReactElement {
  return (
    <ul className="devices" aria-label={t('Codes that work')}>
      {recoveryCodes.map(({ id, madeAt, deviceId, byOperator }) => {
        const device = devices.find((each) => each.id === deviceId);
        const maker = byOperator ? t('The operator') : device ? nameOf(device) : t('One of your devices');
        return (
          <li key={id}>
            <bdi>{device?.current ? t('This device') : maker}</bdi>
            <small className="muted">{t('Made {time}', { time: timeText(madeAt) })}</small>
          </li>
        );
      })}
    </ul>
  );
}

/** Lists the recovery codes, makes one, or uses one. */
export function RecoveryPanel(): ReactElement {
  const me = useMe();
  const { data } = useAccount();
  const { mutate } = useSWRConfig();
  const { run, problem } = useAction();
  const [code, setCode] = useState('');
  const [asking, setAsking] = useState(false);
  const [recoveredId, setRecoveredId] = useState<string | null>(null);
  const account = data?.me?.id === me?.id ? data?.account : null;
  const here = account?.devices.find(({ current }) => current)?.id;
  const hasOwn = account?.recoveryCodes.some(({ deviceId }) => deviceId === here);

  async function recover(): Promise<void> {
    const { id } = await signInWith('recovery', code);
    forgetOwnCode(id);
    setCode('');
    setRecoveredId(id);
    await mutate(accountKey(readToken()));
  }

  async function askOrRecover(): Promise<void> {
    await recall();
    if (readToken() === null || deadToken() !== null) await recover();
    else setAsking(true);
  }

  return (
    <section className="panel card stack" aria-labelledby="recovery">
      <h2 id="recovery">{t('Recovery code')}</h2>
      {me && account && (
        <>
          <p className="muted" role="status">
            {recoveredId === me.id &&
              !account.hasRecoveryCode &&
              `${t('Welcome back. That code is used up.')} `}
            {ownCodeEnded(me.id, account) && `${t(ENDED)} `}
            {account.hasRecoveryCode
              ? t('These codes work. A new one replaces only this device’s.')
              : t('You have none. A code brings your player back in any browser.')}
          </p>
          {account.hasRecoveryCode && <StandingCodes account={account} />}
          <div className="actions">
            <MakeCode playerId={me.id} replaces={hasOwn} />
          </div>
        </>
      )}
      <form
        className="field-row"
        onSubmit={(event) => {
          event.preventDefault();
          run(askOrRecover);
        }}
      >
        <label className="field">
          {t('Come back with a code')}
          <input
            value={code}
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
            required
            onChange={({ target }) => setCode(target.value)}
          />
        </label>
        <button className="button">{t('Recover')}</button>
      </form>
      <p className="muted">{t('That signs out the player’s other devices, and ends their other codes.')}</p>
      <Problem error={problem} />
      {asking && (
        <Confirm
          title={t('Switch player?')}
          yes={t('Switch')}
          no={t('Stay as I am')}
          onYes={() => run(recover)}
          onClose={() => setAsking(false)}
        >
          {t('You will play as the player whose code this is.')} {me && <WayBack me={me} />}
        </Confirm>
      )}
    </section>
  );
}
