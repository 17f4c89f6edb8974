import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { useDeviceGamesMark } from '../../api/device.js';
import { DeviceActions } from '../device/index.js';

/** On its own page, a finished game that will not go to the server until the player acts. */
export function HeldBack({ id }: { readonly id: string }): ReactElement {
  const [, navigate] = useLocation();
  useDeviceGamesMark();
  return (
    <div className="actions" style={{ marginBottom: '1.5rem', scrollMargin: '1rem' }} ref={reveal}>
      <DeviceActions id={id} onRemoved={() => navigate('/', { replace: true })} />
    </div>
  );
}

/** A refusal comes by itself, and a long sheet would leave it below the screen. */
function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
