import type { Decoder } from '@colyseus/schema';
import { Layers } from '../../schema/layers.ts';
import type { Collection, RowSink, Rows } from '../../schema/rows.ts';
import { idOfRow } from '../../schema/rows.ts';

type Entries = ReadonlyMap<string, string | object>;
type Overlay = Record<'faces' | 'offers' | 'rows', Entries>;

const SHARED = ['areas', 'cards', 'piles', 'things', 'kinds', 'backs', 'hud', 'log', 'facts'] as const;
const OWN = ['faces', 'offers', 'rows'] as const;
const UNSET: Record<string, unknown> = { number: 0, boolean: false, string: null };
/** Where @colyseus/schema lists a class's fields. */
const METADATA: symbol = Reflect.get(Symbol, 'metadata') ?? Symbol.for('Symbol.metadata');

/** Tells `rows` of each row that a patch adds, changes or deletes, with the viewer's overlay laid on the public state. */
export function followState(decoder: Decoder, rows: RowSink): void {
  // The state is built by reflection from the server's `TableState`.
  const state: Record<(typeof SHARED)[number], Entries> & { overlays?: Map<string, Overlay> } = decoder.state;
  const layers = new Layers(rows);
  const homes = new WeakMap<object, [(typeof SHARED)[number], string]>();
  let overlay: Overlay | undefined;

  const tellShared = (collection: (typeof SHARED)[number], id: string): void => {
    const entry = state[collection].get(id);
    if (typeof entry === 'object') homes.set(entry, [collection, id]);
    tell(layers.shared, collection, idOfRow(id), entry);
  };
  const tellOwn = (map: keyof Overlay, key: string): void => {
    const gap = key.indexOf(' ');
    const [collection, id] = map === 'rows' ? [key.slice(0, gap) as Collection, key.slice(gap + 1)] : [map, key];
    tell(layers.overlay, collection, id, overlay?.[map].get(key));
  };

  // The whole patch has been applied by now, so an instance is told of once, however many of its fields changed.
  decoder.triggerChanges = (changes) => {
    const [shown] = state.overlays?.values() ?? [];
    if (shown !== overlay) {
      overlay = shown;
      layers.clearOverlay();
      for (const map of OWN) for (const key of shown?.[map].keys() ?? []) tellOwn(map, key);
    }
    const told = new Set<unknown>();
    for (const { ref, dynamicIndex, value } of changes) {
      const changed: object = ref;
      const collection = SHARED.find((name) => state[name] === changed);
      const map = OWN.find((name) => overlay?.[name] === changed);
      const home = told.has(ref) ? undefined : homes.get(ref);
      if (collection) tellShared(collection, String(dynamicIndex));
      else if (map) tellOwn(map, String(dynamicIndex));
      else if (home) tellShared(...home);
      told.add(collection ? value : ref);
    }
  };
}

function tell(sink: RowSink, collection: Collection, id: string, entry: string | object | undefined): void {
  if (entry === undefined) sink.delete(collection, id);
  else if (typeof entry === 'object') sink.put(collection, id, rowOf(entry));
  else sink.put(collection, id, collection === 'faces' ? entry : JSON.parse(entry));
}

/** An instance's fields. The server leaves unset those that are 0, false or null. */
function rowOf(instance: object): Rows[Collection] {
  const fields: Record<number, { name: string; type: string }> = Reflect.get(instance.constructor, METADATA);
  const row: Record<string, unknown> = {};
  for (let index = 0, field = fields[0]; field; field = fields[++index])
    row[field.name] = Reflect.get(instance, field.name) ?? UNSET[field.type];
  return row as Rows[Collection];
}
