import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { guardFor } from '../plugins/watchdog.ts';
import type { Game } from '../rules/game.ts';
import type { SearchRequest, Verdict } from './knowledge.ts';
import { searchFor } from './timed-search.ts';
import type { Answer, Job } from './worker.ts';

export const SEARCHES = {
  /** For one move. Searches that wait share it, down to `leastMilliseconds` each. */
  milliseconds: 150,
  leastMilliseconds: 10,
  waiting: 100,
  /** For the thread to start, load a game and answer. Past it the rules are taken to loop, and the thread is ended. */
  patience: 10_000,
  /** A game that has failed in the thread would hold up the others. But the cause may have been a busy machine. */
  retryAfter: 60_000,
  /** The thread ends when it has had nothing to do for so long, which gives its memory back. */
  idleMilliseconds: 300_000,
  heapMegabytes: 256,
};

function startWorker(): Worker {
  const options = { resourceLimits: { maxOldGenerationSizeMb: SEARCHES.heapMegabytes }, execArgv: [] };
  const entry = import.meta.url.endsWith('.ts') ? 'worker-from-source.js' : 'worker.js';
  return new Worker(new URL(entry, import.meta.url), options);
}

/** Runs the searches of a server's tables, one at a time, on a thread that starts with the first. */
export class SearchThread {
  readonly #report: (error: unknown) => void;
  readonly #editions = new WeakMap<Game, number>();
  readonly #failedAt = new WeakMap<Game, number>();
  #lastEdition = 0;
  #worker: Worker | null = null;
  #idle: NodeJS.Timeout | undefined;
  #tail: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #isClosed = false;

  constructor(report: (error: unknown) => void) {
    this.#report = report;
  }

  /** Resolves to null, and never rejects, if there is no answer to be had. `file` is where the game came from. */
  search(request: SearchRequest, file: string | undefined): Promise<Verdict | null> {
    if (this.#waiting >= SEARCHES.waiting) return Promise.resolve(null);
    this.#waiting += 1;
    const done = this.#tail
      .then(() => this.#run(request, file))
      .catch((error: unknown) => {
        this.#failedAt.set(request.game, performance.now());
        if (!this.#isClosed) this.#report(error);
        return null;
      })
      .finally(() => {
        this.#waiting -= 1;
      });
    this.#tail = done;
    return done;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#stop();
  }

  async #run(
    { game, knowledge, seed, effort, isWanted }: SearchRequest,
    file: string | undefined,
  ): Promise<Verdict | null> {
    const hasJustFailed = performance.now() - (this.#failedAt.get(game) ?? -Infinity) < SEARCHES.retryAfter;
    if (this.#isClosed || hasJustFailed || !isWanted()) return null;
    const milliseconds = Math.max((effort * SEARCHES.milliseconds) / this.#waiting, SEARCHES.leastMilliseconds);
    // Functions cannot be sent to a thread, so a game that has no file is searched here, in slices.
    if (file === undefined || !existsSync(file))
      return searchFor({ game, knowledge, seed }, milliseconds, guardFor(file));
    const edition = this.#editions.get(game) ?? ++this.#lastEdition;
    this.#editions.set(game, edition);
    const answer = await this.#ask({ file, edition, knowledge, seed, milliseconds });
    if ('fault' in answer) throw new Error(`The search cannot play ${game.definition.id}: ${answer.fault}`);
    return answer.verdict;
  }

  async #ask(job: Job): Promise<Answer> {
    clearTimeout(this.#idle);
    const worker = this.#worker ?? this.#start();
    const ended = new AbortController();
    const giveUp = (): void => ended.abort();
    const patience = setTimeout(giveUp, SEARCHES.patience);
    worker.once('exit', giveUp).postMessage(job);
    try {
      const [answer] = await once(worker, 'message', { signal: ended.signal });
      this.#idle = setTimeout(() => void this.#stop(), SEARCHES.idleMilliseconds).unref();
      return answer;
    } catch {
      await this.#stop();
      return { fault: 'its thread did not answer' };
    } finally {
      clearTimeout(patience);
      worker.off('exit', giveUp).unref();
    }
  }

  #start(): Worker {
    const worker = startWorker();
    this.#worker = worker;
    return worker.on('error', this.#report).once('exit', () => {
      if (this.#worker === worker) this.#worker = null;
    });
  }

  async #stop(): Promise<void> {
    const worker = this.#worker;
    this.#worker = null;
    clearTimeout(this.#idle);
    await worker?.terminate();
  }
}
