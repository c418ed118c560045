import { isPublic } from '../table/audience.ts';
import type { Table } from '../table/table.ts';
import type { Connection } from './connections.ts';
import { seatOf } from './connections.ts';

export interface Lock {
  connection: Connection;
  seat: string;
  /** Where the object was picked up. */
  area: string;
}

/** Who holds what. A lock is a lease that lasts as long as its connection, and is never saved. */
export class Locks {
  /** It is replaced, never changed. */
  held: ReadonlyMap<string, Lock> = new Map();

  take(id: string, lock: Lock): void {
    this.held = new Map(this.held).set(id, lock);
  }

  /** Frees an object: whoever holds it, or only if `holder` does. */
  release(id: string, holder?: Connection): void {
    const lock = this.held.get(id);
    if (lock && (!holder || lock.connection === holder))
      this.held = new Map([...this.held].filter(([key]) => key !== id));
  }

  /** Ends the locks whose object or holder has moved on. */
  sweep(table: Table, connections: ReadonlySet<Connection>): void {
    for (const [id, { connection, seat, area }] of this.held) {
      const place = table.find(id)?.area;
      const isReachable =
        place?.id === area && (isPublic(place) || [place.owner, place.record.heldOutTo].includes(seat));
      if (!isReachable || !connections.has(connection) || seatOf(table, connection)?.id !== seat) this.release(id);
    }
  }
}
