import { z } from 'zod';
import { MESSAGE, SIGNAL } from '../../schema/protocol.ts';
import { refusal } from '../../schema/refusal.ts';
import { type Client, Room, type Serializer } from '../colyseus.ts';
import type { Arrival, Match } from '../match/match.ts';
import { refused } from '../match/path.ts';
import { HANDSHAKE } from './mirror.ts';
import { SocketPeer } from './socket-peer.ts';

export interface RoomSetting {
  match: Match;
  rateScale: number;
  report(error: unknown): void;
  /** Its last client has left. */
  onEmpty(): void;
}

/** `login` names the token that it came by. */
export type Visit = Arrival & { login?: string };

const commandMessage = z.tuple([z.int(), z.int(), z.unknown()]);
const coordinate = z.int().min(-100_000).max(100_000);
const signalMessage = z.tuple([z.literal(Object.values(SIGNAL)), z.string().max(80), z.int(), coordinate, coordinate]);

/** A table's Colyseus room: connections in, patches out. Whoever makes one calls `host` before reserving any seat. */
export class TableRoom extends Room {
  // Patches go out with each commit. The stock timer would make the median move 24 ms late.
  override patchRate = 0;
  override autoDispose = false;
  readonly #peers = new Map<Client, SocketPeer>();
  #setting: RoomSetting | undefined;
  #isDeaf = false;

  host(setting: RoomSetting): void {
    const { match } = setting;
    this.#setting = setting;
    const serializer: Serializer<object> = {
      id: 'schema',
      handshake: () => HANDSHAKE,
      getFullState: (client) => (client && this.#peers.get(client)?.rows.whole()) ?? Buffer.alloc(0),
      applyPatches: () => false,
      reset: () => {},
    };
    this.setSerializer(serializer);
    // The state is in each peer's mirror; a room sends none at all unless it has one of its own.
    this.state = {};
    this.onMessage(MESSAGE.command, (client, message) => this.#command(match, client, message));
    this.onMessage(MESSAGE.signal, (client, message) => {
      const peer = this.#peers.get(client);
      const signal = peer?.signals.take() && signalMessage.safeParse(message).data;
      if (signal && peer?.connection) match.signal(peer.connection, signal);
    });
    this.onMessage(MESSAGE.keepAlive, (client) => this.#peers.get(client)?.send(MESSAGE.keepAlive));
    this.onMessage('*', () => {});
  }

  /** Leaves further commands unanswered, so that their senders send them again to wherever the table opens next. */
  stopListening(): void {
    this.#isDeaf = true;
  }

  /** Cuts every socket, so that not even the commands under way are answered. */
  hangUp(): void {
    this.stopListening();
    for (const peer of this.#peers.values()) peer.cut();
  }

  endLogins(logins: ReadonlySet<string>): void {
    for (const peer of this.#peers.values()) {
      const { connection, login } = peer;
      if (!connection || login === undefined || !logins.has(login)) continue;
      peer.connection = undefined;
      peer.dismiss(refusal('logged-out'));
      void this.#setting?.match.disconnect(connection);
    }
  }

  override async onJoin(client: Client, _options: unknown, arrival: Visit): Promise<void> {
    if (!this.#setting) throw refusal('unavailable');
    const peer = new SocketPeer(client, this.#setting.rateScale, arrival.login);
    const connection = await this.#setting.match.connect(arrival, peer);
    peer.connection = connection;
    this.#peers.set(client, peer);
  }

  override async onLeave(client: Client): Promise<void> {
    const connection = this.#peers.get(client)?.connection;
    this.#peers.delete(client);
    if (connection) await this.#setting?.match.disconnect(connection);
    if (this.clients.length === 0) this.#setting?.onEmpty();
  }

  // Without this, a throw in a message handler would end the process.
  override onUncaughtException(error: Error): void {
    this.#setting?.report(error);
  }

  #command(match: Match, client: Client, message: unknown): void {
    const peer = this.#peers.get(client);
    const [serial, oldest, command] = commandMessage.safeParse(message).data ?? [];
    if (this.#isDeaf || !peer?.connection || serial === undefined || oldest === undefined) return;
    const isAllowed = peer.commands.take();
    void peer.answer(
      serial,
      isAllowed ? match.send(peer.connection, command, { serial, oldest }) : refused(refusal('rate')),
    );
  }
}
