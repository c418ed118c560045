import { Client, type Room, SchemaSerializer } from 'colyseus.js';
import type { Admission } from '../../schema/api.ts';
import type { ReplyMessage, SignalMessage } from '../../schema/protocol.ts';
import { MESSAGE } from '../../schema/protocol.ts';
import type { Refused } from '../../schema/refusal.ts';
import { refusal } from '../../schema/refusal.ts';
import type { RowSink } from '../../schema/rows.ts';
import { followState } from './follow-state.ts';

export interface LinkEvents {
  /** The rows have taken a whole patch. */
  patched(): void;
  reply(message: ReplyMessage): void;
  signal(message: SignalMessage): void;
  /** The socket is gone: for good if the server said why. */
  lost(farewell: Refused | null): void;
}

const KEEP_ALIVE = 4000;
const OPENING_PATIENCE = 15_000;

/** One socket to a table's room, from its first state until it closes or falls silent. */
export class Link {
  readonly #room: Room;
  #events: LinkEvents | null = null;
  #watch: ReturnType<typeof setInterval> | undefined;
  #silentTicks = 0;

  private constructor(room: Room) {
    this.#room = room;
  }

  /** Resolves once `rows` holds the table. */
  static open(url: string, { reservation }: Admission, rows: RowSink): Promise<Link> {
    return new Promise((resolve, reject) => {
      let hasFailed = false;
      const fail = (): void => {
        hasFailed = true;
        clearTimeout(patience);
        reject(refusal('unreachable', url));
      };
      const patience = setTimeout(fail, OPENING_PATIENCE);
      const listing = { clients: 0, maxClients: 0, ...reservation.room };
      new Client(url).consumeSeatReservation({ ...reservation, room: listing }).then((room) => {
        if (hasFailed || !(room.serializer instanceof SchemaSerializer)) return room.connection.close();
        const link = new Link(room);
        followState(room.serializer.decoder, rows);
        room.onLeave(fail);
        room.onMessage('*', () => {});
        room.onStateChange.once(() => {
          clearTimeout(patience);
          if (hasFailed) room.connection.close();
          resolve(link);
        });
      }, fail);
    });
  }

  listen(events: LinkEvents): void {
    const room = this.#room;
    const heard = (): LinkEvents | null => {
      this.#silentTicks = 0;
      return this.#events;
    };
    this.#events = events;
    room.onStateChange(() => heard()?.patched());
    room.onMessage<ReplyMessage>(MESSAGE.reply, (message) => heard()?.reply(message));
    room.onMessage<SignalMessage>(MESSAGE.signal, (message) => heard()?.signal(message));
    room.onMessage<Refused>(MESSAGE.farewell, (farewell) => this.#lose(farewell));
    room.onMessage(MESSAGE.keepAlive, heard);
    room.onLeave(() => this.#lose(null));
    // A page cannot see the socket's own pings. Ticks are counted, not time, since a hidden tab's timers run late.
    this.#watch = setInterval(() => {
      this.#silentTicks += 1;
      if (this.#silentTicks > 2) this.#lose(null);
      else if (this.#silentTicks === 2) this.send(MESSAGE.keepAlive, undefined);
    }, KEEP_ALIVE);
    if (!room.connection.isOpen) this.#lose(null);
  }

  send(type: number, message: unknown): void {
    if (this.#room.connection.isOpen) this.#room.send(type, message);
  }

  /** Gives the socket up as if it had failed. */
  drop(): void {
    this.#lose(null);
  }

  /** Resolves when the server has let go, or after a second if it does not answer. */
  close(): Promise<void> {
    this.#events = null;
    clearInterval(this.#watch);
    const { connection } = this.#room;
    if (!connection.isOpen) return Promise.resolve();
    return new Promise((resolve) => {
      const done = (): void => {
        clearTimeout(patience);
        connection.close();
        resolve();
      };
      const patience = setTimeout(done, 1000);
      void this.#room.leave().then(done);
    });
  }

  #lose(farewell: Refused | null): void {
    const events = this.#events;
    this.#events = null;
    clearInterval(this.#watch);
    this.#room.connection.close();
    events?.lost(farewell);
  }
}
