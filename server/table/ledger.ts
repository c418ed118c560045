import { type Change, type Diff, RECORD_NAMES, type RecordName, type Records } from './records.ts';

type Observer<Name extends RecordName> = (id: string, record: Records[Name] | null) => void;

/** By kind of record, what to tell of each change. `record` is null for a deletion. */
export type Observers = { [Name in RecordName]?: Observer<Name> };

/** The records of one kind, and what those that the draft has touched were before it. */
interface Collection<Name extends RecordName> {
  name: Name;
  records: Map<string, Records[Name]>;
  /** It is made for each draft, since one that waited for the next would keep the records in it from being collected. */
  before: Map<string, Records[Name] | null> | null;
  observer: Observer<Name> | undefined;
}

type Collections = { [Name in RecordName]: Collection<Name> };

const UNTOUCHED: ReadonlyMap<string, never> = new Map<string, never>();

function emptyCollection<Name extends RecordName>(name: Name): Collection<Name> {
  return { name, records: new Map(), before: null, observer: undefined };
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
  readonly #inOrder = RECORD_NAMES.map(emptyCollection);
  readonly #byName = Object.fromEntries(this.#inOrder.map((each) => [each.name, each])) as Collections;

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
    return this.#byName[name].records.get(id);
  }

  all<Name extends RecordName>(name: Name): ReadonlyMap<string, Records[Name]> {
    return this.#byName[name].records;
  }

  /** Tells `observers` of every record that there is, and then of every change, in place of any observers before. */
  observe(observers: Observers): void {
    const introduce = <Name extends RecordName>(name: Name): void => {
      const collection: Collection<Name> = this.#byName[name];
      collection.observer = observers[name];
      for (const [id, record] of collection.records) observers[name]?.(id, record);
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
    const collection: Collection<Name> = this.#byName[name];
    const { records, observer } = collection;
    const old = records.get(id) ?? null;
    if (old === record) return;
    this.revision += 1;
    collection.before ??= new Map();
    if (!collection.before.has(id)) collection.before.set(id, old);
    if (record === null) records.delete(id);
    else records.set(id, record);
    observer?.(id, record);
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
    return this.#byName[name].before ?? UNTOUCHED;
  }

  /** The draft. */
  diff(): Diff {
    return this.#changes('now');
  }

  /** What takes the draft back. */
  inverse(): Diff {
    return this.#changes('before');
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
    for (const collection of this.#inOrder) collection.before = null;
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

  #changes(side: 'before' | 'now'): Diff {
    const diff: Diff = [];
    for (const { name, records, before } of this.#inOrder) {
      if (!before) continue;
      for (const [id, old] of before) {
        const record = records.get(id) ?? null;
        if (record !== old) diff.push([name, id, side === 'now' ? record : old] as Change);
      }
    }
    return diff;
  }
}
