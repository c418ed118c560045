import { signal } from '@preact/signals';
import type { DevAction, DevAnswer, DevView } from '../../../schema/dev.ts';
import type { Outcome } from '../../../schema/protocol.ts';
import { Refusal, refusal } from '../../../schema/refusal.ts';
import type { TableView } from '../../../schema/view.ts';
import { type Caller, request } from '../../net/http.ts';
import { TableModel } from '../model/table-model.ts';
import { RowTable } from '../replay/row-table.ts';
import { SERVER_URL } from '../session/address.ts';
import { language } from '../session/preferences.ts';

const RETRY = 1000;

const caller = (): Caller => ({ url: SERVER_URL, language: language.peek() });

function canMove({ offers }: TableView): boolean {
  return offers.some(({ style }) => style !== 'quiet');
}

/** The page's side of `baize dev`: every seat's view, and the one that is on the screen. */
export class DevClient {
  readonly latest;
  readonly views = signal<TableView[]>([]);
  readonly follows = signal(true);
  /** Null until a game has been dealt. */
  readonly model = signal<TableModel | null>(null);
  readonly #table = this.#newTable();
  #seat = '';
  #isOpen = true;

  private constructor(first: DevView) {
    this.latest = signal(first);
    this.#take(first);
  }

  static async open(): Promise<DevClient> {
    const dev = new DevClient(await request<DevView>(caller(), 'GET', 'dev'));
    void dev.#listen();
    return dev;
  }

  close(): void {
    this.#isOpen = false;
  }

  sit(seat: string): void {
    const { game, seats } = this.latest.peek();
    const shown = seats.find(({ id }) => id === seat) ?? seats[0];
    this.#seat = shown?.id ?? '';
    if (shown) this.#table.show(game, shown.rows);
    this.model.value = shown ? (this.model.peek() ?? new TableModel(this.#table)) : null;
  }

  async act(action: DevAction): Promise<Outcome> {
    try {
      const { outcome, view } = await request<DevAnswer>(caller(), 'POST', 'dev', action);
      if (view.revision > this.latest.peek().revision) this.#take(view);
      return outcome;
    } catch (error) {
      const { reason, text } = error instanceof Refusal ? error : refusal('unavailable');
      return { ok: false, reason, text };
    }
  }

  #newTable(): RowTable {
    return new RowTable(language.peek(), (command) => this.act({ type: 'send', seat: this.#seat, command }));
  }

  async #listen(): Promise<void> {
    while (this.#isOpen) {
      const path = `dev?after=${this.latest.peek().revision}`;
      const view = await request<DevView>(caller(), 'GET', path).catch(() => null);
      if (!view) await new Promise((resolve) => setTimeout(resolve, RETRY));
      else if (view.revision > this.latest.peek().revision) this.#take(view);
    }
  }

  #take(view: DevView): void {
    const views = view.seats.map(({ rows }) => this.#newTable().show(view.game, rows).view);
    const movers = views.filter(canMove);
    const awaited = movers.filter(({ me, turn }) => me !== null && turn.includes(me));
    const choices = awaited.length > 0 ? awaited : movers;
    const stays = !this.follows.peek() || choices.some(({ me }) => me === this.#seat);
    this.latest.value = view;
    this.views.value = views;
    this.sit(stays ? this.#seat : (choices[0]?.me ?? this.#seat));
  }
}
