import { type MapSchema, Metadata, type Schema } from '@colyseus/schema';
import type { Collection, RowSink, Rows } from '../../schema/rows.ts';
import { keyOfRow } from '../../schema/rows.ts';
import { CardAreaState, CardPileState, CardState, OverlayState, TableState } from '../../schema/state.ts';
import type { Output } from '../match/ports.ts';
import type { Viewer } from '../table/audience.ts';

const SPECTATORS = '*';

function typed(Type: new () => Schema): { Type: new () => Schema; fields: string[] } {
  return { Type, fields: Object.keys(Metadata.getFields(Type)) };
}

const TYPES = { areas: typed(CardAreaState), cards: typed(CardState), piles: typed(CardPileState) };

/** Writes a projection into the room's Colyseus state, which finds out for itself what has changed. */
export class StateWriter implements Output {
  readonly state = new TableState();
  /** The room sets it, once there is one. */
  flush = (): void => {};

  put<C extends Collection>(collection: C, id: string, row: Rows[C]): void;
  put(collection: Collection, id: string, row: Rows[Collection]): void {
    if (collection === 'faces' || collection === 'offers') throw new Error(`The ${collection} are never public.`);
    if (collection === 'areas' || collection === 'cards' || collection === 'piles')
      putInstance(this.state[collection], TYPES[collection], id, Object(row));
    else this.state[collection].set(keyOfRow(id), JSON.stringify(row));
  }

  delete(collection: Collection, id: string): void {
    if (collection !== 'faces' && collection !== 'offers') this.state[collection].delete(keyOfRow(id));
  }

  overlayOf(viewer: Viewer): OverlayState | undefined {
    return this.state.overlays.get(viewer ?? SPECTATORS);
  }

  addOverlay(viewer: Viewer): RowSink {
    const overlay = new OverlayState();
    const { faces, offers, rows } = overlay;
    this.state.overlays.set(viewer ?? SPECTATORS, overlay);
    return {
      put(collection, id, row) {
        if (collection === 'faces') faces.set(id, String(row));
        else if (collection === 'offers') offers.set(id, JSON.stringify(row));
        else rows.set(`${collection} ${id}`, JSON.stringify(row));
      },
      delete(collection, id) {
        if (collection === 'faces') faces.delete(id);
        else if (collection === 'offers') offers.delete(id);
        else rows.delete(`${collection} ${id}`);
      },
    };
  }

  removeOverlay(viewer: Viewer): void {
    this.state.overlays.delete(viewer ?? SPECTATORS);
  }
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
  for (const name of fields) {
    // Null, and at first 0 and false too, are left unset, which costs no bytes.
    const isUnset = row[name] === null || (!row[name] && row[name] !== '' && Reflect.get(instance, name) === undefined);
    Reflect.set(instance, name, isUnset ? undefined : row[name]);
  }
  if (!known) instances.set(id, instance);
}
