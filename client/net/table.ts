import type { Admission, GameInfo, ServerInfo } from '../../schema/api.ts';
import type { Command } from '../../schema/commands.ts';
import { LIMITS } from '../../schema/limits.ts';
import type { CommandMessage, Outcome, Signal } from '../../schema/protocol.ts';
import { MESSAGE, PROTOCOL } from '../../schema/protocol.ts';
import type { Refused } from '../../schema/refusal.ts';
import { Refusal, refusal } from '../../schema/refusal.ts';
import type { Language } from '../../schema/text.ts';
import type { Reply, TableView } from '../../schema/view.ts';
import { ViewBuilder } from '../../schema/view-builder.ts';
import { type Caller, request } from './http.ts';
import { Link } from './link.ts';
import { decodeSignal, encodeSignal, type HeardSignal } from './signals.ts';

/** The connection to a table. It mends itself until it is `closed`: by `leave`, or by the server for a `reason`. */
export type Status =
  { state: 'connected' } | { state: 'reconnecting' } | { state: 'closed'; reason: string; message: string };

/** A table that a player has joined. */
export interface Table {
  readonly code: string;
  /** What this player may see. It is replaced, never changed in place. */
  readonly view: TableView;
  readonly status: Status;
  /** Resolves once the change is saved and `view` shows it, or with the reason why not. It never rejects. */
  send(command: Command): Promise<Reply>;
  /** Calls `listener` whenever `view` or `status` changes. Returns a function that stops it. */
  onChange(listener: (view: TableView) => void): () => void;
  /** Disconnects, and keeps the seat. */
  leave(): Promise<void>;
}

interface Session {
  link: Link;
  rows: ViewBuilder;
  game: GameInfo | null;
  /** The id of the game that `game` describes, or is being fetched for. */
  gameId: string;
  /** Listeners hear nothing until the words of a new game have come. */
  isFetchingGame?: boolean;
}

/** How long a command that was under way waits for the connection to come back. */
const RESEND_PATIENCE = 3000;
const LONGEST_RETRY = 2000;
const PASSING_REASONS = ['unreachable', 'unavailable', 'rate', 'not-saved'];

/** The table as the page knows it: `Table`, with signals and a language that can change. */
export class LiveTable implements Table {
  status: Status = { state: 'connected' };
  readonly #caller: Caller;
  /** What it says of itself each time that it joins. */
  readonly #identity: { sender: string; screen: boolean };
  readonly #listeners = new Set<(view: TableView) => void>();
  readonly #signalListeners = new Set<(signal: HeardSignal) => void>();
  readonly #pending = new Map<number, { command: Command; settle: (reply: Reply) => void }>();
  #session: Session;
  #serial = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #givingUp: ReturnType<typeof setTimeout> | undefined;

  private constructor(caller: Caller, identity: { sender: string; screen: boolean }, session: Session) {
    this.#caller = caller;
    this.#identity = identity;
    this.#session = session;
    this.#listen();
  }

  static async join(caller: Caller, code: string, how: { spectate: boolean; screen: boolean }): Promise<LiveTable> {
    // It names this handle's commands across reconnections, and need not be secret.
    const sender = Math.random().toString(36).slice(2, 10);
    return new LiveTable(caller, { sender, screen: how.screen }, await openSession(caller, code, { ...how, sender }));
  }

  get code(): string {
    return this.view.code;
  }

  get view(): TableView {
    return this.#session.rows.view;
  }

  /** Null if the server no longer has this table's game. */
  get game(): GameInfo | null {
    return this.#session.game;
  }

