import { yieldToEventLoop } from '../event-loop.ts';

export const SLICE_MILLISECONDS = 4;

/** Cuts one long job into slices, between which the tables have the event loop. */
export class TimeSlices {
  readonly #signal: AbortSignal;
  #end = 0;

  constructor(signal: AbortSignal) {
    this.#signal = signal;
  }

  /** Waits for the next slice if this one is used up. It rejects once the job is no longer wanted. */
  async pause(): Promise<void> {
    if (performance.now() >= this.#end) {
      await yieldToEventLoop();
      this.#end = performance.now() + SLICE_MILLISECONDS;
    }
    this.#signal.throwIfAborted();
  }
}
