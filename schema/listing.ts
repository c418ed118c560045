/** The rows of one collection, and a list made from them. A change to a row makes that one entry anew, and a new list. */
export class Listing<Row, Entry> {
  readonly rows = new Map<string, Row>();
  readonly #make: (id: string, row: Row) => Entry;
  readonly #rank: (id: string, row: Row) => number;
  readonly #changed = new Set<string>();
  /** These three run in step. */
  readonly #ids: string[] = [];
  readonly #ranks: number[] = [];
  #entries: Entry[] = [];

  /** Entries of equal `rank` stay in the order in which they came. */
  constructor(make: (id: string, row: Row) => Entry, rank: (id: string, row: Row) => number = () => 0) {
    this.#make = make;
    this.#rank = rank;
  }

  set(id: string, row: Row): void {
    this.rows.set(id, row);
    this.#changed.add(id);
  }

  delete(id: string): boolean {
    const wasThere = this.rows.delete(id);
    if (wasThere) this.#changed.add(id);
    return wasThere;
  }

  /** Has every entry made anew. */
  refresh(): void {
    for (const id of this.rows.keys()) this.#changed.add(id);
  }

  get entries(): Entry[] {
    if (this.#changed.size === 0) return this.#entries;
    this.#entries = this.#entries.slice();
    for (const id of this.#changed) this.#update(id, this.rows.get(id));
    this.#changed.clear();
    return this.#entries;
  }

  #update(id: string, row: Row | undefined): void {
    const place = this.#ids.indexOf(id);
    const rank = row === undefined ? 0 : this.#rank(id, row);
    if (row !== undefined && place !== -1 && this.#ranks[place] === rank) {
      this.#entries[place] = this.#make(id, row);
      return;
    }
    if (place !== -1) for (const list of [this.#ids, this.#ranks, this.#entries]) list.splice(place, 1);
    if (row === undefined) return;
    const after = this.#ranks.findLastIndex((other) => other <= rank) + 1;
    this.#ids.splice(after, 0, id);
    this.#ranks.splice(after, 0, rank);
    this.#entries.splice(after, 0, this.#make(id, row));
  }
}
