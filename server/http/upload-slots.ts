import { DECK_LIMITS } from '../../schema/decks.ts';

export interface Sender {
  player: string;
  address: string;
}

/** One upload that is under way. */
export class Slot {
  readonly sender: Sender;
  readonly #now: () => number;
  readonly #eviction = new AbortController();
  readonly evicted = this.#eviction.signal;
  /** When its next bytes are due, at the slowest rate that counts. Null once they are all here. */
  #dueAt: number | null;

  constructor(sender: Sender, now: () => number) {
    this.sender = sender;
    this.#now = now;
    this.#dueAt = now();
  }

  get dueAt(): number {
    return this.#dueAt ?? Number.POSITIVE_INFINITY;
  }

  get isArriving(): boolean {
    return this.#dueAt !== null;
  }

  received(bytes: number): void {
    const earned = (1000 * bytes) / DECK_LIMITS.uploadBytesPerSecond;
    this.#dueAt = Math.min(this.dueAt + earned, this.#now() + 1000 * DECK_LIMITS.uploadPauseSeconds);
  }

  complete(): void {
    this.#dueAt = null;
  }

  evict(): void {
    this.#eviction.abort();
  }
}

/**
 * Shares out the uploads that may be under way. A quota for each player would be beaten by making guests, and one for
 * each address would let one person block their household. So anyone may use a free slot, and gives it up at need.
 */
export class UploadSlots {
  readonly #taken = new Set<Slot>();
  readonly #now: () => number;

  constructor(now: () => number) {
    this.#now = now;
  }

  /** Null if every slot is taken by an upload with a better claim. */
  take(sender: Sender): Slot | null {
    if (this.#taken.size >= DECK_LIMITS.uploads) {
      const [slowest] = [...this.#taken]
        .filter((slot) => this.#givesWay(slot, sender))
        .sort((a, b) => a.dueAt - b.dueAt);
      if (!slowest) return null;
      slowest.evict();
      this.release(slowest);
    }
    const slot = new Slot(sender, this.#now);
    this.#taken.add(slot);
    return slot;
  }

  release(slot: Slot): void {
    this.#taken.delete(slot);
  }

  #givesWay({ sender, isArriving, dueAt }: Slot, newcomer: Sender): boolean {
    const by = sender.address === newcomer.address ? 'player' : 'address';
    const shareOf = (who: Sender): number => [...this.#taken].filter((slot) => slot.sender[by] === who[by]).length;
    const lead = shareOf(sender) - shareOf(newcomer);
    const hasStalled = dueAt <= this.#now();
    // With a lead of one, two healthy senders would only take the slot from each other in turn.
    return isArriving && lead >= (hasStalled ? 0 : 2);
  }
}
