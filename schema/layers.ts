import type { Collection, RowSink, Rows } from './rows.ts';

type Layer = Map<Collection, Map<string, Rows[Collection]>>;

/** Lays a viewer's overlay on the rows that everyone has, and tells `sink` the result. */
export class Layers {
  readonly shared: RowSink;
  readonly overlay: RowSink;
  readonly #shared: Layer = new Map();
  readonly #overlay: Layer = new Map();
  readonly #sink: RowSink;

  constructor(sink: RowSink) {
    this.#sink = sink;
    this.shared = this.#sinkOf(this.#shared);
    this.overlay = this.#sinkOf(this.#overlay);
  }

  /** Call it when the viewer has left one seat for another, or for none. */
  clearOverlay(): void {
    for (const [collection, rows] of this.#overlay) for (const id of rows.keys()) this.overlay.delete(collection, id);
  }

  #sinkOf(layer: Layer): RowSink {
    return {
      put: (collection, id, row) => {
        layer.set(collection, (layer.get(collection) ?? new Map()).set(id, row));
        this.#tell(collection, id);
      },
      delete: (collection, id) => {
        if (layer.get(collection)?.delete(id)) this.#tell(collection, id);
      },
    };
  }

  #tell(collection: Collection, id: string): void {
    if (collection === 'faces') {
      this.#tell('cards', id);
      this.#tell('piles', id);
      return;
    }
    const own = this.#overlay.get(collection)?.get(id);
    const row = own === undefined ? this.#shared.get(collection)?.get(id) : own;
    const face = collection === 'cards' || collection === 'piles' ? this.#overlay.get('faces')?.get(id) : undefined;
    if (row === undefined) this.#sink.delete(collection, id);
    else this.#sink.put<Collection>(collection, id, face ? Object.assign({}, row, fieldsOf(face)) : row);
  }
}

function fieldsOf(face: NonNullable<Rows[Collection]>): { isOpened: boolean; kind: unknown } {
  return typeof face === 'object' && 'known' in face
    ? { isOpened: false, kind: face.known }
    : { isOpened: true, kind: face };
}
