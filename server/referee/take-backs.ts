import { LIMITS } from '../../schema/limits.ts';
import type { Diff, RecordName } from '../table/records.ts';
import type { Table } from '../table/table.ts';
import type { Referee } from './referee.ts';

/** The log goes on telling of what was undone, and timers are declared afresh from the state. */
const KEPT: readonly RecordName[] = ['log', 'receipts', 'timers'];
/** What happens to these is for good: a result, or a seat that is put out. */
const FINAL: readonly RecordName[] = ['about', 'play', 'seats'];

/** Whether the draft used chance, or showed any seat a face for the first time. */
function showedSomething({ ledger, hasUsedChance }: Table): boolean {
  const isNewlySeen = ([key, before]: [string, { seenBy: number } | null]): boolean =>
    ((ledger.get('cards', key)?.seenBy ?? 0) & ~(before?.seenBy ?? 0)) !== 0;
  return hasUsedChance || [...ledger.changed('cards')].some(isNewlySeen);
}

/** The latest moves of one seat in a refereed game, as the diffs that take them back. It is never saved. */
export class TakeBacks {
  #seat: string | null = null;
  #inverses: Diff[] = [];

  /** The seat that may take a move back now. */
  get seat(): string | null {
    return this.#inverses.length > 0 ? this.#seat : null;
  }

  /** Takes note of the ledger's draft: a seat's move or, with null, what a timer did. */
  note({ game, table, secretWatch }: Referee, mover: string | null): void {
    if (!game.definition.allowsUndo) return;
    const isAlone = table.seats.length === 1;
    const isFinal = FINAL.some((name) => table.ledger.changed(name).size > 0);
    if (isFinal || (!isAlone && (mover === null || secretWatch?.hasTold || showedSomething(table))))
      return this.clear();
    const inverse = table.ledger.inverse().filter(([name]) => !KEPT.includes(name));
    // What a timer did is taken back together with the move before it.
    if (mover === null) return void this.#inverses.at(-1)?.unshift(...inverse);
    if (mover !== this.#seat) this.clear();
    this.#seat = mover;
    if (this.#inverses.push(inverse) > LIMITS.takeBacks) this.#inverses.shift();
  }

  /** Takes the last move back, in the draft. Once that stands, `drop` it. */
  restore(referee: Referee): void {
    referee.table.ledger.apply(this.#inverses.at(-1) ?? []);
    referee.reread();
  }

  drop(): void {
    this.#inverses.pop();
  }

  clear(): void {
    this.#inverses = [];
  }
}
