import { LIMITS } from '../../schema/limits.ts';
import type { Ledger } from './ledger.ts';
import type { Records } from './records.ts';
import { SortedList } from './sorted-list.ts';

const KEPT = { chat: LIMITS.chatLines, play: LIMITS.logLines };

const ascending = (a: number, b: number): number => a - b;
const sortOf = (line: Records['log']): keyof typeof KEPT => (line.type === 'chat' ? 'chat' : 'play');

/** Numbers the log's lines and drops the oldest. Chat is capped apart, so that talk never pushes out a peek. */
export class Log {
  readonly #ledger: Ledger;
  readonly #numbers = { chat: new SortedList(ascending), play: new SortedList(ascending) };

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  add(line: Records['log']): void {
    const { chat, play } = this.#numbers;
    const last = Math.max(chat.items.at(-1) ?? 0, play.items.at(-1) ?? 0);
    this.#ledger.set('log', String(last + 1), line);
    const alike = this.#numbers[sortOf(line)].items;
    if (alike.length > KEPT[sortOf(line)]) this.#ledger.set('log', String(alike[0]), null);
  }

  /** Notes a change to the ledger's lines. */
  follow(number: number, line: Records['log'] | null): void {
    this.#numbers.chat.remove(number);
    this.#numbers.play.remove(number);
    if (line) this.#numbers[sortOf(line)].add(number);
  }
}
