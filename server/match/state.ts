import type { Command, CommandOf } from '../../schema/commands.ts';
import { refuse } from '../../schema/refusal.ts';
import type { Facts } from '../../schema/rows.ts';
import type { Referee } from '../referee/referee.ts';
import type { Game } from '../rules/game.ts';
import type { Seat, Table } from '../table/table.ts';
import { type Connection, Connections, seatOf } from './connections.ts';
import type { Effect } from './effects.ts';
import { Locks } from './locks.ts';
import type { Environment } from './ports.ts';
import { UndoHistory } from './undo.ts';

/** A handler changes the table's records, which can be rolled back, and returns whatever else should happen. */
export type Handlers<Type extends Command['type']> = {
  [T in Type]: (match: MatchState, from: Connection, command: CommandOf<T>) => Effect[] | undefined;
};

/** A table in memory: its referee, and all around it that is never saved. */
export class MatchState {
  /** A new one takes over when the host changes the game. */
  referee: Referee;
  readonly environment: Environment;
  readonly connections: Connections;
  readonly locks = new Locks();
  readonly history = new UndoHistory();
  pause: Facts['pause'] = null;
  /** Its game is missing or cannot read this save, so it stays paused and nothing is ever written. */
  isReadOnly = false;
  /** Bots play without delay until the game ends. */
  isHurried = false;

  constructor(referee: Referee, environment: Environment) {
    this.referee = referee;
    this.environment = environment;
    this.connections = new Connections(environment.now());
  }

  get table(): Table {
    return this.referee.table;
  }

  get game(): Game {
    return this.isReadOnly ? refuse('paused') : this.referee.game;
  }

  seatOf(connection: Connection): Seat {
    return seatOf(this.table, connection) ?? refuse('spectator');
  }

  isHere(seat: string): boolean {
    return this.connections.isHere(this.table, seat);
  }

  isHost(seat: Seat): boolean {
    return this.connections.host(this.table) === seat.id;
  }

  hostOf(connection: Connection): Seat {
    const seat = this.seatOf(connection);
    return this.isHost(seat) ? seat : refuse('not-host');
  }
}
