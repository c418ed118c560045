import { MessageChannel, Worker } from 'node:worker_threads';
import { LIMITS } from '../../schema/limits.ts';
import type { Guard } from '../referee/failure.ts';
import { PluginFailure } from '../referee/failure.ts';

interface Call {
  run(): unknown;
  resolve(value: unknown): void;
  reject(error: unknown): void;
  milliseconds: number;
}

/** What the two threads share. `running` is the number of the call under way, 0 for none, or minus it once claimed. */
const SLOT = { running: 0, milliseconds: 1 };
const slots = new Int32Array(new SharedArrayBuffer(8));
const waiting: Call[] = [];
const started = new Map<number, Call>();
let lastNumber = 0;
let channel: MessageChannel | undefined;

/** The watchdog has stopped a call. */
export class Overrun extends Error {}

/**
 * Runs code on this thread a moment later, and rejects with `Overrun` if it uses more processor time than it may. It
 * runs in this realm, so this is no sandbox.
 */
export function runWatched<Value>(run: () => Value, milliseconds: number): Promise<Value> {
  return new Promise((resolve, reject) => {
    channel ??= start();
    if (waiting.push({ run, resolve, reject, milliseconds }) === 1) channel.port2.ref();
    channel.port1.postMessage(0);
  });
}

/** `file` is the game's module. */
export function guardFor(file: string | undefined): Guard {
  const limit = LIMITS.pluginMilliseconds;
  return (run) =>
    runWatched(run, limit).catch((error: unknown) => {
      if (!(error instanceof Overrun)) throw error;
      throw new PluginFailure(`The rules ran for ${limit} ms without finishing: is there an endless loop?`, file);
    });
}

function start(): MessageChannel {
  const ports = new MessageChannel();
  const thread = new Worker(new URL('watchdog-thread.js', import.meta.url), {
    workerData: { slots, SLOT },
    execArgv: [],
  });
  thread.on('message', (number: number) => {
    started.get(number)?.reject(new Overrun());
    started.delete(number);
    idle();
  });
  thread.unref();
  // A stop unwinds the whole stack, which Node survives under a port's handler but not under a timer's or a promise's.
  ports.port2.on('message', runNext);
  return ports;
}

function runNext(): void {
  const call = waiting.shift();
  if (!call) return;
  lastNumber = (lastNumber % 2 ** 30) + 1;
  const number = lastNumber;
  started.set(number, call);
  Atomics.store(slots, SLOT.milliseconds, call.milliseconds);
  Atomics.store(slots, SLOT.running, number);
  let settle = call.resolve;
  let result: unknown;
  try {
    result = call.run();
  } catch (error) {
    settle = call.reject;
    result = error;
  }
  // A call that has been claimed waits here for its stop, which would otherwise land on whatever ran next.
  if (Atomics.compareExchange(slots, SLOT.running, number, 0) !== number) for (;;);
  started.delete(number);
  settle(result);
  idle();
}

/** Lets the process end. */
function idle(): void {
  if (waiting.length + started.size === 0) channel?.port2.unref();
}
