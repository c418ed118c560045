import { isIPv6 } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';

export interface ServerAddress {
  port: number;
  host?: string | undefined;
  /** Where players open the page, if that is not this port. */
  url?: string | undefined;
}

export type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>;

const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|utun|tun|wg|tailscale|zt)/;

function ownInterfaces(): Interfaces {
  try {
    return networkInterfaces();
  } catch {
    // A sandbox may forbid asking.
    return {};
  }
}

/** The likeliest to reach a phone comes first: a container's bridge or a VPN seldom does. */
function lanAddresses(interfaces: Interfaces): string[] {
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .map(({ address }) => address);
}

export function isLoopback(host: string): boolean {
  return /^(localhost|(::ffff:)?127(\.\d+){3}|::1|\[::1\])$/.test(host);
}

/** Where a server is: on this machine, on its networks, and the best one to give to a friend, if any can reach it. */
export function ownUrls(
  { port, host, url }: ServerAddress,
  interfaces = ownInterfaces(),
): { local: string; lan: string[]; shared: string | undefined } {
  const urlAt = (name: string): string => `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`;
  const isEverywhere = host === undefined || host === '0.0.0.0' || host === '::';
  const local = urlAt(isEverywhere ? 'localhost' : host);
  const lan = isEverywhere ? lanAddresses(interfaces).map(urlAt) : [];
  const shared = url ?? lan[0] ?? (isEverywhere || isLoopback(host) ? undefined : local);
  return { local, lan, shared };
}