  send(command: Command): Promise<Reply> {
    const fault = this.status.state === 'connected' ? faultIn(command) : refusal('disconnected');
    if (fault) return Promise.resolve(this.#refused(fault));
    return new Promise((settle) => {
      this.#serial += 1;
      this.#pending.set(this.#serial, { command, settle });
      this.#transmit(this.#serial, command);
    });
  }

  /** Tells the others of a drag, pointer, ping or emoji. The caller throttles. */
  signal(signal: Signal): void {
    this.#session.link.send(MESSAGE.signal, encodeSignal(signal, this.#session.rows.areas));
  }

  onChange(listener: (view: TableView) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  onSignal(listener: (signal: HeardSignal) => void): () => void {
    this.#signalListeners.add(listener);
    return () => void this.#signalListeners.delete(listener);
  }

  setLanguage(language: Language): void {
    this.#caller.language = language;
    this.#session.rows.setReader({ language, translations: this.game?.translations });
    this.#announce();
  }

  async leave(): Promise<void> {
    if (this.status.state !== 'closed') this.#close(refusal('disconnected'));
    await this.#session.link.close();
  }

  #transmit(serial: number, command: Command): void {
    const [oldest = serial] = this.#pending.keys();
    this.#session.link.send(MESSAGE.command, [serial, oldest, command] satisfies CommandMessage);
  }

  /** Announces a patch. If the host has changed the game, the new one's description is fetched first. */
  async #followGame(): Promise<void> {
    const session = this.#session;
    const { game: id } = this.view;
    if (id !== session.gameId) {
      Object.assign(session, { gameId: id, game: null, isFetchingGame: true });
      const server = await request<ServerInfo>(this.#caller, 'GET', 'server').catch(() => null);
      if (session.gameId !== id) return;
      session.isFetchingGame = false;
      // Joining again brings the description too.
      if (!server) return session.link.drop();
      session.game = server.games.find((game) => game.id === id) ?? null;
      session.rows.setReader({ language: this.#caller.language, translations: session.game?.translations });
    }
    if (!session.isFetchingGame) this.#announce();
  }

  #listen(): void {
    // The game may have changed between the admission and the socket.
    if (this.view.game !== this.#session.gameId) void this.#followGame();
    this.#session.link.listen({
      patched: () => void this.#followGame(),
      reply: ([serial, outcome = { ok: true }]) => this.#settle(serial, outcome),
      signal: (message) => {
        const signal = decodeSignal(message, this.#session.rows.areas);
        if (signal) for (const listener of this.#signalListeners) listener(signal);
      },
      lost: (farewell) => {
        if (farewell) return this.#close(farewell);
        this.status = { state: 'reconnecting' };
        this.#givingUp = setTimeout(() => this.#giveUpPending(), RESEND_PATIENCE);
        this.#reconnectAfter(100);
        this.#announce();
      },
    });
  }

  #reconnectAfter(delay: number): void {
    this.#retry = setTimeout(() => void this.#reconnect(delay), delay * (0.5 + Math.random() / 2));
  }

  async #reconnect(lastDelay: number): Promise<void> {
    const wish = { spectate: this.view.me === null, ...this.#identity };
    const session = await openSession(this.#caller, this.code, wish).catch((error: unknown) => {
      if (this.status.state === 'closed') return;
      if (error instanceof Refusal && !PASSING_REASONS.includes(error.reason)) this.#close(error);
      else this.#reconnectAfter(Math.min(lastDelay * 2, LONGEST_RETRY));
    });
    if (!session) return;
    if (this.status.state === 'closed') return session.link.close();
    clearTimeout(this.#givingUp);
    this.#session = session;
    this.status = { state: 'connected' };
    this.#listen();
    // The server keeps receipts, so those that it has already taken are only acknowledged.
    for (const [serial, { command }] of this.#pending) this.#transmit(serial, command);
    this.#announce();
  }

  #close(cause: Omit<Refused, 'ok'>): void {
    clearTimeout(this.#retry);
    clearTimeout(this.#givingUp);
    this.status = { state: 'closed', reason: cause.reason, message: this.#session.rows.say(cause.text) };
    this.#giveUpPending();
    this.#announce();
  }

  #giveUpPending(): void {
    const { reason, text } = refusal('disconnected');
    for (const serial of this.#pending.keys()) this.#settle(serial, { ok: false, reason, text });
  }

  #settle(serial: number, outcome: Outcome): void {
    this.#pending.get(serial)?.settle(outcome.ok ? outcome : this.#refused(outcome));
    this.#pending.delete(serial);
  }

  #refused({ reason, text }: Omit<Refused, 'ok'>): Reply {
    return { ok: false, reason, message: this.#session.rows.say(text) };
  }

  #announce(): void {
    for (const listener of [...this.#listeners]) listener(this.view);
  }
}

async function openSession(
  caller: Caller,
  code: string,
  wish: { spectate: boolean; screen: boolean; sender: string },
): Promise<Session> {
  const path = `tables/${encodeURIComponent(code)}/join`;
  const admission = await request<Admission>(caller, 'POST', path, { ...wish, protocol: PROTOCOL });
  const rows = new ViewBuilder({ language: caller.language, translations: admission.game?.translations }, Date.now);
  const link = await Link.open(caller.url, admission, rows);
  return { link, rows, game: admission.game, gameId: admission.game?.id ?? rows.view.game };
}

/** The server closes a socket that sends too much at once, so such a command is refused here. */
function faultIn(command: Command): Refusal | null {
  try {
    const bytes = new TextEncoder().encode(JSON.stringify(command)).length;
    return bytes > LIMITS.messageBytes ? refusal('too-large', LIMITS.messageBytes) : null;
  } catch {
    return refusal('malformed', 'a command must be plain JSON');
  }
}
