import { once } from 'node:events';
import { createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Logger } from 'pino';
import { matchMaker } from '../colyseus.ts';
import type { Database } from '../store/database.ts';
import { Leases } from './leases.ts';

export interface BackendOptions {
  /** Opens the database that is used without `database`. */
  openOwn(): Promise<Database>;
  /** A PostgreSQL URL. */
  database?: string | undefined;
  redis?: string | undefined;
  publicAddress?: string | undefined;
  host?: string | undefined;
  port: number;
  log: Logger;
}

/** What a process needs, alone or in a cluster: its database, and Colyseus's presence and driver. */
export interface Backend {
  readonly db: Database;
  /** Null with SQLite, where every table is this process's. */
  readonly leases: Leases | null;
  /** The port to listen on. A process of a cluster must know it beforehand, so there 0 has become a free one. */
  readonly port: number;
  /** Call it once the tables are closed. */
  close(): Promise<void>;
}

export async function openBackend(options: BackendOptions): Promise<Backend> {
  const { openOwn, database, redis, publicAddress, host, log } = options;
  if (redis && !database) throw new Error('--redis needs --database: processes cannot share an SQLite file.');
  if (publicAddress && !redis) throw new Error('--public-address is for a process of a cluster, so it needs --redis.');
  const port = options.port === 0 && redis ? await freePort() : options.port;
  const address = publicAddress ? readAddress(publicAddress) : redis && `${reachableHost(host)}:${port}`;
  const closers: (() => unknown)[] = [];
  const close = async (): Promise<void> => {
    for (const closer of closers.splice(0).reverse()) await closer();
  };
  try {
    const db = await (database ? (await import('../store/postgres.ts')).openPostgres(database) : openOwn());
    closers.push(() => db.destroy());
    const shared = redis ? await (await import('./redis.ts')).openRedis(redis, log) : undefined;
    closers.push(() => Promise.all([shared?.presence.shutdown(), shared?.driver.shutdown()]));
    await matchMaker.setup(shared?.presence, shared?.driver, address);
    await matchMaker.accept();
    closers.push(() => matchMaker.gracefullyShutdown());
    const leases = database ? new Leases(db, log) : null;
    await leases?.start();
    closers.push(() => leases?.close());
    return { db, leases, port, close };
  } catch (error) {
    await close();
    throw error;
  }
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const address = probe.address();
  await once(probe.close(), 'close');
  return typeof address === 'object' && address ? address.port : 0;
}

/** A client adds its page's own scheme, so one that is given is dropped. */
function readAddress(text: string): string {
  const address = text.replace(/^(http|ws)s?:\/\//, '').replace(/\/+$/, '');
  if (/^[^/\s?#@]+(\/[^/\s?#]+)*$/.test(address) && URL.canParse(`http://${address}`)) return address;
  throw new Error(`--public-address takes a host with any port and path, like cards.example.org/n1, not "${text}".`);
}

/** A process that listens everywhere gives its first address on a network. */
function reachableHost(host: string | undefined): string {
  if (host && host !== '0.0.0.0' && host !== '::') return host.includes(':') ? `[${host}]` : host;
  const interfaces = Object.values(networkInterfaces()).flat();
  return interfaces.find((each) => each?.family === 'IPv4' && !each.internal)?.address ?? '127.0.0.1';
}
