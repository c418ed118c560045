import { Client, type Room } from 'colyseus.js';
import type { Admission } from '../../../schema/api.ts';
import {
  type Challenge,
  LOBBY_BEAT_SECONDS,
  type LobbyMessages,
  type Online,
  type Whereabouts,
} from '../../../schema/lobby.ts';
import { Refusal } from '../../../schema/refusal.ts';
import { type Caller, request } from '../../net/http.ts';

type Ending = LobbyMessages['farewell'] | 'no-account';

export interface LobbyEvents {
  online(online: Online): void;
  challenges(challenges: Challenge[]): void;
  /** The connection is gone. It comes back by itself, and the two above are then sent anew. */
  lost(): void;
  /** It will not come back. */
  ended(why: Ending): void;
}

const SILENCE = 2.5 * LOBBY_BEAT_SECONDS * 1000;
const LONGEST_PAUSE = 8000;

/** A signed-in player's socket to the lobby, for as long as it is wanted. It runs in Node too. */
export class LobbyLink {
  readonly #caller: Caller;
  readonly #events: LobbyEvents;
  #whereabouts: Whereabouts;
  #room: Room | null = null;
  /** Counts connections, so that what is left of an earlier one is ignored. */
  #attempt = 0;
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(caller: Caller, whereabouts: Whereabouts, events: LobbyEvents) {
    this.#caller = caller;
    this.#whereabouts = whereabouts;
    this.#events = events;
    void this.#connect();
  }

  move(whereabouts: Whereabouts): void {
    this.#whereabouts = whereabouts;
    if (this.#room?.connection.isOpen) this.#room.send('whereabouts', whereabouts);
  }

  close(): void {
    this.#attempt += 1;
    clearTimeout(this.#timer);
    this.#room?.connection.close();
    this.#room = null;
  }

  async #connect(): Promise<void> {
    const attempt = this.#attempt;
    const told = this.#whereabouts;
    this.#resetSilenceTimer();
    try {
      const { reservation } = await request<Admission>(this.#caller, 'POST', 'lobby/join', told);
      const listing = { clients: 0, maxClients: 0, ...reservation.room };
      const room = await new Client(this.#caller.url).consumeSeatReservation({ ...reservation, room: listing });
      if (attempt !== this.#attempt) return room.connection.close();
      this.#listen(room);
      if (told !== this.#whereabouts) this.move(this.#whereabouts);
    } catch (error) {
      if (attempt !== this.#attempt) return;
      const reason = error instanceof Refusal ? error.reason : null;
      if (reason === 'unknown-token') this.#end('logged-out');
      else if (reason === 'no-account') this.#end(reason);
      else this.#retry();
    }
  }

  #listen(room: Room): void {
    this.#room = room;
    const on = <Type extends keyof LobbyMessages>(type: Type, act: (body: LobbyMessages[Type]) => void): void => {
      room.onMessage<LobbyMessages[Type]>(type, (body) => {
        if (this.#room !== room) return;
        this.#failures = 0;
        this.#resetSilenceTimer();
        act(body);
      });
    };
    on('online', (online) => this.#events.online(online));
    on('challenges', (challenges) => this.#events.challenges(challenges));
    on('beat', () => {});
    on('farewell', (why) => this.#end(why));
    room.onLeave(() => this.#room === room && this.#retry());
  }

  /** A page cannot see the socket's own pings, so it takes a long silence for a lost connection. */
  #resetSilenceTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(), SILENCE);
  }

  #retry(): void {
    this.close();
    const pause = Math.min(250 * 2 ** this.#failures++, LONGEST_PAUSE) * (0.5 + Math.random() / 2);
    this.#timer = setTimeout(() => void this.#connect(), pause);
    this.#events.lost();
  }

  #end(why: Ending): void {
    this.close();
    this.#events.ended(why);
  }
}
