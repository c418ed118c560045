import { join } from 'node:path';
import Libsql from 'libsql';
import { isBusy } from './sqlite-connection.ts';

export const LOCK_FILE = 'baize.lock';

/**
 * Takes a data folder for this process, and returns what gives it back; or null if another has it. It is SQLite's own
 * lock on an empty file, which the system frees however the process ends, so none is ever left behind.
 */
export function lockFolder(folder: string): (() => void) | null {
  const lock = new Libsql(join(folder, LOCK_FILE));
  try {
    // A server that was only just killed may take a moment to let go.
    lock.exec('PRAGMA busy_timeout = 500; PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if (isBusy(error)) return null;
    throw error;
  }
  return () => {
    lock.exec('ROLLBACK');
    lock.close();
  };
}
