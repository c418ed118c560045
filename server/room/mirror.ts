import { Encoder, Metadata, Reflection, type Schema } from '@colyseus/schema';
import type { Collection, RowSink, Rows } from '../../schema/rows.ts';
import { CardAreaState, CardPileState, CardState, TableState } from '../../schema/state.ts';
import { Protocol } from '../colyseus.ts';
import { isRecord, isSame } from '../table/same.ts';
import { Frame } from './frame.ts';

/** Tells a client the classes in `schema/state.ts`. */
export const HANDSHAKE = Buffer.from(Reflection.encode(new Encoder(new TableState())));

const fieldsOf = (type: new () => Schema): string[] => Object.keys(Metadata.getFields(type));

const DONE = fieldsOf(TableState).indexOf('done');
const COLLECTIONS = fieldsOf(TableState).slice(0, DONE);

/** The collections whose rows are typed structures. The rows of the others are JSON text. */
const FIELDS: Record<string, string[]> = {
  areas: fieldsOf(CardAreaState),
  cards: fieldsOf(CardState),
  piles: fieldsOf(CardPileState),
};

/** The root is 0, and its maps come next. */
const FIRST_ROW_REFERENCE = 1 + COLLECTIONS.length;

/** One of the state's maps. */
interface Shelf {
  reference: number;
  fields: string[] | undefined;
  /** What the wire calls each row: both its index in its map and, if it is a structure, its reference. */
  numbers: Map<string, number>;
}

/** `id` is set for a new row, and `row` is undefined for a deleted one. */
interface Change {
  shelf: Shelf;
  number: number;
  id: string | null;
  row: unknown;
  before: unknown;
}

/**
 * One connection's projection, and the Colyseus state patches that keep its client in step. Nothing of another
 * viewer's, not even a reference number, can reach it. It keeps the rows as they were given, which are never changed in
 * place, and writes the patches itself: the stock encoder wants a Schema instance for each row of each viewer, and its
 * bookkeeping grows with every deletion.
 */
export class Mirror implements RowSink {
  /** In the order of `COLLECTIONS`, each made when first needed. */
  readonly #shelves: (Shelf | undefined)[] = COLLECTIONS.map(() => undefined);
  /** By number. */
  readonly #rows: unknown[] = Array.from({ length: FIRST_ROW_REFERENCE });
  #changes: Change[] = [];
  /** Numbers are used again, so that they stay short and move 5,000 costs what move 50 did. */
  readonly #spareNumbers: number[] = [];

  put<C extends Collection>(collection: C, id: string, row: Rows[C]): void {
    const shelf = this.#shelf(collection);
    const known = shelf.numbers.get(id);
    const number = known ?? this.#spareNumbers.pop() ?? this.#rows.length;
    const before = this.#rows[number];
    if (known === undefined) shelf.numbers.set(id, number);
    else if (isSame(before, row)) return;
    this.#rows[number] = row;
    this.#changes.push({ shelf, number, id: known === undefined ? id : null, row, before });
  }

  delete(collection: Collection, id: string): void {
    const shelf = this.#shelf(collection);
    const number = shelf.numbers.get(id);
    if (number === undefined) return;
    shelf.numbers.delete(id);
    this.#rows[number] = undefined;
    this.#changes.push({ shelf, number, id: null, row: undefined, before: undefined });
  }

  ids(collection: Collection): Iterable<string> {
    return this.#shelves[COLLECTIONS.indexOf(collection)]?.numbers.keys() ?? [];
  }

  /** The frame that brings a client up to date, or null if nothing changed for it. `done` is a command to acknowledge. */
  takePatch(done?: number): Buffer | null {
    if (this.#changes.length === 0) return null;
    const frame = new Frame();
    if (done !== undefined) frame.field(0, DONE, done);
    const patch = frameOf(this.#changes, frame).end(Protocol.ROOM_STATE_PATCH);
    this.dropPatch();
    return patch;
  }

  dropPatch(): void {
    // Not sooner: the decoder lets go of a structure only at the end of the patch that deletes it.
    for (const change of this.#changes) if (change.row === undefined) this.#spareNumbers.push(change.number);
    this.#changes = [];
  }

  whole(): Buffer | null {
    const frame = new Frame();
    const changes: Change[] = [];
    for (const [place, shelf] of this.#shelves.entries()) {
      frame.field(0, place, place + 1);
      if (!shelf) continue;
      for (const [id, number] of shelf.numbers)
        changes.push({ shelf, number, id, row: this.#rows[number], before: null });
    }
    return frameOf(changes, frame).end(Protocol.ROOM_STATE);
  }

  #shelf(collection: Collection): Shelf {
    const place = COLLECTIONS.indexOf(collection);
    if (place === -1) throw new Error(`The state has no map named "${collection}".`);
    this.#shelves[place] ??= { reference: place + 1, fields: FIELDS[collection], numbers: new Map() };
    return this.#shelves[place];
  }
}

function frameOf(changes: readonly Change[], frame: Frame): Frame {
  for (const { shelf, number, id, row } of changes) {
    if (row === undefined) frame.delete(shelf.reference, number);
    else if (id !== null) frame.add(shelf.reference, number, id, shelf.fields ? number : JSON.stringify(row));
    else if (!shelf.fields) frame.replace(shelf.reference, number, JSON.stringify(row));
  }
  // Afterwards, so that each map is entered once.
  for (const { shelf, number, row, before } of changes) {
    if (!shelf.fields || row === undefined) continue;
    let place = 0;
    for (const name of shelf.fields) {
      const value = fieldOf(row, name);
      if (value !== fieldOf(before, name)) frame.field(number, place, value);
      place += 1;
    }
  }
  return frame;
}

function fieldOf(row: unknown, name: string): unknown {
  return (isRecord(row) ? row[name] : null) ?? null;
}
