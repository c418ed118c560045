import { once } from 'node:events';
import { pack, unpack } from '@colyseus/msgpackr';
import { decode, Metadata, OPERATION } from '@colyseus/schema';
import { WebSocket } from 'ws';
import type { Command } from '../../schema/commands.ts';
import { MESSAGE } from '../../schema/protocol.ts';
import { COLLECTIONS } from '../../schema/rows.ts';
import { OverlayState, TableState } from '../../schema/state.ts';

const PROTOCOL = { join: 10, data: 13, state: 14, patch: 15 };
const OFFER = `[${COLLECTIONS.indexOf('offers')},`;
const SWITCH_TO_STRUCTURE = 255;
const FIELDS = {
  root: Object.keys(Metadata.getFields(TableState)),
  overlay: Object.keys(Metadata.getFields(OverlayState)),
};

/**
 * A player's socket that reads only its offers and facts. The server cannot tell it from a page, but 4,000 whole
 * clients in one process would be slower than the server that they are there to measure.
 */
export class LightSeat {
  onPatch = (): void => {};
  /** Each map's rows, by their number on the wire. */
  readonly #rows = { rows: new Map<number, [string, string]>(), facts: new Map<number, [string, string]>() };
  /** By reference: the root, its overlay, and the name of each of their maps. Any other is a card, pile or area. */
  readonly #names = new Map([[0, 'root']]);
  readonly #socket: WebSocket;
  #serial = 0;

  private constructor(socket: WebSocket) {
    this.#socket = socket;
  }

  /** `address` is a reserved seat's. */
  static async open(address: string): Promise<LightSeat> {
    const socket = new WebSocket(address);
    const seat = new LightSeat(socket);
    await once(socket, 'message');
    socket.on('message', (frame: Buffer) => seat.#read(frame)).send(Buffer.from([PROTOCOL.join]));
    await once(socket, 'message');
    return seat;
  }

  fact(name: string): unknown {
    for (const [id, json] of this.#rows.facts.values()) if (id === name) return JSON.parse(json);
  }

  offerTo(gesture: string): string | undefined {
    for (const [, json] of this.#rows.rows.values())
      if (json.startsWith(OFFER) && json.includes(`["${gesture}"`)) return JSON.parse(json)[1];
  }

  send(command: Command): void {
    this.#serial += 1;
    const message = pack([this.#serial, this.#serial, command]);
    this.#socket.send(Buffer.concat([Buffer.from([PROTOCOL.data, MESSAGE.command]), message]));
  }

  close(): void {
    this.#socket.terminate();
  }

  #read(frame: Buffer): void {
    if (frame[0] === PROTOCOL.data) {
      const [, refusal] = unpack(frame.subarray(2));
      if (refusal) throw new Error(`Refused: ${JSON.stringify(refusal)}`);
      return;
    }
    const at = { offset: 1 };
    const value = () => (decode.stringCheck(frame, at) ? decode.string(frame, at) : decode.number(frame, at));
    let name = 'root';
    while (at.offset < frame.length) {
      const operation = frame[at.offset++];
      if (operation === SWITCH_TO_STRUCTURE) {
        name = this.#names.get(decode.number(frame, at));
      } else if (!name || name in FIELDS) {
        const field = (operation & OPERATION.DELETE_AND_ADD) === OPERATION.DELETE ? undefined : value();
        if (name) this.#names.set(field, FIELDS[name][operation % 64]);
      } else if (operation === OPERATION.CLEAR) {
        this.#rows[name]?.clear();
      } else {
        const rows = this.#rows[name];
        const number = decode.number(frame, at);
        const id = operation & OPERATION.ADD ? value() : rows?.get(number)?.[0];
        const row = operation === OPERATION.DELETE ? undefined : value();
        if (row === undefined) rows?.delete(number);
        else if (name === 'overlays') this.#names.set(row, 'overlay');
        else rows?.set(number, [id, row]);
      }
    }
    this.onPatch();
  }
}
