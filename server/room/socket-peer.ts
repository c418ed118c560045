import { LIMITS, RATES } from '../../schema/limits.ts';
import { MESSAGE, type Outcome, type ReplyMessage, type SignalMessage } from '../../schema/protocol.ts';
import type { Refusal } from '../../schema/refusal.ts';
import { type Client, ClientState } from '../colyseus.ts';
import { refused } from '../match/path.ts';
import type { Peer } from '../match/ports.ts';
import type { Connection } from '../match/presence.ts';
import { Bucket } from './bucket.ts';
import { Mirror } from './mirror.ts';

/** A match's connection, over a Colyseus client. */
export class SocketPeer implements Peer {
  readonly rows = new Mirror();
  readonly commands: Bucket;
  readonly signals: Bucket;
  /** Set once the match has taken it. */
  connection: Connection | undefined;
  readonly login: string | undefined;
  readonly #client: Client;
  #unanswered = 0;

  constructor(client: Client, rateScale: number, login?: string) {
    this.login = login;
    this.#client = client;
    this.commands = new Bucket(RATES.commands, rateScale);
    this.signals = new Bucket(RATES.signals, rateScale);
  }

  flush(): void {
    // A reply may follow at once, and can ride in the same frame.
    if (this.#unanswered > 0) process.nextTick(() => this.#patch());
    else this.#patch();
  }

  /** Replies to a command once it has an outcome. */
  async answer(serial: number, coming: Promise<Outcome> | Outcome): Promise<void> {
    this.#unanswered += 1;
    const outcome = await coming;
    this.#unanswered -= 1;
    const isPlain = outcome.ok && Object.keys(outcome).length === 1;
    if (isPlain && this.#patch(serial)) return;
    this.send(MESSAGE.reply, (isPlain ? [serial] : [serial, outcome]) satisfies ReplyMessage);
  }

  send(type: number, message?: unknown): void {
    this.#patch();
    if (this.#client.state === ClientState.JOINED && this.#isReading()) this.#client.send(type, message);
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

  /** Sends what has changed, and says whether anything had. */
  #patch(done?: number): boolean {
    // Until it has answered the handshake, it is still to get the whole state.
    if (this.#client.state !== ClientState.JOINED) this.rows.dropPatch();
    const patch = this.rows.takePatch(done);
    if (patch && this.#isReading()) this.#client.raw(patch);
    return patch !== null;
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
