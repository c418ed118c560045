/** Runs a table's tasks one at a time, so that none sees a draft that is not yet saved. */
export class Queue {
  readonly #giveWay: () => Promise<unknown>;
  #tail: Promise<unknown> = Promise.resolve();
  #length = 0;

  constructor(giveWay: () => Promise<unknown>) {
    this.#giveWay = giveWay;
  }

  /** The task must not reject. */
  add<Value>(task: () => Promise<Value>): Promise<Value> {
    // A task that had to wait lets other tables go first, or a backlog here would hold them all up.
    const turn = this.#length++ > 0 ? this.#tail.then(this.#giveWay) : this.#tail;
    const done = turn.then(task);
    this.#tail = done.then(() => this.#length--);
    return done;
  }
}
