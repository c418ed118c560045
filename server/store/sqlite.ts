import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { sql } from 'kysely';
import type { Database } from './database.ts';
import { lockFolder } from './folder-lock.ts';
import { MIGRATIONS, migrateDatabase, pendingMigrations } from './migrations/index.ts';
import { SqliteConnection } from './sqlite-connection.ts';
import { SqliteDatabase } from './sqlite-dialect.ts';

export const DATABASE_FILE = 'baize.sqlite';
/** Ends the name of a backup or a restored database until it has been checked. */
export const PARTIAL = '.partial';

/** One page of the smallest size, in bytes. */
const SMALLEST_DATABASE = 512;
const DAMAGE = /not a (Baize )?database|malformed|it is missing/;
const AFTER_DAMAGE = `Use "baize restore" with a backup or, to start afresh, move every ${DATABASE_FILE}* file away.`;

const SETTINGS = ['journal_mode = WAL', 'synchronous = NORMAL', 'foreign_keys = ON', 'journal_size_limit = 16000000'];

const FILE_FAULTS: Record<string, string> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the file system is read-only',
  ENOSPC: 'the disk is full',
  ENOENT: 'its folder does not exist',
  EEXIST: 'it is a file, not a folder',
  ENOTDIR: 'part of its path is a file, not a folder',
};

/** Why a file could not be used, in plain words where there are some. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return ('code' in error && FILE_FAULTS[String(error.code)]) || error.message;
}

/** Makes the folder if need be, and takes it. Null if a server has it. */
function claimFolder(folder: string): (() => void) | null {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    for (const path of [folder, join(folder, DATABASE_FILE)].filter(existsSync)) accessSync(path, constants.W_OK);
    return lockFolder(folder);
  } catch (error) {
    const message = `Cannot write to the data folder ${resolve(folder)}: ${causeOf(error)}. Choose another with --data.`;
    throw new Error(message, { cause: error });
  }
}

/** Takes the folder for a command that needs its server stopped. */
export function claimIdleFolder(folder: string): () => void {
  const release = claimFolder(folder);
  if (!release) throw new Error(`A Baize server is using the data folder ${resolve(folder)}. Stop it first.`);
  return release;
}

/** A database file as it is, with no lock and no migration. `onClose` runs just before it closes. */
export function connectSqlite(path: string, onClose = async (_: SqliteConnection): Promise<void> => {}): Database {
  const connection = new SqliteConnection(path);
  const close = async (): Promise<void> => {
    await onClose(connection);
    await connection.close();
  };
  return new SqliteDatabase(connection, close);
}

/** Call it before connecting. SQLite takes an emptied file for a new database, and deletes the log beside it. */
export function requireUncut(path: string): void {
  const { size } = statSync(path);
  if (size < SMALLEST_DATABASE) throw new Error(`it is not a Baize database, or has been cut to ${size} bytes`);
}

/** The migrations that a database still needs. It throws if it has had none, since Baize makes no such file. */
export async function requireBaize(db: Database): Promise<string[]> {
  const pending = await pendingMigrations(db);
  if (pending.length === Object.keys(MIGRATIONS).length) throw new Error('it is not a Baize database');
  return pending;
}

/**
 * Opens the database in a data folder, making both if need be, and holds the folder until it is destroyed.
 * With `isBeside` it holds nothing, and so works beside a running server.
 */
export async function openSqlite(folder: string, { isBeside = false } = {}): Promise<Database> {
  const path = resolve(folder, DATABASE_FILE);
  let release = claimFolder(folder);
  if (!release && !isBeside)
    throw new Error(
      `Another Baize server is using the data folder ${resolve(folder)}. Stop it, or choose another with --data.`,
    );
  let db: Database | undefined;
  let isOpen = false;
  try {
    if (release && !existsSync(path)) await createDatabase(path);
    requireUncut(path);
    db = connectSqlite(path, async (connection) => {
      if (!isOpen || isBeside) return;
      await emptyLog(connection);
      release?.();
    });
    // First, so that a database from a later version is not written to at all.
    const pending = await requireBaize(db);
    for (const setting of SETTINGS) await sql.raw(`PRAGMA ${setting}`).execute(db);
    if (pending.length > 0) {
      if (!release) throw new Error('an older Baize is running on it. Restart the server first');
      // So that the upgrade can be taken back.
      await writeCopy(db, join(folder, `before-${pending[0]}.sqlite`));
      await migrateDatabase(db);
    }
  } catch (error) {
    await db?.destroy();
    release?.();
    const advice = DAMAGE.test(causeOf(error)) ? ` ${AFTER_DAMAGE}` : '';
    throw new Error(`Cannot open the database ${path}: ${causeOf(error)}.${advice}`, { cause: error });
  }
  isOpen = true;
  if (isBeside) {
    release?.();
    release = null;
  }
  return db;
}

/** It takes its name only once it is whole, so a crash during the first start leaves nothing that looks like damage. */
async function createDatabase(path: string): Promise<void> {
  const remains = [`${path}-wal`, `${path}${PARTIAL}`].find((file) => statSync(file, { throwIfNoEntry: false })?.size);
  if (remains) throw new Error(`it is missing, though ${basename(remains)} shows that there was one`);
  const db = connectSqlite(':memory:');
  try {
    await migrateDatabase(db);
    await writeCopy(db, `${path}.new`);
  } finally {
    await db.destroy();
  }
  await rename(`${path}.new`, path);
}

/** Writes a database as of one moment to `path`, over whatever is there, and waits for the disk. */
export async function writeCopy(db: Database, path: string): Promise<void> {
  for (const file of [path, `${path}-journal`]) await rm(file, { force: true });
  // It holds every table's code, and its folder may be one that others can read. SQLite's own files follow its mode.
  const handle = await open(path, 'wx', 0o600);
  try {
    await sql`VACUUM INTO ${path}`.execute(db);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

/** Leaves everything in the one file. libsql's `close` does not, while a prepared statement is still alive. */
async function emptyLog(connection: SqliteConnection): Promise<void> {
  // On a full disk the log stays, and the next start reads it.
  await connection.query('PRAGMA wal_checkpoint(TRUNCATE)').catch(() => {});
}
