import { batch, type Signal, signal } from '@preact/signals';
import type { GameInfo } from '../../../schema/api.ts';
import type { Command } from '../../../schema/commands.ts';
import type { LogView, OfferView, Reply, TableView } from '../../../schema/view.ts';
import { canChooseEarly, earlyMove } from '../../input/early.ts';
import type { LiveTable, Status } from '../../net/table.ts';
import type { Scene } from '../../table/scene-api.ts';
import { hideToast, toast } from '../kit/toast.tsx';
import { isolate } from '../session/say.ts';
import { receivedIn } from './received.ts';

/** A live table, or anything that stands in for one, such as a replay. */
export type TableSource = Pick<LiveTable, keyof LiveTable>;

export type Accepted = Extract<Reply, { ok: true }>;

/** Enough for everyone's hand at a showdown, twice over. */
const MOST_SHOWN = 16;

/** One visit to a table: its view as a signal, and what this screen alone knows about it. */
export class TableModel {
  readonly table: TableSource;
  /** Null while it loads, and for the simple table. */
  readonly scene = signal<Scene | null>(null);
  /** The cards chosen so far for a `pick`, or the one chosen ahead of the player's turn. */
  readonly picked = signal<string[]>([]);
  readonly selected = signal<string[]>([]);
  readonly hinted = signal<{ offer: string; cards: string[]; amount?: number; words: string } | null>(null);
  /** By offer, the number that the player has set. */
  readonly amounts = signal<Record<string, number>>({});
  /** The cards that have just come into the player's hand. */
  readonly received = signal<string[]>([]);
  /** The areas folded away on this screen. */
  readonly folded = signal<string[]>([]);
  /** The log's lines whose cards were shown to this viewer, until they are dismissed. */
  readonly shown = signal<LogView[]>([]);
  readonly playsFaceDown = signal(false);
  readonly isSelecting = signal(false);
  readonly isHandOnly = signal(false);
  readonly isLogOpen = signal(false);
  readonly isResultShown = signal(true);
  /** This spectator has asked for a seat at the next deal. */
  readonly isInLine = signal(false);
  /** The number of the last deal whose summary has been put away. */
  readonly #dealsRead = signal(0);
  readonly #view: Signal<TableView>;
  readonly #status: Signal<Status>;

  constructor(table: TableSource) {
    this.table = table;
    this.#view = signal(table.view);
    this.#status = signal(table.status);
    this.dismissSummary();
    table.onChange((view) => batch(() => this.#follow(view)));
  }

  /** A component that reads this is drawn again when it changes. */
  get view(): TableView {
    return this.#view.value;
  }

  get status(): Status {
    return this.#status.value;
  }

  get game(): GameInfo | null {
    return this.table.game;
  }

  get isHost(): boolean {
    return this.view.me !== null && this.view.host === this.view.me;
  }

  get pickOffers(): OfferView[] {
    return this.view.offers.filter((offer) => offer.pick);
  }

  /** The card that is to be played when the player's turn comes. */
  get early(): string | undefined {
    return this.picked.value.find((id) => canChooseEarly(this.view, id));
  }

  get isSummaryShown(): boolean {
    const { sheet, result } = this.view;
    return dealsIn(this.view) > this.#dealsRead.value && !sheet?.isQuiet && !result;
  }

  dismissSummary(): void {
    this.#dealsRead.value = dealsIn(this.#view.peek());
  }

  /** For use inside a sentence. */
  nameOf(seat: string | null | undefined): string {
    return isolate(this.view.seats.find(({ id }) => id === seat)?.name ?? '');
  }

  /** Sends a command. A refusal is shown as a toast, and gives null. */
  async send(command: Command): Promise<Accepted | null> {
    const reply = await this.table.send(command);
    if (!reply.ok) toast(reply.message, 'error');
    return reply.ok ? reply : null;
  }

  /** Sends a command, and rejects with a refusal: for a form, which shows it and stays open. */
  async submit(command: Command): Promise<Accepted> {
    const reply = await this.table.send(command);
    if (!reply.ok) throw new Error(reply.message);
    return reply;
  }

  pick(cards: string[]): void {
    this.picked.value = cards;
    this.scene.peek()?.setPicked(cards);
  }

  select(ids: string[]): void {
    this.selected.value = ids;
    this.scene.peek()?.setSelected(ids);
  }

  isFolded(area: string): boolean {
    return this.folded.value.includes(area);
  }

  toggleFold(area: string): void {
    this.folded.value = toggled(this.folded.peek(), area);
  }

  /** Adds to `shown` what the log has from the line `from` on. */
  collectShown({ log, me }: TableView, from: number): void {
    const lines = log.filter(
      ({ id, isShown, seat, cards }) => id >= from && isShown && seat !== me && cards.some((kind) => kind !== null),
    );
    if (lines.length > 0) this.shown.value = [...this.shown.peek(), ...lines].slice(-MOST_SHOWN);
  }

  dismissShown(): void {
    this.shown.value = [];
  }

  #follow(view: TableView): void {
    this.received.value = this.game?.isDropIn ? [] : receivedIn(this.#view.peek(), view, this.received.peek());
    const { early } = this;
    const { log, cards } = this.#view.peek();
    if (view.log !== log) this.collectShown(view, (log.at(-1)?.id ?? -1) + 1);
    this.#view.value = view;
    this.#status.value = this.table.status;
    if (dealsIn(view) < this.#dealsRead.peek()) this.dismissSummary();
    if (!view.result) this.isResultShown.value = true;
    // Whoever is cut off when the deal comes loses their place, so they may ask again.
    if (view.me !== null || this.table.status.state === 'reconnecting') this.isInLine.value = false;
    const canPick = (id: string): boolean =>
      (id === early && canChooseEarly(view, id)) || view.offers.some((offer) => offer.pick?.cards.includes(id));
    const isThere = (id: string): boolean =>
      [view.cards, view.piles, view.rows, view.things].some((objects) => objects.some((object) => object.id === id));
    if (!this.picked.peek().every(canPick)) this.pick(this.picked.peek().filter(canPick));
    if (!this.selected.peek().every(isThere)) this.select(this.selected.peek().filter(isThere));
    const hint = this.hinted.peek();
    // A move such as drawing is still offered after it is made. Where several act at once, the cards may be another's.
    const hasMoved = view.cards !== cards && view.turn.length <= 1;
    if (hint && (hasMoved || !view.offers.some(({ id }) => id === hint.offer))) {
      this.hinted.value = null;
      hideToast(hint.words);
    }
    const move = early && earlyMove(view, early);
    if (move) void this.send({ type: 'choose', offer: move.id });
  }
}

/** How many deals have been scored. */
export function dealsIn({ sheet }: TableView): number {
  return sheet?.deals.at(-1)?.number ?? 0;
}

export function isMyTurn({ me, turn, phase }: TableView): boolean {
  return phase === 'playing' && me !== null && turn.includes(me);
}

export function toggled(ids: readonly string[], id: string): string[] {
  return ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id];
}

/** The props of every part of the table's screen. */
export interface ModelProps {
  model: TableModel;
}
