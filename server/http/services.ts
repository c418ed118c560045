import type { Logger } from 'pino';
import type { Lobby } from '../lobby/lobby.ts';
import type { Plugins } from '../plugins/load.ts';
import type { Tables } from '../room/tables.ts';
import type { TurnNotifier } from '../room/turn-notifier.ts';
import type { Database } from '../store/database.ts';
import type { Players } from '../store/players.ts';
import type { Saves } from '../store/saves.ts';
import type { AccessControl } from './access-control.ts';
import type { AddressLimits } from './address-limits.ts';

/** What routes are made from. */
export interface Services {
  db: Database;
  players: Players;
  saves: Saves;
  tables: Tables;
  lobby: Lobby;
  notifier: TurnNotifier;
  plugins: Plugins;
  limits: AddressLimits;
  access: AccessControl;
  log: Logger;
  /** False while this process cannot reach a shared database. */
  isReady(): boolean;
  /** The server's password, if it has one. */
  password: string | undefined;
}
