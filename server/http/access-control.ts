import type { EventEmitter } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { Logger } from 'pino';
import { PER_ADDRESS, type Rate } from '../../schema/limits.ts';
import { Bucket } from '../room/bucket.ts';
import { addressKey, Proxies } from './addresses.ts';
import { isLoopback, ownUrls, type ServerAddress } from './own-urls.ts';

export interface AccessOptions {
  log: Logger;
  rateScale: number;
  trustedProxies?: readonly string[] | undefined;
  /** Where players open the page, if a proxy serves it. */
  url?: string | undefined;
  /** The address that the server listens on. */
  host?: string | undefined;
}

/** Anyone can cause a warning, so a flood of them must not fill the disk. */
const WARNINGS: Rate = { burst: 30, perSecond: 0.2 };

/** How many of something each address holds open. */
class ConnectionLimit {
  readonly #most: number;
  readonly #counts = new Map<string, number>();

  constructor(most: number) {
    this.#most = Math.max(Math.round(most), 1);
  }

  isFull(address: string): boolean {
    return (this.#counts.get(address) ?? 0) >= this.#most;
  }

  /** Counts it until it closes, unless the address has its limit. */
  add(address: string, socket: EventEmitter): boolean {
    if (this.isFull(address)) return false;
    this.#counts.set(address, (this.#counts.get(address) ?? 0) + 1);
    socket.once('close', () => {
      const left = (this.#counts.get(address) ?? 1) - 1;
      if (left > 0) this.#counts.set(address, left);
      else this.#counts.delete(address);
    });
    return true;
  }
}

/** Checks where a request comes from: its address, its origin, and how many connections that address has open. */
export class AccessControl {
  readonly sockets: ConnectionLimit;
  readonly #connections: ConnectionLimit;
  readonly #proxies: Proxies;
  readonly #origin: string | undefined;
  readonly #where: Omit<ServerAddress, 'port'>;
  readonly #log: Logger;
  readonly #warnings = new Bucket(WARNINGS, 1);

  constructor({ log, rateScale, trustedProxies, url, host }: AccessOptions) {
    this.sockets = new ConnectionLimit(PER_ADDRESS.sockets * rateScale);
    this.#connections = new ConnectionLimit(PER_ADDRESS.connections * rateScale);
    this.#proxies = new Proxies(trustedProxies);
    this.#origin = url === undefined ? undefined : new URL(url).origin;
    this.#where = { url, host };
    this.#log = log;
  }

  addressOf(request: IncomingMessage): string {
    return this.#proxies.addressOf(request);
  }

  /** Whether a new TCP connection may stay. A proxy's are everyone's, so they are not counted. */
  admits(socket: Socket): boolean {
    if (this.#proxies.trusts(socket.remoteAddress)) return true;
    const address = addressKey(socket.remoteAddress ?? '');
    if (this.#connections.add(address, socket)) return true;
    this.warn('too many connections', { address });
    return false;
  }

  /** Whether it is from this server's own page, or from no page at all. */
  isOwnOrigin(request: IncomingMessage): boolean {
    const { origin } = request.headers;
    if (origin === undefined || origin === this.#origin) return true;
    const host = this.#proxies.hostOf(request).toLowerCase();
    const page = URL.parse(origin);
    // TLS ends at a proxy, so the scheme is not known here. Nor is the port, if the proxy passes on only the name.
    if (
      page &&
      [page.hostname, page.host, `${page.host}:${page.protocol === 'https:' ? 443 : 80}`].includes(host) &&
      host !== ''
    )
      return true;
    this.warn('wrong origin; behind a proxy, pass on the Host header or give --url', {
      origin: origin.slice(0, 100),
      host: host.slice(0, 100),
    });
    return false;
  }

  /** For a page at `localhost`, whose own links no friend could open. Nobody else is told of this machine's networks. */
  networkUrlFor({ socket, headers }: IncomingMessage): string | undefined {
    const names = [socket.remoteAddress, headers.host?.replace(/:\d+$/, '')];
    if ('x-forwarded-for' in headers || !names.every((name = '') => isLoopback(name))) return undefined;
    return ownUrls({ ...this.#where, port: socket.localPort ?? 0 }).shared;
  }

  /** Where the caller has opened the page. Only `--url` can tell of a proxy's TLS or sub-path. */
  pageUrlFor(request: IncomingMessage): string {
    return this.#where.url ?? `http://${this.#proxies.hostOf(request)}/`;
  }

  warn(message: string, fields: object): void {
    if (this.#warnings.take()) this.#log.warn(fields, message);
  }
}
