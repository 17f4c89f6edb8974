import { isLoopback } from '@rollbook/client';
import type { ReactElement } from 'react';
import { renderSVG } from 'uqr';
import { rich, t } from './words.js';

const LAN_FLAG = '--lan';

export function QrImage({ link }: { readonly link: string }): ReactElement {
  return (
    <img
      className="qr-code"
      alt={t('QR code for {link}', { link })}
      src={`data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 3 }))}`}
    />
  );
}

export function ThisDeviceOnly(): ReactElement {
  return (
    <p className="muted">
      {rich('This address works on this device only. To let phones in, start Rollbook with {flag}.', {
        flag: <code>{LAN_FLAG}</code>,
      })}
    </p>
  );
}

/** A link, for a phone's camera. */
export function QrCode({ link }: { readonly link: string }): ReactElement {
  return (
    <>
      <QrImage link={link} />
      {isLoopback(link) && <ThisDeviceOnly />}
    </>
  );
}
