import { type Change, type Diff, RECORD_NAMES, type RecordName, type Records } from './records.ts';

type RecordMaps<Missing> = { [Name in RecordName]: Map<string, Records[Name] | Missing> };

/** By kind of record, what to tell of each change. `record` is null for a deletion. */
export type Observers = { [Name in RecordName]?: (id: string, record: Records[Name] | null) => void };

function emptyMaps<Missing>(): RecordMaps<Missing> {
  return Object.fromEntries(RECORD_NAMES.map((name) => [name, new Map()])) as RecordMaps<Missing>;
}

/**
 * A table's records, and its only mutable truth. It changes them in place, and remembers what each was until `commit`:
 * those changes are the draft.
 */
export class Ledger {
  /** Grows with every change, so that two readings tell whether anything happened between them. */
  revision = 0;
  /** Hears of a write that was refused, in case the writer swallows the error. */
  onRefusedWrite: (error: Error) => void = () => {};
  /** How many drafts have been committed, and what takes back each of the last `pastKept`. Bots read them. */
  commits = 0;
  readonly past: Diff[] = [];
  pastKept = 0;
  #committed = 0;
  #access: 'open' | 'writing' | 'sealed' = 'open';
  #observers: Observers = {};
  readonly #records = emptyMaps<never>();
  readonly #before = emptyMaps<null>();

  constructor(diffs: readonly Diff[] = [], pastKept = 0) {
    for (const diff of diffs) {
      this.apply(diff);
      this.commit();
      // Nothing came before the first.
      this.pastKept = pastKept;
    }
  }

  /** Whether the draft has touched anything. */
  get isChanged(): boolean {
    return this.revision !== this.#committed;
  }

  /** Whether a write would now be refused. */
  get isSealed(): boolean {
    return this.#access === 'sealed';
  }

  get<Name extends RecordName>(name: Name, id: string): Records[Name] | undefined {
    return this.#records[name].get(id);
  }

  all<Name extends RecordName>(name: Name): ReadonlyMap<string, Records[Name]> {
    return this.#records[name];
  }

  /** Tells `observers` of every record that there is, and then of every change, in place of any observers before. */
  observe(observers: Observers): void {
    this.#observers = observers;
    const introduce = <Name extends RecordName>(name: Name): void => {
      for (const [id, record] of this.all(name)) observers[name]?.(id, record);
    };
    RECORD_NAMES.forEach(introduce);
  }

  /** Runs code that may write. Once a ledger has been written in this way, it refuses any other. */
  write<Value>(run: () => Value): Value {
    if (this.#access === 'writing') return run();
    this.#access = 'writing';
    try {
      return run();
    } finally {
      this.#access = 'sealed';
    }
  }

  set<Name extends RecordName>(name: Name, id: string, record: Records[Name] | null): void {
    if (this.isSealed) this.refuseWrite();
    const records: Map<string, Records[Name]> = this.#records[name];
    const before: Map<string, Records[Name] | null> = this.#before[name];
    const old = records.get(id) ?? null;
    if (old === record) return;
    this.revision += 1;
    if (!before.has(id)) before.set(id, old);
    if (record === null) records.delete(id);
    else records.set(id, record);
    this.#observers[name]?.(id, record);
  }

  apply(diff: Diff): void {
    for (const [name, id, record] of diff) this.set(name, id, record);
  }

  /** Makes the records those of a snapshot. */
  replaceAll(snapshot: Diff): void {
    const kept = new Set(snapshot.map(([name, id]) => `${name} ${id}`));
    for (const [name, id] of this.snapshot()) if (!kept.has(`${name} ${id}`)) this.set(name, id, null);
    this.apply(snapshot);
  }

  /** The ids that the draft has touched, each with its record as last committed. */
  changed<Name extends RecordName>(name: Name): ReadonlyMap<string, Records[Name] | null> {
    return this.#before[name];
  }

  /** The draft. */
  diff(): Diff {
    return this.#changes((name, id) => this.get(name, id) ?? null);
  }

  /** What takes the draft back. */
  inverse(): Diff {
    return this.#changes((name, id) => this.#before[name].get(id) ?? null);
  }

  snapshot(): Diff {
    return RECORD_NAMES.flatMap((name) => Array.from(this.all(name), ([id, record]) => [name, id, record] as Change));
  }

  commit(): void {
    if (!this.isChanged) return;
    this.#committed = this.revision;
    this.commits += 1;
    if (this.pastKept > 0) this.past.push(this.inverse());
    if (this.past.length > this.pastKept) this.past.splice(0, this.past.length - this.pastKept);
    for (const name of RECORD_NAMES) if (this.#before[name].size > 0) this.#before[name].clear();
  }

  discard(): void {
    // A write that the watchdog stopped never came to its end.
    this.#access = 'open';
    this.write(() => this.apply(this.inverse()));
    this.commit();
  }

  refuseWrite(): never {
    const error = new Error('The table cannot change outside a move. An effect must not wait: declare a timer.');
    this.onRefusedWrite(error);
    throw error;
  }

  #changes(pick: (name: RecordName, id: string) => Records[RecordName] | null): Diff {
    const diff: Diff = [];
    for (const name of RECORD_NAMES) {
      if (this.#before[name].size === 0) continue;
      for (const [id, old] of this.#before[name]) {
        if (old !== (this.get(name, id) ?? null)) diff.push([name, id, pick(name, id)] as Change);
      }
    }
    return diff;
  }
}
