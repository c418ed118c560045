import type { DataChange, Decoder } from '@colyseus/schema';
import { Layers } from '../../schema/layers.ts';
import type { Collection, RowSink, Rows, Slot } from '../../schema/rows.ts';
import { COLLECTIONS, idOfRow } from '../../schema/rows.ts';

type Entries = ReadonlyMap<string, string | object>;
type Slots = ReadonlyMap<string, string>;

const BY_ID = ['areas', 'cards', 'piles', 'rows', 'things', 'kinds', 'backs', 'hud', 'facts'] as const;
type ById = (typeof BY_ID)[number];

const UNSET: Record<string, unknown> = { number: 0, boolean: false, string: null };
/** Where @colyseus/schema lists a class's fields. */
const METADATA: symbol = Reflect.get(Symbol, 'metadata') ?? Symbol.for('Symbol.metadata');

/** Tells `rows` of each row that a patch adds, changes or deletes, with the viewer's overlay laid on the public state. */
export function followState(decoder: Decoder, rows: RowSink): void {
  // The state is built by reflection from the server's `TableState`.
  const state: Record<ById, Entries> & { log: Slots; overlays?: Map<string, { rows: Slots }> } = decoder.state;
  const layers = new Layers(rows);
  const homes = new WeakMap<object, [ById, string]>();
  const followLog = slotFollower(layers.shared);
  const followOverlay = slotFollower(layers.overlay);

  const tell = (collection: ById, key: string): void => {
    const entry = state[collection].get(key);
    if (typeof entry === 'object') homes.set(entry, [collection, key]);
    if (entry === undefined) layers.shared.delete(collection, idOfRow(key));
    else layers.shared.put(collection, idOfRow(key), typeof entry === 'object' ? rowOf(entry) : JSON.parse(entry));
  };

  // The whole patch has been applied by now, so an instance is told of once, however many of its fields changed.
  decoder.triggerChanges = (changes) => {
    const [overlay] = state.overlays?.values() ?? [];
    followLog(state.log, changes);
    followOverlay(overlay?.rows, changes);
    const told = new Set<unknown>();
    for (const { ref, dynamicIndex, field, value } of changes) {
      const changed: object = ref;
      const collection = BY_ID.find((name) => state[name] === changed);
      const home = told.has(ref) ? undefined : homes.get(ref);
      // A map that was cleared gives each key as a `field`.
      if (collection) tell(collection, String(dynamicIndex ?? field));
      else if (home) tell(...home);
      told.add(collection ? value : ref);
    }
  };
}

/** Returns a function that tells `sink` how the rows in some slots differ from the last that it was given. */
function slotFollower(sink: RowSink): (slots: Slots | undefined, changes: readonly DataChange[]) => void {
  const known = new Map<string, [Collection, string]>();
  let last: Slots | undefined;
  return (slots, changes) => {
    const changed =
      slots === last
        ? changes.filter(({ ref }) => Object.is(ref, slots)).map(({ dynamicIndex }) => String(dynamicIndex))
        : [...known.keys(), ...(slots?.keys() ?? [])];
    last = slots;
    // A row may have moved to another slot, so all go before any comes.
    for (const slot of changed) {
      const row = known.get(slot);
      if (row) sink.delete(...row);
      known.delete(slot);
    }
    for (const slot of changed) {
      const text = slots?.get(slot);
      if (!text) continue;
      const [place, id, row]: Slot = JSON.parse(text);
      const collection = COLLECTIONS[place];
      if (!collection) continue;
      known.set(slot, [collection, id]);
      sink.put(collection, id, row);
    }
  };
}

/** An instance's fields. The server leaves unset those that are 0, false or null. */
function rowOf(instance: object): Rows[Collection] {
  const fields: Record<number, { name: string; type: string }> = Reflect.get(instance.constructor, METADATA);
  const row: Record<string, unknown> = {};
  for (let index = 0, field = fields[0]; field; field = fields[++index])
    row[field.name] = Reflect.get(instance, field.name) ?? UNSET[field.type];
  return row as Rows[Collection];
}
