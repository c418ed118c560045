import type { Logger } from 'pino';
import type { Plugins } from '../plugins/load.ts';
import type { Tables } from '../room/tables.ts';
import type { Database } from '../store/database.ts';
import { Accounts } from './accounts.ts';
import { Attempts } from './attempts.ts';
import { Challenges } from './challenges.ts';
import { LobbyConnections } from './connections.ts';
import { endedLogins } from './logins.ts';
import type { Provider } from './provider.ts';
import { sweepExpired } from './rows.ts';
import type { SignIns } from './sign-ins.ts';

/** What the server's owner decides about accounts. */
export interface AccountOptions {
  isSignUpOpen?: boolean;
  provider?: Provider | undefined;
}

export interface LobbyOptions extends AccountOptions {
  db: Database;
  tables: Tables;
  plugins: Plugins;
  log: Logger;
  rateScale: number;
}

/** Accounts, and all that comes with one. */
export interface Lobby {
  isSignUpOpen: boolean;
  provider: Provider | undefined;
  accounts: Accounts;
  attempts: Attempts;
  challenges: Challenges;
  connections: LobbyConnections;
  signIns: SignIns | undefined;
  close(): Promise<void>;
}

const SWEEP_EVERY = 300_000;

export async function openLobby(options: LobbyOptions): Promise<Lobby> {
  const { db, tables, plugins, log, rateScale, isSignUpOpen = true, provider } = options;
  const report = (err: unknown): void => log.error({ err }, 'lobby fault');
  const accounts = new Accounts(db);
  const challenges: Challenges = new Challenges({
    db,
    tables,
    plugins,
    isOnline: (player) => connections.isOnline(player),
    changed: (players) => connections.changed(players),
  });
  const connections = await LobbyConnections.open({
    rateScale,
    report,
    memberOf: (player) => accounts.member(player),
    challengesOf: (player) => challenges.of(player),
    endedLogins: () => endedLogins(db),
    renameAtTables: (person) => tables.rename(person),
    leaveTables: (logins) => tables.endLogins(logins),
  });
  // Most servers have no provider, and need not load its library.
  const signIns = provider && new (await import('./sign-ins.ts')).SignIns(db, provider, log);
  const sweeping = setInterval(() => sweepExpired(db).catch(report), SWEEP_EVERY);
  return {
    isSignUpOpen,
    provider,
    accounts,
    attempts: new Attempts(db, rateScale),
    challenges,
    connections,
    signIns,
    close() {
      clearInterval(sweeping);
      return connections.close();
    },
  };
}
