import { type MapSchema, Metadata, type Schema } from '@colyseus/schema';
import type { Collection, RowSink, Rows, Slot } from '../../schema/rows.ts';
import { COLLECTIONS, keyOfRow } from '../../schema/rows.ts';
import { CardAreaState, CardPileState, CardState, OverlayState, TableState } from '../../schema/state.ts';
import type { Output } from '../match/ports.ts';
import type { Viewer } from '../table/audience.ts';

const SPECTATORS = '*';

function typed(Type: new () => Schema): { Type: new () => Schema; fields: string[] } {
  return { Type, fields: Object.keys(Metadata.getFields(Type)) };
}

const TYPES = { areas: typed(CardAreaState), cards: typed(CardState), piles: typed(CardPileState) };

/** Keeps rows in a map's numbered slots, and uses a slot again. Colyseus pays on each patch for every key it has ever had. */
class Slots implements RowSink {
  readonly #map: MapSchema<string>;
  /** For each collection, the slot of each id. */
  readonly #taken: (Map<string, string> | undefined)[] = [];
  readonly #free: string[] = [];

  constructor(map: MapSchema<string>) {
    this.#map = map;
  }

  put(collection: Collection, id: string, row: Rows[Collection]): void {
    const place = COLLECTIONS.indexOf(collection);
    const taken = this.#taken[place] ?? new Map<string, string>();
    const slot = taken.get(id) ?? this.#free.pop() ?? String(this.#map.size);
    this.#taken[place] = taken.set(id, slot);
    this.#map.set(slot, JSON.stringify([place, id, row] satisfies Slot));
  }

  delete(collection: Collection, id: string): void {
    const taken = this.#taken[COLLECTIONS.indexOf(collection)];
    const slot = taken?.get(id);
    if (slot === undefined) return;
    taken?.delete(id);
    this.#free.push(slot);
    this.#map.set(slot, '');
  }
}

/** Writes a projection into the room's Colyseus state, which finds out for itself what has changed. */
export class StateWriter implements Output {
  readonly state = new TableState();
  readonly #log = new Slots(this.state.log);
  /** The room sets it, once there is one. */
  flush = (): void => {};

  put(collection: Collection, id: string, row: Rows[Collection]): void {
    if (collection === 'faces' || collection === 'offers') throw new Error(`The ${collection} are never public.`);
    if (collection === 'log') this.#log.put(collection, id, row);
    else if (collection === 'areas' || collection === 'cards' || collection === 'piles')
      putInstance(this.state[collection], TYPES[collection], id, Object(row));
    else this.state[collection].set(keyOfRow(id), JSON.stringify(row));
  }

  delete(collection: Collection, id: string): void {
    if (collection === 'log') this.#log.delete(collection, id);
    else if (collection !== 'faces' && collection !== 'offers') deleteKey(this.state[collection], keyOfRow(id));
  }

  overlayOf(viewer: Viewer): OverlayState | undefined {
    return this.state.overlays.get(viewer ?? SPECTATORS);
  }

  addOverlay(viewer: Viewer): RowSink {
    const overlay = new OverlayState();
    this.state.overlays.set(viewer ?? SPECTATORS, overlay);
    return new Slots(overlay.rows);
  }

  removeOverlay(viewer: Viewer): void {
    this.state.overlays.delete(viewer ?? SPECTATORS);
  }
}

/** Only clearing a map makes Colyseus forget the keys that it has had, so each new deal starts afresh. */
function deleteKey(map: MapSchema<unknown>, key: string): void {
  if (map.delete(key) && map.size === 0) map.clear();
}

/** A new id always gets a new instance, or a client could follow a card through a shuffle by its reference number. */
function putInstance(
  instances: MapSchema<Schema>,
  { Type, fields }: (typeof TYPES)['cards'],
  id: string,
  row: Record<string, unknown>,
): void {
  const known = instances.get(id);
  const instance = known ?? new Type();
  const values: Record<string, unknown> = Object(instance);
  for (const name of fields) {
    const value = row[name];
    // Null, 0 and false are left unset, which costs no bytes.
    if (known || value || value === '') values[name] = value || value === '' ? value : undefined;
  }
  if (!known) instances.set(id, instance);
}
