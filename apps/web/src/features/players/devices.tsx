import { untilAnswered } from '@rollbook/client';
import { useState, type ReactElement } from 'react';
import { client } from '../../api/client.js';
import { isUnanswered } from '../../api/retry.js';
import { forgetToken, ownerOf, readToken } from '../../api/token.js';
import { useAction } from '../../api/use-action.js';
import { Confirm } from '../../ui/confirm.js';
import { Problem } from '../../ui/problem.js';
import { ShareDialog } from '../../ui/share-dialog.js';
import { WHEN } from '../lobby/index.js';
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
      <h2 id="devices">Your devices</h2>
      <ul className="devices">
        {devices.map((device) => (
          <li key={device.id} className="spread">
            <span>
              <bdi>{nameOf(device)}</bdi> {device.current && <span className="badge">This one</span>}
              <small className="muted">Since {WHEN.format(new Date(device.addedAt))}</small>
            </span>
            <button
              className="button"
              aria-label={`Sign out ${nameOf(device)}`}
              onClick={() => setLeaving(device)}
            >
              Sign out
            </button>
          </li>
        ))}
      </ul>
      <div className="actions">
        <button className="button" onClick={() => run(add)}>
          Add a device
        </button>
      </div>
      <Problem error={problem} />
      {offer && (
        <ShareDialog title="Add a device" path={`/me#device=${offer.code}`} onClose={() => setOffer(null)}>
          Scan this with your other device. It works once, within 10 minutes, and whoever uses it plays as
          you.
        </ShareDialog>
      )}
      {leaving && (
        <Confirm
          title={leaving.current ? 'Sign this device out?' : 'Sign the other device out?'}
          yes="Sign it out"
          onYes={() => run(() => signOut(leaving))}
          onClose={() => setLeaving(null)}
        >
          <bdi>{nameOf(leaving)}</bdi> will no longer play as you.
          {devices
            .filter(({ id }) => leaving.endsDevices.includes(id))
            .map((device) => (
              <span key={device.id}>
                {' '}
                Nor will <bdi>{nameOf(device)}</bdi>, which came in through it.
              </span>
            ))}
          {leaving.endsCodes.length > 0 && ' Any recovery code that was made there stops working.'}
          {leaving.endsCodes.length > 0 &&
            leaving.endsCodes.length === data?.account?.recoveryCodes.length &&
            ' You have no other, so get a new one on the device that stays.'}
        </Confirm>
      )}
    </section>
  );
}
