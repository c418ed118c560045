import { setImmediate } from 'node:timers/promises';

export const SLICE_MILLISECONDS = 4;

/** Shared, so that a round of the event loop has one slice in it, however many jobs are under way. */
let queue: Promise<void> = Promise.resolve();

/** Cuts one long job into slices, between which the tables have the event loop. */
export class TimeSlices {
  readonly #signal: AbortSignal | undefined;
  #end = 0;

  constructor(signal?: AbortSignal) {
    this.#signal = signal;
  }

  /** Waits for the next slice if this one is used up. It rejects once the job is no longer wanted. */
  async pause(): Promise<void> {
    if (performance.now() >= this.#end) {
      queue = queue.then(() => setImmediate());
      await queue;
      this.#end = performance.now() + SLICE_MILLISECONDS;
    }
    this.#signal?.throwIfAborted();
  }
}
