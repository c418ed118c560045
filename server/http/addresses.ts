import type { IncomingMessage } from 'node:http';
import { BlockList, isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import proxyAddr from 'proxy-addr';

const family = (ip: string): 'ipv4' | 'ipv6' => (isIP(ip) === 6 ? 'ipv6' : 'ipv4');

/** Some proxies write the client's port after its address. */
const withoutPort = (hop = ''): string => hop.trim().replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, '$1$3');

/** What limits count by: an IPv4 address, or an IPv6 /64, since one household has all of one to itself. */
export function addressKey(ip: string): string {
  if (isIP(ip) !== 6) return ip;
  const address = ipaddr.process(ip.replace(/%.*/, ''));
  if (address.kind() === 'ipv4') return address.toString();
  return `${address.toNormalizedString().split(':', 4).join(':')}::/64`;
}

/** The proxies whose `X-Forwarded-` headers are believed. */
export class Proxies {
  readonly #trusted = new BlockList();
  readonly #isEmpty: boolean;

  /** Each is an address, or a range such as `10.0.0.0/8`. It throws on anything else. */
  constructor(ranges: readonly string[] = []) {
    this.#isEmpty = ranges.length === 0;
    for (const range of ranges) {
      const [, ip = '', bits] = /^([^/]+)(?:\/(\d+))?$/.exec(range) ?? [];
      const most = isIP(ip) === 6 ? 128 : 32;
      if (!isIP(ip) || Number(bits ?? most) > most) throw new Error(`"${range}" is not an IP address or range.`);
      this.#trusted.addSubnet(ip, Number(bits ?? most), family(ip));
    }
  }

  trusts(ip = ''): boolean {
    return !this.#isEmpty && isIP(ip) !== 0 && this.#trusted.check(ip, family(ip));
  }

  /** Each proxy appends the address that it saw, so what lies before the last untrusted one is the client's own claim. */
  addressOf(request: IncomingMessage): string {
    const hops = proxyAddr.all(request, (hop) => this.trusts(withoutPort(hop))).map(withoutPort);
    return addressKey(hops.findLast(isIP) ?? '');
  }

  /** The host and port that the client asked for. */
  hostOf({ socket, headers }: IncomingMessage): string {
    const forwarded = this.trusts(socket.remoteAddress) && headers['x-forwarded-host'];
    return String(forwarded || (headers.host ?? '')).replace(/,.*/, '');
  }
}
