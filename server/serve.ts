import { fileURLToPath } from 'node:url';
import type { Logger } from 'pino';
import { openBackend } from './cluster/backend.ts';
import { AccessControl } from './http/access-control.ts';
import { AddressLimits } from './http/address-limits.ts';
import { createApp } from './http/app.ts';
import { Listener } from './http/listener.ts';
import type { Services } from './http/services.ts';
import { type AccountOptions, openLobby } from './lobby/lobby.ts';
import { RESULT_HOOKS } from './lobby/results.ts';
import { takeOverColyseusLog } from './log.ts';
import type { Plugins } from './plugins/load.ts';
import { type PushOptions, TurnNotifier } from './room/turn-notifier.ts';
import { DailyBackups } from './store/daily-backups.ts';
import { PICTURE_HOOKS } from './store/pictures.ts';
import { Players } from './store/players.ts';
import { Saves } from './store/saves.ts';
import { openSqlite } from './store/sqlite.ts';
import { VISIT_HOOKS } from './store/visits.ts';
import { VisitedTables } from './visited-tables.ts';

export interface ServeOptions {
  port: number;
  host?: string;
  data: string;
  /** How many daily backups to keep in `data`. Without it, none is made. */
  dailyBackups?: number;
  /** A PostgreSQL URL, in place of the SQLite file in `data`. */
  database?: string;
  /** Makes this a process of a cluster. */
  redis?: string;
  publicAddress?: string;
  plugins: Plugins;
  log: Logger;
  /** Whoever makes a table must give it. */
  password?: string;
  /** Addresses and ranges whose `X-Forwarded-` headers are believed. */
  trustedProxies?: string[];
  /** Where players open the page, if a proxy serves it. */
  url?: string;
  accounts?: AccountOptions;
  push?: PushOptions;
  rateScale?: number;
  pageDir?: string;
  idleMilliseconds?: number;
  /** Multiplies the time that bots take. */
  botPace?: number;
  /** For tests: every table's chance follows from it. */
  seed?: string;
}

export interface RunningServer {
  port: number;
  services: Services;
  close(): Promise<void>;
}

/** `dist/page`, from `dist/server` or from the source. */
const PAGE = fileURLToPath(new URL(import.meta.url.endsWith('.ts') ? '../dist/page' : '../page', import.meta.url));

/** Starts a server. Colyseus's matchmaker is global, so a process runs one at a time. */
export async function serve(options: ServeOptions): Promise<RunningServer> {
  const { plugins, log, seed, rateScale = 1, pageDir = PAGE, idleMilliseconds = 60_000, botPace = 1 } = options;
  if (options.dailyBackups && options.database)
    throw new Error('--daily-backups copies the SQLite file, so it cannot go with --database. Use pg_dump.');
  const backups = options.dailyBackups ? new DailyBackups(options.data, options.dailyBackups, log) : undefined;
  const access = new AccessControl({ ...options, rateScale });
  await takeOverColyseusLog(log);
  const backend = await openBackend({ ...options, openOwn: () => openSqlite(options.data) });
  const { db, leases } = backend;
  const saves = new Saves(db, [PICTURE_HOOKS, RESULT_HOOKS, VISIT_HOOKS]);
  const notifier = new TurnNotifier(db, plugins, log, options.push);
  const tables = new VisitedTables(db, {
    saves,
    notifier,
    leases,
    plugins,
    log,
    rateScale,
    idleMilliseconds,
    botPace,
    seed,
  });
  const lobby = await openLobby({ ...options.accounts, db, tables, plugins, log, rateScale });
  const services: Services = {
    db,
    saves,
    tables,
    lobby,
    notifier,
    plugins,
    log,
    access,
    isReady: () => leases?.isCurrent !== false,
    password: options.password,
    players: new Players(db),
    limits: new AddressLimits(rateScale),
  };

  const isCluster = options.redis !== undefined;
  const listener = new Listener(createApp(services, pageDir), { access, rateScale, isCluster });
  const close = async (): Promise<void> => {
    notifier.close();
    await Promise.all([listener.drain(), tables.close(), lobby.close(), backups?.close()]);
    listener.endSockets();
    await backend.close();
  };
  try {
    const port = await listener.listen(backend.port, options.host);
    backups?.start();
    return { port, services, close };
  } catch (error) {
    await close();
    throw error;
  }
}
