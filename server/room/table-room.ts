import { z } from 'zod';
import { MESSAGE, SIGNAL } from '../../schema/protocol.ts';
import { refusal, refused } from '../../schema/refusal.ts';
import type { TableState } from '../../schema/state.ts';
import type { Client } from '../colyseus.ts';
import { Room } from '../colyseus.ts';
import type { Arrival } from '../match/connections.ts';
import type { Match } from '../match/match.ts';
import type { Person } from '../match/ports.ts';
import { SharedBufferSerializer } from './serializer.ts';
import { SocketPeer } from './socket-peer.ts';
import type { StateWriter } from './state-writer.ts';

export interface RoomOptions {
  match: Match;
  output: StateWriter;
  rateScale: number;
  report(error: unknown): void;
  /** Its last client has left. */
  onEmpty(): void;
}

/** `login` names the token that it came by. */
export type Visit = Arrival & { login?: string };

const commandMessage = z.compile(z.tuple([z.int(), z.int(), z.unknown()]));
const coordinate = z.int().min(-100_000).max(100_000);
const signalMessage = z.tuple([z.literal(Object.values(SIGNAL)), z.string().max(80), z.int(), coordinate, coordinate]);

/** A table's Colyseus room: connections in, patches out. Whoever makes one calls `host` before reserving any seat. */
export class TableRoom extends Room<TableState> {
  // Patches go out with each commit. The stock timer would make the median move 24 ms late.
  override patchRate = 0;
  override autoDispose = false;
  readonly #peers = new Map<Client, SocketPeer>();
  #options: RoomOptions | undefined;
  #hasStopped = false;

  host(options: RoomOptions): void {
    const { match, output } = options;
    this.#options = options;
    this.state = output.state;
    output.flush = () => void this.broadcastPatch();
    this.onMessage(MESSAGE.command, (client, message) => this.#command(match, client, message));
    this.onMessage(MESSAGE.signal, (client, message) => {
      const peer = this.#peers.get(client);
      const signal = peer?.signals.take() && signalMessage.safeParse(message).data;
      if (signal && peer?.connection) match.signal(peer.connection, signal);
    });
    this.onMessage(MESSAGE.keepAlive, (client) => this.#peers.get(client)?.send(MESSAGE.keepAlive));
    this.onMessage('*', () => {});
  }

  /** Colyseus calls this with its stock serializer when the state is set. */
  override setSerializer(): void {
    super.setSerializer(new SharedBufferSerializer());
  }

  /** Leaves further commands unanswered, so that their senders send them again to wherever the table opens next. */
  stopListening(): void {
    this.#hasStopped = true;
  }

  /** Cuts every socket, so that not even the commands under way are answered. */
  cutSockets(): void {
    this.stopListening();
    for (const peer of this.#peers.values()) peer.cut();
  }

  endLogins(logins: ReadonlySet<string>): void {
    for (const peer of this.#peers.values()) {
      const { connection, login } = peer;
      if (!connection || login === undefined || !logins.has(login)) continue;
      peer.connection = undefined;
      peer.dismiss(refusal('logged-out'));
      void this.#options?.match.disconnect(connection);
    }
  }

  rename(person: Person): void {
    void this.#options?.match.rename(person);
  }

  override async onJoin(client: Client, _options: unknown, arrival: Visit): Promise<void> {
    if (!this.#options) throw refusal('unavailable');
    const peer = new SocketPeer(client, this.#options.output, this.#options.rateScale, arrival.login);
    const connection = await this.#options.match.connect(arrival, peer);
    peer.connection = connection;
    this.#peers.set(client, peer);
  }

  override async onLeave(client: Client): Promise<void> {
    const connection = this.#peers.get(client)?.connection;
    this.#peers.delete(client);
    if (connection) await this.#options?.match.disconnect(connection);
    if (this.clients.length === 0) this.#options?.onEmpty();
  }

  // Without this, a throw in a message handler would end the process.
  override onUncaughtException(error: Error): void {
    this.#options?.report(error);
  }

  #command(match: Match, client: Client, message: unknown): void {
    const peer = this.#peers.get(client);
    const [serial, oldest, command] = commandMessage.safeParse(message).data ?? [];
    if (this.#hasStopped || !peer?.connection || serial === undefined || oldest === undefined) return;
    if (!peer.commands.take()) return peer.reply(serial, refused(refusal('rate')));
    void match.send(peer.connection, command, { serial, oldest }).then((outcome) => peer.reply(serial, outcome));
  }
}
