import { Encoder, encode, Reflection } from '@colyseus/schema';
import { TableState } from '../../schema/state.ts';
import { type Client, SchemaSerializer } from '../colyseus.ts';
import { tuneChangeTracking } from './change-tracking.ts';

/**
 * An overflow corrupts clients silently, so these are far larger than the limits let a table be. Rooms encode one at a
 * time and copy what they send, so all share the two, and pages of them that are never written take no memory.
 */
const BUFFER_BYTES = 32 * 1024 * 1024;
const PATCH_BUFFER = Buffer.allocUnsafeSlow(BUFFER_BYTES);
const FULL_BUFFER = Buffer.allocUnsafeSlow(BUFFER_BYTES);
/** Whose whole state was last put in `FULL_BUFFER`. */
let inFullBuffer: WeakRef<SharedBufferSerializer> | undefined;

/** Tells a client the classes in `schema/state.ts`. */
const HANDSHAKE = Reflection.encode(new Encoder(new TableState()));

// Every serializer allocates two buffers of this size before it can be given the shared ones.
Encoder.BUFFER_SIZE = 16;

// @colyseus/schema 3.0 writes the length of a 255-byte string as 0, and overruns on half a surrogate pair.
const encodeString = encode.string;
encode.string = (bytes, value, at) => {
  const start = at.offset;
  const size = encodeString(bytes, value?.toWellFormed(), at);
  if (size === 2 + 255) Reflect.set(bytes, start + 1, 255);
  return size;
};

/** Colyseus's own serializer, on buffers that all rooms share. */
export class SharedBufferSerializer extends SchemaSerializer<TableState> {
  override reset(state: TableState): void {
    this.fullEncodeBuffer = FULL_BUFFER;
    super.reset(state);
    this.encoder.sharedBuffer = PATCH_BUFFER;
    tuneChangeTracking(this.encoder);
  }

  override handshake(): Buffer {
    return HANDSHAKE;
  }

  override getFullState(client?: Client): Buffer {
    this.needFullEncode ||= inFullBuffer?.deref() !== this;
    inFullBuffer = new WeakRef(this);
    // The whole state has all that the view was still to be told.
    client?.view?.changes.clear();
    return super.getFullState(client);
  }
}
