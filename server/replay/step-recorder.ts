import type { RowChange } from '../../schema/replay.ts';
import type { Collection, RowSink, Rows } from '../../schema/rows.ts';
import { isSame } from '../table/same.ts';

/** Keeps the rows that it is told, and tells which differ from those of the step before. */
export class StepRecorder implements RowSink {
  readonly #rows = new Map<string, RowChange[2] | undefined>();
  readonly #told = new Map<string, [Collection, string, RowChange[2] | undefined]>();

  put<C extends Collection>(collection: C, id: string, row: Rows[C]): void {
    this.#told.set(`${collection} ${id}`, [collection, id, row]);
  }

  delete(collection: Collection, id: string): void {
    this.#told.set(`${collection} ${id}`, [collection, id, undefined]);
  }

  takeStep(): RowChange[] {
    const changes: RowChange[] = [];
    for (const [key, [collection, id, row]] of this.#told) {
      if (isSame(this.#rows.get(key), row)) continue;
      if (row === undefined) this.#rows.delete(key);
      else this.#rows.set(key, row);
      changes.push([collection, id, row ?? null]);
    }
    this.#told.clear();
    return changes;
  }
}
