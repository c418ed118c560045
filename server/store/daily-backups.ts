import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import type { Logger } from 'pino';
import type { Contents } from './verify.ts';

const CHECK_EVERY = 3_600_000;
const LONGEST_BACKUP = 6 * 3_600_000;
const DAILY = /^daily-\d{4}-\d\d-\d\d(-damaged)?\.sqlite$/;
const UNFINISHED = '.unfinished-';

function nodeArguments(): string[] {
  const isSource = import.meta.url.endsWith('.ts');
  const entry = fileURLToPath(new URL(`daily-backup-process.${isSource ? 'ts' : 'js'}`, import.meta.url));
  return isSource ? ['--import', pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href, entry] : [entry];
}

/** Keeps a backup of each day (UTC) in `backups` in the data folder. The files are its only memory, so restarts lose nothing. */
export class DailyBackups {
  readonly #data: string;
  readonly #folder: string;
  readonly #kept: number;
  readonly #log: Logger;
  readonly #stopping = new AbortController();
  #timer: NodeJS.Timeout | undefined;
  #checking: Promise<void> | undefined;

  constructor(data: string, kept: number, log: Logger) {
    this.#data = resolve(data);
    this.#folder = resolve(data, 'backups');
    this.#kept = kept;
    this.#log = log;
  }

  start(): void {
    this.#timer = setInterval(() => void this.check(), CHECK_EVERY).unref();
    void this.check();
  }

  /** Makes today's backup unless there is one. A failure is logged, and the next check tries again. */
  check(today = new Date().toISOString().slice(0, 10)): Promise<void> {
    this.#checking ??= this.#backUp(`daily-${today}`)
      .catch((err: unknown) => {
        if (!this.#stopping.signal.aborted) this.#log.error({ err }, 'daily backup failed');
      })
      .finally(() => {
        this.#checking = undefined;
      });
    return this.#checking;
  }

  /** Gives up a backup that is under way. */
  async close(): Promise<void> {
    clearInterval(this.#timer);
    this.#stopping.abort();
    await this.#checking;
  }

  async #backUp(stem: string): Promise<void> {
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    const names = await readdir(this.#folder);
    const dailies = names.filter((name) => DAILY.test(name));
    if (dailies.some((name) => name.startsWith(stem))) return;
    await this.#removeUnfinished();
    const unfinished = join(this.#folder, UNFINISHED + randomUUID());
    try {
      const { tables, damaged } = await this.#copyTo(unfinished);
      const file = `${stem}${damaged.length > 0 ? '-damaged' : ''}.sqlite`;
      await rename(unfinished, join(this.#folder, file));
      // Not those dated later: the clock may be wrong today.
      await this.#removeOld([file, ...dailies.filter((name) => name < stem).sort((a, b) => b.localeCompare(a))]);
      if (damaged.length > 0) this.#log.error({ file, tables, damaged }, 'daily backup holds damaged tables');
      else this.#log.info({ file, tables }, 'daily backup made');
    } finally {
      await this.#removeUnfinished();
    }
  }

  async #copyTo(target: string): Promise<Contents> {
    const { stdout } = await promisify(execFile)(process.execPath, [...nodeArguments(), this.#data, target], {
      signal: this.#stopping.signal,
      timeout: LONGEST_BACKUP,
    }).catch((error: unknown) => {
      throw error instanceof Error && 'stderr' in error && error.stderr ? new Error(`${error.stderr}`.trim()) : error;
    });
    return JSON.parse(stdout);
  }

  /** The last one without damage stays however old it is, since it may hold the only good copy of a table. */
  async #removeOld(latestFirst: string[]): Promise<void> {
    const lastWhole = latestFirst.find((name) => !name.includes('-damaged'));
    for (const name of latestFirst.slice(this.#kept)) if (name !== lastWhole) await rm(join(this.#folder, name));
  }

  async #removeUnfinished(): Promise<void> {
    for (const name of await readdir(this.#folder))
      if (name.startsWith(UNFINISHED)) await rm(join(this.#folder, name), { force: true });
  }
}
