import { LIMITS } from '../../schema/limits.ts';
import { refuse } from '../../schema/refusal.ts';
import type { Facts } from '../../schema/rows.ts';
import type { Text } from '../../schema/text.ts';
import { TakeBacks } from '../referee/take-backs.ts';
import type { Diff, RecordName } from '../table/records.ts';

interface Entry {
  seat: string;
  move: Text;
  inverse: Diff;
  needsConsent: boolean;
}

/** The log is not among them: it goes on telling of what was undone. */
const UNDONE: readonly RecordName[] = ['cards', 'piles', 'things', 'areas', 'decks', 'kinds'];

/** The last moves made by hand, as the diffs that take them back. It lasts while the table is in memory. */
export class UndoHistory {
  request: Facts['undoRequest'] = null;
  /** Someone has agreed to the request. */
  hasAgreement = false;
  /** Those of a refereed game, which need no consent. */
  readonly takeBacks = new TakeBacks();
  #entries: Entry[] = [];

  add(entry: Entry): void {
    const inverse = entry.inverse.filter(([name]) => UNDONE.includes(name));
    this.request = null;
    if (inverse.length === 0 && !entry.needsConsent) return;
    this.#entries = [...this.#entries.slice(1 - LIMITS.undoDepth), { ...entry, inverse }];
  }

  /** A seat's last move and all that came after it, the latest first. */
  since(seat: string): Entry[] {
    const place = this.#entries.findLastIndex((entry) => entry.seat === seat);
    return place === -1 ? refuse('nothing-to-undo') : this.#entries.slice(place).reverse();
  }

  forget(moves = this.#entries.length): void {
    this.#entries.length -= moves;
    this.request = null;
  }
}
