import type { RowChange } from '../../schema/replay.ts';
import type { Collection, RowSink, Rows } from '../../schema/rows.ts';
import { isSame } from '../table/same.ts';

/** Keeps the rows that it is told, and notes those that differ from what it had. */
export class StepRecorder implements RowSink {
  readonly #rows = new Map<Collection, Map<string, Rows[Collection]>>();
  readonly #gone: RowChange[] = [];
  readonly #changed: RowChange[] = [];

  put<C extends Collection>(collection: C, id: string, row: Rows[C]): void {
    const rows = this.#rows.get(collection) ?? new Map<string, Rows[Collection]>();
    if (isSame(rows.get(id), row)) return;
    this.#rows.set(collection, rows.set(id, row));
    this.#changed.push([collection, id, row]);
  }

  delete(collection: Collection, id: string): void {
    if (this.#rows.get(collection)?.delete(id)) this.#gone.push([collection, id, null]);
  }

  ids(collection: Collection): Iterable<string> {
    return this.#rows.get(collection)?.keys() ?? [];
  }

  /** What has changed since the last step. */
  takeStep(): RowChange[] {
    return [...this.#gone.splice(0), ...this.#changed.splice(0)];
  }
}
