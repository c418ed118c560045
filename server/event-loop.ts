import { setImmediate } from 'node:timers/promises';

let queue: Promise<void> = Promise.resolve();

/** Lets the tables run before a long job goes on. Jobs queue, so a round of the event loop resumes one, however many wait. */
export function yieldToEventLoop(): Promise<void> {
  queue = queue.then(() => setImmediate());
  return queue;
}
