import { Protocol } from '../colyseus.ts';

/** How many bytes follow each MessagePack token that has a fixed size. */
const FIXED = new Map([
  ...[0xc0, 0xc2, 0xc3].map((token) => [token, 0] as const),
  ...[4, 8, 1, 2, 4, 8, 1, 2, 4, 8].map((bytes, place) => [0xca + place, bytes] as const),
]);
/** How many bytes give the length: of a string or buffer, of an array, and of a map. */
const BYTES = new Map(
  [0xc4, 0xd9].flatMap((first) => [1, 2, 4].map((width, place) => [first + place, width] as const)),
);
const ARRAY = 0xdc;
const MAP = 0xde;
const EXTENSION = { undefined: 0x00, record: 0x72, date: 0xff };

/** Walks a MessagePack value without building it. It throws where the bytes run out. */
class PackScanner {
  readonly #bytes: Buffer;
  #at: number;
  /** How many fields each of msgpackr's record shapes has, by its token. */
  readonly #shapes = new Map<number, number>();

  constructor(bytes: Buffer, at: number) {
    this.#bytes = bytes;
    this.#at = at;
  }

  isWhole(): boolean {
    for (let owed = 1; owed > 0; owed--) owed += this.#step();
    return this.#at === this.#bytes.length;
  }

  /** Passes one token, and returns how many values it says will follow. */
  #step(): number {
    const token = this.#number(1);
    if (token < 0x80 || token >= 0xe0) return this.#shapes.get(token) ?? 0;
    if (token < 0x90) return 2 * (token - 0x80);
    if (token < 0xa0) return token - 0x90;
    if (token < 0xc0) return this.#skip(token - 0xa0);
    if (token === ARRAY || token === ARRAY + 1) return this.#number(token === ARRAY ? 2 : 4);
    if (token === MAP || token === MAP + 1) return 2 * this.#number(token === MAP ? 2 : 4);
    const width = BYTES.get(token);
    const size = width ? this.#number(width) : FIXED.get(token);
    return size === undefined ? this.#extension(token) : this.#skip(size);
  }

  #extension(token: number): number {
    const size = token === 0xc7 ? this.#number(1) : 2 ** (token - 0xd4);
    const type = this.#number(1);
    if (token === 0xd4 && type === EXTENSION.undefined) return this.#skip(1);
    if ([0xc7, 0xd4, 0xd6, 0xd7].includes(token) && type === EXTENSION.date) return this.#skip(size);
    if (token !== 0xd4 || type !== EXTENSION.record) throw new RangeError('No command holds such a value.');
    const shape = 0x40 | (this.#number(1) & 0x3f);
    const list = this.#bytes.readUInt8(this.#at);
    if (list >> 4 !== 9 && list !== ARRAY) throw new RangeError('A record’s names are a list.');
    const fields = this.#step();
    for (let field = 0; field < fields; field++) {
      const name = this.#bytes.readUInt8(this.#at);
      if (name >> 5 !== 5 && name !== 0xd9 && name !== 0xda) throw new RangeError('A field’s name is a string.');
      this.#step();
    }
    this.#shapes.set(shape, fields);
    return fields;
  }

  #number(width: number): number {
    this.#at += width;
    return this.#bytes.readUIntBE(this.#at - width, width);
  }

  #skip(bytes: number): 0 {
    this.#at += bytes;
    return 0;
  }
}

/**
 * Whether Colyseus may decode a frame. Its decoder makes an array as long as a frame claims before it reads any of it,
 * so that 25 bytes could take 300 MB. A frame passes only if it holds all that it claims to.
 */
export function isWellFormed(frame: Buffer): boolean {
  const [protocol, type = 0] = frame;
  if (protocol !== Protocol.ROOM_DATA) return protocol !== Protocol.ROOM_DATA_BYTES;
  const isNamed = type >> 5 === 5;
  if (type >= 0x80 && !isNamed) return false;
  const start = isNamed ? 2 + type - 0xa0 : 2;
  try {
    return frame.length === start || new PackScanner(frame, start).isWhole();
  } catch {
    return false;
  }
}
