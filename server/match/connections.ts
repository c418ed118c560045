import type { Refusal } from '../../schema/refusal.ts';
import type { TableView } from '../../schema/view.ts';
import type { Viewer } from '../table/audience.ts';
import { seatViews } from '../table/projection.ts';
import type { Seat, Table } from '../table/table.ts';
import type { Peer, Person } from './ports.ts';

/** Who comes to a table, and how. */
export interface Arrival {
  person: Person;
  isWatching: boolean;
  /** A shared screen, which always `isWatching`. */
  isScreen?: boolean;
  sender: string;
}

/** One open page or script. */
export interface Connection {
  /** Public, for the host to name a spectator by. */
  readonly id: string;
  person: Person;
  /** Names the client's series of commands, and is the same after it reconnects. */
  readonly sender: string;
  readonly peer: Peer;
  /** It asked to watch, so it is shown no hand even if its player has a seat. */
  isWatching: boolean;
  /** It stands where all can see it, so it is shown nothing secret and can have no seat. */
  readonly isScreen?: boolean;
  /** A seat that it says is its player's, until the host answers. */
  claim?: { seat: string; takesName: boolean } | undefined;
  /** Whose rows it was last sent. */
  viewer: Viewer;
}

export function seatOfPlayer(table: Table, player: string): Seat | undefined {
  return table.seats.find((seat) => seat.player === player);
}

/** The people who play these seats, leaving out any for whom a bot stands in. */
export function playersAmong(table: Table, seats: readonly string[]): string[] {
  const players: string[] = [];
  for (const { id, player, bot } of table.seats) if (player && bot === null && seats.includes(id)) players.push(player);
  return players;
}

export function seatOf(table: Table, { person, isWatching }: Connection): Seat | undefined {
  return isWatching ? undefined : seatOfPlayer(table, person.id);
}

/** Spectators may be shown hands, so their overlay is not for a screen, nor for a player who watches their own table. */
export function hasOverlay(table: Table, connection: Connection): boolean {
  return !connection.isScreen && !(connection.isWatching && seatOfPlayer(table, connection.person.id));
}

type Roster = Pick<TableView, 'seats' | 'host' | 'spectators' | 'screens'>;

/** Who is at a table just now. None of it is saved. */
export class Connections {
  readonly #all = new Set<Connection>();
  /** When the table's own host was last here, or when the table was loaded. */
  hostSeenAt: number;
  #roster: { seats: Table['seats']; about: Table['about']; value: Roster } | null = null;

  constructor(now: number) {
    this.hostSeenAt = now;
  }

  get all(): ReadonlySet<Connection> {
    return this.#all;
  }

  add(connection: Connection): void {
    this.#all.add(connection);
    this.#roster = null;
  }

  update(connection: Connection, changes: Partial<Pick<Connection, 'person' | 'isWatching' | 'claim'>>): void {
    Object.assign(connection, changes);
    this.#roster = null;
  }

  delete(connection: Connection): void {
    this.#all.delete(connection);
    this.#roster = null;
  }

  /** Ends these connections for good. */
  dismiss(connections: readonly Connection[], cause: Refusal): void {
    for (const connection of connections) {
      this.delete(connection);
      connection.peer.dismiss(cause);
    }
  }

  at(table: Table, seat: string): Connection[] {
    return [...this.#all].filter((connection) => seatOf(table, connection)?.id === seat);
  }

  of(player: string): Connection[] {
    return [...this.#all].filter(({ person }) => person.id === player);
  }

  isHere(table: Table, seat: string | null): boolean {
    return seat !== null && this.at(table, seat).length > 0;
  }

  /** The table's own host or, while they are away, the first player who is here. */
  host(table: Table): string | null {
    const { host } = table.about;
    return this.isHere(table, host) ? host : (table.seats.find((seat) => this.isHere(table, seat.id))?.id ?? host);
  }

  watchers(table: Table): Connection[] {
    return [...this.#all].filter((connection) => !seatOf(table, connection));
  }

  /** The same object until a seat, the host or a connection changes. */
  roster(table: Table): Roster {
    const { seats, about } = table;
    if (this.#roster?.seats === seats && this.#roster.about === about) return this.#roster.value;
    const listed = (areScreens: boolean): Roster['spectators'] =>
      this.watchers(table)
        .filter(({ isScreen = false }) => isScreen === areScreens)
        .map(({ id, person, claim }) => ({ id, name: person.name, ...(claim && { claims: claim.seat }) }));
    const value = {
      host: this.host(table),
      spectators: listed(false),
      screens: listed(true),
      seats: seatViews(table, (id) => this.isHere(table, id)),
    };
    this.#roster = { seats, about, value };
    return value;
  }
}
