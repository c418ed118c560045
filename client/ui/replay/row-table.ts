import type { GameInfo } from '../../../schema/api.ts';
import type { Command } from '../../../schema/commands.ts';
import type { Outcome } from '../../../schema/protocol.ts';
import { RowBook, type RowChange } from '../../../schema/replay.ts';
import type { Language } from '../../../schema/text.ts';
import type { Reply, TableView } from '../../../schema/view.ts';
import { ViewBuilder } from '../../../schema/view-builder.ts';
import type { Status } from '../../net/table.ts';
import type { TableSource } from '../model/table-model.ts';

/** A table with no socket: it shows whatever rows it is handed. */
export class RowTable implements TableSource {
  readonly status: Status = { state: 'connected' };
  game: GameInfo | null = null;
  readonly #builder: ViewBuilder;
  readonly #answer: (command: Command) => Promise<Outcome>;
  readonly #listeners = new Set<(view: TableView) => void>();
  #language: Language;
  #shown = new RowBook();

  constructor(language: Language, answer: (command: Command) => Promise<Outcome>) {
    this.#language = language;
    this.#answer = answer;
    this.#builder = new ViewBuilder({ language }, Date.now);
  }

  get code(): string {
    return this.view.code;
  }

  get view(): TableView {
    return this.#builder.view;
  }

  /** Shows the rows that these changes leave, starting from none. */
  show(game: GameInfo | null, changes: Iterable<RowChange>): this {
    const book = new RowBook(changes);
    for (const [collection, id, row] of book.changesSince(this.#shown)) {
      if (row === null && collection !== 'facts') this.#builder.delete(collection, id);
      else this.#builder.put(collection, id, row);
    }
    this.#shown = book;
    const isSameGame = game === this.game;
    this.game = game;
    if (isSameGame) this.#announce();
    else this.setLanguage(this.#language);
    return this;
  }

  async send(command: Command): Promise<Reply> {
    const outcome = await this.#answer(command);
    return outcome.ok ? outcome : { ok: false, reason: outcome.reason, message: this.#builder.say(outcome.text) };
  }

  onChange(listener: (view: TableView) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  setLanguage(language: Language): void {
    this.#language = language;
    this.#builder.setReader({ language, translations: this.game?.translations });
    this.#announce();
  }

  /** Nobody else is at it, so there is nobody to signal to, hear from or leave. */
  signal(): void {}

  onSignal(): () => void {
    return () => {};
  }

  async leave(): Promise<void> {}

  #announce(): void {
    for (const listener of [...this.#listeners]) listener(this.view);
  }
}
