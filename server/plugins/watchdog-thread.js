// The watchdog's own thread. It is JavaScript so that it starts alike from the source and from a build.
import { readFileSync } from 'node:fs';
import { Session } from 'node:inspector';
import { parentPort, workerData } from 'node:worker_threads';

const POLL_MILLISECONDS = 20;
/** A call that blocks uses no processor time. Looks are counted in place of time, which also passes in a laptop's sleep. */
const BLOCKED_LOOKS = 500;
const TICK_MILLISECONDS = 10;

/** @type {{ slots: Int32Array, SLOT: { running: number, milliseconds: number } }} */
const { slots, SLOT } = workerData;
let watched = { number: 0, looks: 0, since: 0 };

/**
 * Time on a busy machine says nothing of the work done. Only Linux tells one thread of another's; elsewhere the whole
 * process's has to do.
 * @returns {number} The main thread's processor time, in milliseconds.
 */
function processorTime() {
  if (process.platform !== 'linux') {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  }
  const stat = readFileSync(`/proc/self/task/${process.pid}/stat`, 'latin1');
  const fields = stat.slice(stat.lastIndexOf(')')).split(' ');
  return (Number(fields[12]) + Number(fields[13])) * TICK_MILLISECONDS;
}

/** @param {number} number */
function stop(number) {
  // A session that stays connected makes Node wait for it at exit, and say so.
  const session = new Session();
  session.connectToMainThread();
  session.post('Runtime.terminateExecution', () => {
    session.disconnect();
    parentPort?.postMessage(number);
  });
}

setInterval(() => {
  const number = Atomics.load(slots, SLOT.running);
  if (number <= 0) return;
  if (number !== watched.number) watched = { number, looks: 0, since: processorTime() };
  const limit = Atomics.load(slots, SLOT.milliseconds);
  watched.looks += 1;
  const isBlocked = watched.looks > BLOCKED_LOOKS + limit;
  if (!isBlocked && processorTime() - watched.since < limit) return;
  if (Atomics.compareExchange(slots, SLOT.running, number, -number) === number) stop(number);
}, POLL_MILLISECONDS);
