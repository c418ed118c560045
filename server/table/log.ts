import { LIMITS } from '../../schema/limits.ts';
import type { Ledger } from './ledger.ts';
import type { Records } from './records.ts';
import { SortedGroups } from './sorted-groups.ts';

const KEPT = { chat: LIMITS.chatLines, play: LIMITS.logLines };

const sortOf = (line: Records['log']): keyof typeof KEPT => (line.type === 'chat' ? 'chat' : 'play');

/** Numbers the log's lines and drops the oldest. Chat is capped apart, so that talk never pushes out a peek. */
export class Log {
  readonly #ledger: Ledger;
  readonly #numbers = new SortedGroups<number>((a, b) => a - b);

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  add(line: Records['log']): void {
    const last = Math.max(this.#numbers.get('chat').at(-1) ?? 0, this.#numbers.get('play').at(-1) ?? 0);
    this.#ledger.set('log', String(last + 1), line);
    const alike = this.#numbers.get(sortOf(line));
    if (alike.length > KEPT[sortOf(line)]) this.#ledger.set('log', String(alike[0]), null);
  }

  /** Notes a change to the ledger's lines. */
  follow(number: number, line: Records['log'] | null): void {
    const from = Object.keys(KEPT).find((sort) => this.#numbers.get(sort).includes(number));
    this.#numbers.move(number, from, line ? sortOf(line) : undefined);
  }
}
