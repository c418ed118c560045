import { StateView } from '@colyseus/schema';
import { LIMITS, RATES } from '../../schema/limits.ts';
import { MESSAGE, type Outcome, type ReplyMessage, type SignalMessage } from '../../schema/protocol.ts';
import { type Refusal, refused } from '../../schema/refusal.ts';
import type { OverlayState } from '../../schema/state.ts';
import { type Client, ClientState } from '../colyseus.ts';
import type { Connection } from '../match/connections.ts';
import type { Peer } from '../match/ports.ts';
import type { Viewer } from '../table/audience.ts';
import { Bucket } from './bucket.ts';
import type { StateWriter } from './state-writer.ts';

/** A match's connection, over a Colyseus client. */
export class SocketPeer implements Peer {
  readonly commands: Bucket;
  readonly signals: Bucket;
  /** Set once the match has taken it. */
  connection: Connection | undefined;
  readonly login: string | undefined;
  readonly #client: Client;
  readonly #writer: StateWriter;
  readonly #view = new StateView();
  #overlay: OverlayState | undefined;

  constructor(client: Client, writer: StateWriter, rateScale: number, login?: string) {
    this.login = login;
    this.#client = client;
    this.#writer = writer;
    this.commands = new Bucket(RATES.commands, rateScale);
    this.signals = new Bucket(RATES.signals, rateScale);
    client.view = this.#view;
    const raw = client.raw.bind(client);
    // When only another's overlay has changed, Colyseus sends a patch with nothing in it, which would betray the move.
    client.raw = (frame) => frame.length > 1 && this.#isReading() && raw(frame);
  }

  show(viewer: Viewer | undefined): void {
    const overlay = viewer === undefined ? undefined : this.#writer.overlayOf(viewer);
    if (overlay === this.#overlay) return;
    if (this.#overlay) this.#view.remove(this.#overlay);
    if (overlay) this.#view.add(overlay);
    this.#overlay = overlay;
  }

  reply(serial: number, outcome: Outcome): void {
    const isPlain = outcome.ok && Object.keys(outcome).length === 1;
    this.send(MESSAGE.reply, (isPlain ? [serial] : [serial, outcome]) satisfies ReplyMessage);
  }

  send(type: number, message?: unknown): void {
    if (this.#client.state === ClientState.JOINED) this.#client.send(type, message);
  }

  signal(message: SignalMessage): void {
    this.send(MESSAGE.signal, message);
  }

  dismiss(cause: Refusal): void {
    this.send(MESSAGE.farewell, refused(cause));
    this.#client.leave();
  }

  cut(): void {
    if (isSocket(this.#client.ref)) this.#client.ref.terminate();
  }

  /** Drops a client that has stopped reading, rather than buffer for it without end. */
  #isReading(): boolean {
    const socket = this.#client.ref;
    if (!isSocket(socket) || socket.bufferedAmount <= LIMITS.unsentBytes) return true;
    socket.terminate();
    return false;
  }
}

function isSocket(ref: object): ref is { bufferedAmount: number; terminate(): void } {
  return 'bufferedAmount' in ref;
}
