import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { chown, rename, rm, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import { LOCK_FILE } from './folder-lock.ts';
import { causeOf, claimIdleFolder, DATABASE_FILE, PARTIAL, requireUncut } from './sqlite.ts';
import type { Contents } from './verify.ts';

/**
 * A thread of its own keeps a server's tables from waiting. Its end is also the only sure way to have libsql close a
 * file, and Windows cannot rename or delete one that is open.
 */
async function copyInThread(source: string, target: string): Promise<Contents> {
  const entry = import.meta.url.endsWith('.ts') ? 'backup-worker-from-source.js' : 'backup-worker.js';
  const worker = new Worker(new URL(entry, import.meta.url), { workerData: { source, target }, execArgv: [] });
  try {
    const [contents] = await once(worker, 'message');
    return contents;
  } finally {
    await worker.terminate();
  }
}

/** Copies a database as of one moment, whoever is writing to it. `target` appears whole and checked, or not at all. */
async function copy(source: string, target: string, beforePlacing = async (): Promise<void> => {}): Promise<Contents> {
  requireUncut(source);
  const partial = target + PARTIAL;
  try {
    const contents = await copyInThread(source, partial);
    await beforePlacing();
    await rename(partial, target);
    return contents;
  } finally {
    if (existsSync(partial)) await rm(partial);
  }
}

/** Writes a data folder's database to one new file. */
export async function backUp(folder: string, target: string): Promise<Contents> {
  const source = resolve(folder, DATABASE_FILE);
  if (!existsSync(source))
    throw new Error(`There is no database in ${resolve(folder)}. Name the data folder with --data.`);
  if (existsSync(target)) throw new Error(`${target} already exists. A backup never overwrites anything.`);
  return copy(source, resolve(target)).catch((error: unknown) => {
    throw new Error(`Cannot back up ${source} to ${target}: ${causeOf(error)}.`, { cause: error });
  });
}

/** Makes a backup the folder's database. The one that was there is kept, as `replaced`. */
export async function restore(source: string, folder: string): Promise<Contents & { replaced: string | null }> {
  if (!statSync(source, { throwIfNoEntry: false })?.isFile()) throw new Error(`There is no file ${source}.`);
  const release = claimIdleFolder(folder);
  const target = resolve(folder, DATABASE_FILE);
  const replaced = join(folder, `replaced-${new Date().toISOString().replace(/\D/g, '')}.sqlite`);
  const setAside = async (): Promise<void> => {
    // The old log goes too, or SQLite would play it into the restored file.
    for (const part of ['-wal', '-shm', ''])
      if (existsSync(target + part)) await rename(target + part, replaced + part);
  };
  try {
    const contents = await copy(resolve(source), target, setAside);
    // Restored with sudo, it must still be the server's to write.
    const { uid, gid } = await stat(folder);
    if (process.getuid?.() === 0) for (const file of [target, join(folder, LOCK_FILE)]) await chown(file, uid, gid);
    return { ...contents, replaced: existsSync(replaced) ? replaced : null };
  } catch (error) {
    throw new Error(`Cannot restore from ${source}: ${causeOf(error)}. Nothing was changed.`, { cause: error });
  } finally {
    release();
  }
}
