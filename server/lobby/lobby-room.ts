import { z } from 'zod';
import type { Rate } from '../../schema/limits.ts';
import { ACCOUNT_LIMITS, type LobbyMessages, type Whereabouts } from '../../schema/lobby.ts';
import { type Client, Room } from '../colyseus.ts';
import { Bucket } from '../room/bucket.ts';

/** Whom a seat in the room was reserved for. `login` is the hash of their token. */
export interface LobbyAuth extends Whereabouts {
  player: string;
  login: string;
}

/** One open page. */
export interface LobbyPage extends LobbyAuth {
  client: Client;
  messages: Bucket;
}

export interface LobbyRoomOptions {
  rateScale: number;
  /** A page has come, or gone somewhere else. */
  moved(page: LobbyPage): void;
  left(player: string): void;
  report(error: unknown): void;
}

export const whereabouts = z.object({ isPlaying: z.boolean(), isLooking: z.boolean() });

const MESSAGES: Rate = { burst: 60, perSecond: 2 };

export function tell<Type extends keyof LobbyMessages>(page: LobbyPage, type: Type, body: LobbyMessages[Type]): void {
  page.client.send(type, body);
}

/** This process's connections to the lobby. Whoever makes one calls `host` before reserving any seat. */
export class LobbyRoom extends Room {
  override patchRate = 0;
  override autoDispose = false;
  readonly #byPlayer = new Map<string, LobbyPage[]>();
  readonly #byClient = new Map<Client, LobbyPage>();
  #options: LobbyRoomOptions | undefined;

  host(options: LobbyRoomOptions): void {
    this.#options = options;
    this.onMessage('whereabouts', (client, message) => {
      const page = this.#byClient.get(client);
      const moved = page?.messages.take() && whereabouts.safeParse(message).data;
      // A page that is dropped comes back and says where it is, so nothing stays out of date.
      if (page && moved) options.moved(Object.assign(page, moved));
      else client.leave();
    });
    this.onMessage('*', (client) => client.leave());
  }

  get pages(): LobbyPage[] {
    return [...this.#byClient.values()];
  }

  pagesOf(player: string): LobbyPage[] {
    return this.#byPlayer.get(player) ?? [];
  }

  dismiss(page: LobbyPage, why: LobbyMessages['farewell']): void {
    tell(page, 'farewell', why);
    page.client.leave();
    // Not once the socket has closed, which a client can put off.
    this.onLeave(page.client);
  }

  override onJoin(client: Client, _options: unknown, auth: LobbyAuth): void {
    const page = { ...auth, client, messages: new Bucket(MESSAGES, this.#options?.rateScale ?? 1) };
    this.#byClient.set(client, page);
    this.#byPlayer.set(auth.player, [...this.pagesOf(auth.player), page]);
    for (const oldest of this.pagesOf(auth.player).slice(0, -ACCOUNT_LIMITS.lobbyConnections))
      this.dismiss(oldest, 'replaced');
    this.#options?.moved(page);
  }

  override onLeave(client: Client): void {
    const page = this.#byClient.get(client);
    if (!page) return;
    this.#byClient.delete(client);
    const others = this.pagesOf(page.player).filter((each) => each !== page);
    if (others.length > 0) this.#byPlayer.set(page.player, others);
    else this.#byPlayer.delete(page.player);
    this.#options?.left(page.player);
  }

  // Without this, a throw in a message handler would end the process.
  override onUncaughtException(error: Error): void {
    this.#options?.report(error);
  }
}
