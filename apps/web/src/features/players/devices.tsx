import { untilAnswered } from '@rollbook/client';
import { useState, type ReactElement } from 'react';
import { client } from '../../api/client.js';
import { isUnanswered } from '../../api/retry.js';
import { forgetToken, ownerOf, readToken } from '../../api/token.js';
import { useAction } from '../../api/use-action.js';
import { Confirm } from '../../ui/confirm.js';
import { Problem } from '../../ui/problem.js';
import { ShareDialog } from '../../ui/share-dialog.js';
import { rich, t, timeText } from '../../ui/words.js';
import { CREATE_DEVICE_CODE, nameOf, SIGN_OUT_DEVICE, useAccount, type Device } from './account.js';

/** While a code is on show, to see it used. */
const WATCH_MS = 1500;

export function Devices(): ReactElement | null {
  const [offer, setOffer] = useState<{ code: string; known: number } | null>(null);
  const [leaving, setLeaving] = useState<Device | null>(null);
  const { data, mutate } = useAccount(offer ? WATCH_MS : 0);
  const { run, problem } = useAction();
  const devices = data?.account?.devices;
  if (!devices) return null;
  if (offer && devices.length > offer.known) setOffer(null);

  const add = async (): Promise<void> =>
    setOffer({
      code: (await client.request(CREATE_DEVICE_CODE, {})).createDeviceCode,
      known: devices.length,
    });

  async function signOut({ id, current }: Device): Promise<void> {
    const token = readToken()!;
    const isGone = async (): Promise<boolean> =>
      current
        ? (await untilAnswered(() => ownerOf(token))) === null
        : (await mutate())?.account?.devices.every((device) => device.id !== id) === true;
    await client.request(SIGN_OUT_DEVICE, { id }).catch(async (error: unknown) => {
      if ((current && !isUnanswered(error)) || !(await isGone())) throw error;
    });
    if (current) forgetToken(token);
    else await mutate();
  }

  return (
    <section className="panel card stack" aria-labelledby="devices">
      <h2 id="devices">{t('Your devices')}</h2>
      <ul className="devices">
        {devices.map((device) => (
          <li key={device.id} className="spread">
            <span>
              <bdi>{nameOf(device)}</bdi> {device.current && <span className="badge">{t('This one')}</span>}
              <small className="muted">{t('Since {time}', { time: timeText(device.addedAt) })}</small>
            </span>
            <button
              className="button"
              aria-label={t('Sign out {device}', { device: nameOf(device) })}
              onClick={() => setLeaving(device)}
            >
              {t('Sign out')}
            </button>
          </li>
        ))}
      </ul>
      <div className="actions">
        <button className="button" onClick={() => run(add)}>
          {t('Add a device')}
        </button>
      </div>
      <Problem error={problem} />
      {offer && (
        <ShareDialog
          title={t('Add a device')}
          path={`/me#device=${offer.code}`}
          onClose={() => setOffer(null)}
        >
          {t(
            'Scan this with your other device. It works once, within 10 minutes, and whoever uses it plays as you.',
          )}
        </ShareDialog>
      )}
      {leaving && (
        <Confirm
          title={leaving.current ? t('Sign this device out?') : t('Sign the other device out?')}
          yes={t('Sign it out')}
          onYes={() => run(() => signOut(leaving))}
          onClose={() => setLeaving(null)}
        >
          {rich('{device} will no longer play as you.', { device: <bdi>{nameOf(leaving)}</bdi> })}
          {devices
            .filter(({ id }) => leaving.endsDevices.includes(id))
            .map((device) => (
              <span key={device.id}>
                {' '}
                {rich('Nor will {device}, which came in through it.', {
                  device: <bdi>{nameOf(device)}</bdi>,
                })}
              </span>
            ))}
          {leaving.endsCodes.length > 0 && ` ${t('Any recovery code that was made there stops working.')}`}
          {leaving.endsCodes.length > 0 &&
            leaving.endsCodes.length === data?.account?.recoveryCodes.length &&
            ` ${t('You have no other, so get a new one on the device that stays.')}`}
        </Confirm>
      )}
    </section>
  );
}
