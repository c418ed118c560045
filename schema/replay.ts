import type { GameInfo } from './api.ts';
import type { Rate } from './limits.ts';
import type { Collection, RowSink, Rows } from './rows.ts';

/** For each address. Each replay reads a whole game. */
export const REPLAY_RATE: Rate = { burst: 20, perSecond: 0.1 };
/** For each player. The page asks for two together. */
export const REPLAYS_AT_ONCE = 4;

/** A row's new value, or null if it has gone. */
export type RowChange = [collection: Collection, id: string, row: Rows[Collection] | null];

/** `GET api/tables/CODE/replay`: a finished game, as the rows that each of its steps changed. */
export interface Replay {
  game: GameInfo | null;
  steps: RowChange[][];
}

/** Keeps the rows that it is told. */
export class RowBook implements RowSink {
  readonly #rows = new Map<string, RowChange>();

  constructor(changes: Iterable<RowChange> = []) {
    for (const [collection, id, row] of changes) {
      if (row === null && collection !== 'facts') this.delete(collection, id);
      else this.#rows.set(`${collection} ${id}`, [collection, id, row]);
    }
  }

  get rows(): RowChange[] {
    return [...this.#rows.values()];
  }

  put<C extends Collection>(collection: C, id: string, row: Rows[C]): void {
    this.#rows.set(`${collection} ${id}`, [collection, id, row]);
  }

  delete(collection: Collection, id: string): void {
    this.#rows.delete(`${collection} ${id}`);
  }

  /** What turns an earlier book into this one. A fact is never gone, so there null is a value. */
  changesSince(earlier: RowBook): RowChange[] {
    const gone = [...earlier.#rows].filter(([key]) => !this.#rows.has(key));
    const changed = [...this.#rows].filter(([key, [, , row]]) => {
      const before = earlier.#rows.get(key)?.[2];
      return row !== before && JSON.stringify(row) !== JSON.stringify(before);
    });
    return [...gone.map(([, [collection, id]]): RowChange => [collection, id, null]), ...changed.map(([, now]) => now)];
  }
}
