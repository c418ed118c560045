import { z } from 'zod';
import type { Rate } from '../../schema/limits.ts';
import { ACCOUNT_LIMITS, type LobbyMessages, type Whereabouts } from '../../schema/lobby.ts';
import { type Client, Room } from '../colyseus.ts';
import { Bucket } from '../room/bucket.ts';

/** Whom a seat in the room was reserved for. `login` is the hash of their token. */
export interface Pass extends Whereabouts {
  player: string;
  login: string;
}

/** One open page. */
export interface Visitor extends Pass {
  client: Client;
  messages: Bucket;
}

export interface LobbyRoomSetting {
  rateScale: number;
  /** A page has come, or gone somewhere else. */
  moved(visitor: Visitor): void;
  left(player: string): void;
  report(error: unknown): void;
}

export const whereabouts = z.object({ isPlaying: z.boolean(), isLooking: z.boolean() });

const MESSAGES: Rate = { burst: 60, perSecond: 2 };

export function tell<Type extends keyof LobbyMessages>(visitor: Visitor, type: Type, body: LobbyMessages[Type]): void {
  visitor.client.send(type, body);
}

/** This process's connections to the lobby. Whoever makes one calls `host` before reserving any seat. */
export class LobbyRoom extends Room {
  override patchRate = 0;
  override autoDispose = false;
  readonly #byPlayer = new Map<string, Visitor[]>();
  readonly #byClient = new Map<Client, Visitor>();
  #setting: LobbyRoomSetting | undefined;

  host(setting: LobbyRoomSetting): void {
    this.#setting = setting;
    this.onMessage('whereabouts', (client, message) => {
      const visitor = this.#byClient.get(client);
      const moved = visitor?.messages.take() && whereabouts.safeParse(message).data;
      // A page that is dropped comes back and says where it is, so nothing stays out of date.
      if (visitor && moved) setting.moved(Object.assign(visitor, moved));
      else client.leave();
    });
    this.onMessage('*', (client) => client.leave());
  }

  get visitors(): Visitor[] {
    return [...this.#byClient.values()];
  }

  pagesOf(player: string): Visitor[] {
    return this.#byPlayer.get(player) ?? [];
  }

  dismiss(visitor: Visitor, why: LobbyMessages['farewell']): void {
    tell(visitor, 'farewell', why);
    visitor.client.leave();
    // Not once the socket has closed, which a client can put off.
    this.onLeave(visitor.client);
  }

  override onJoin(client: Client, _options: unknown, pass: Pass): void {
    const visitor = { ...pass, client, messages: new Bucket(MESSAGES, this.#setting?.rateScale ?? 1) };
    this.#byClient.set(client, visitor);
    this.#byPlayer.set(pass.player, [...this.pagesOf(pass.player), visitor]);
    for (const oldest of this.pagesOf(pass.player).slice(0, -ACCOUNT_LIMITS.lobbyConnections))
      this.dismiss(oldest, 'replaced');
    this.#setting?.moved(visitor);
  }

  override onLeave(client: Client): void {
    const visitor = this.#byClient.get(client);
    if (!visitor) return;
    this.#byClient.delete(client);
    const others = this.pagesOf(visitor.player).filter((each) => each !== visitor);
    if (others.length > 0) this.#byPlayer.set(visitor.player, others);
    else this.#byPlayer.delete(visitor.player);
    this.#setting?.left(visitor.player);
  }

  // Without this, a throw in a message handler would end the process.
  override onUncaughtException(error: Error): void {
    this.#setting?.report(error);
  }
}
