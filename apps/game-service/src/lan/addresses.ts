import { networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';
import { StartupError, type Settings } from '../platform/offline.js';

type Interfaces = ReturnType<typeof networkInterfaces>;

/** The adapters of containers, virtual machines and VPNs, which a phone on the Wi-Fi cannot reach. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vbox|lx[cd]br|cni|podman|u?tun|tap|wg|zt|tailscale)|virtual|vpn/i;

const EVERY_ADDRESS = new Set(['0.0.0.0', '::']);

/** This machine's addresses on its networks, the likeliest to be the Wi-Fi first. None without `--lan`. */
export function lanAddresses(
  { lan, host }: Pick<Settings, 'lan' | 'host'>,
  interfaces: () => Interfaces = networkInterfaces,
): string[] {
  if (lan === 'off') return [];
  if (!EVERY_ADDRESS.has(host)) return /^(localhost$|127\.|::1$)/.test(host) ? [] : [host];
  const doubt = (name: string, address: string): number =>
    2 * Number(VIRTUAL.test(name)) + Number(ipaddr.parse(address).range() !== 'private');
  return Object.entries(interfaces())
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({ address, doubt: doubt(name, address) })),
    )
    .sort((one, other) => one.doubt - other.doubt)
    .map(({ address }) => address);
}

export function requireLan(settings: Settings): void {
  if (settings.lan === 'off' || lanAddresses(settings).length > 0) return;
  throw new StartupError(
    EVERY_ADDRESS.has(settings.host)
      ? 'This machine is on no network. Connect it to the Wi-Fi, or leave out --lan.'
      : `Nobody else can reach ${settings.host}. With --lan, leave out --host and ROLLBOOK_HOST.`,
  );
}

export const urlAt = (address: string, port: number | string): string =>
  `http://${address.includes(':') ? `[${address}]` : address}:${port}`;
