import { isLoopback } from '@rollbook/client';
import type { ReactElement } from 'react';
import { renderSVG } from 'uqr';

export function QrImage({ link }: { readonly link: string }): ReactElement {
  return (
    <img
      className="qr-code"
      alt={`QR code for ${link}`}
      src={`data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 3 }))}`}
    />
  );
}

export function ThisDeviceOnly(): ReactElement {
  return (
    <p className="muted">
      This address works on this device only. To let phones in, start Rollbook with <code>--lan</code>.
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
