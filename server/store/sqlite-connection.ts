import { open } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import Libsql from 'libsql';

const STATEMENTS_KEPT = 200;
const SYNC_AFTER = 1000;
/** How long a statement waits for another program's lock, and how often it tries. */
const BUSY = { timeout: 1000, retryAfter: 10 };

export interface Result<Row> {
  rows: Row[];
  /** How many rows were written, for a statement that returns none. */
  changes?: number;
}

export interface SqliteTransaction {
  query<Row>(sql: string, values: readonly unknown[]): Result<Row>;
  /** If it throws, the transaction still has to be rolled back. */
  commit(): void;
  /** It never throws, which would hide why it was called. */
  rollBack(): void;
}

interface Prepared {
  statement: Libsql.Statement<unknown[]>;
  hasRows: boolean;
}

export function isBusy(error: unknown): boolean {
  return error instanceof Error && 'code' in error && String(error.code).startsWith('SQLITE_BUSY');
}

/**
 * One connection to an SQLite file. Whatever has failed before, a write that resolves is committed. It waits for another
 * program's lock on a timer, since SQLite's own busy timeout would block the event loop.
 */
export class SqliteConnection {
  readonly #file: Libsql.Database;
  readonly #log: string;
  /** Preparing a statement costs more than running it. */
  readonly #prepared = new Map<string, Prepared>();
  /** Resolves when the open transaction ends. */
  #transaction: Promise<void> | null = null;
  /** Undoes what a failure left behind. Nothing else runs until it has succeeded. */
  #recover: (() => void) | null = null;
  #nextTry: Promise<boolean> | null = null;
  #isSyncDue = false;

  constructor(path: string) {
    this.#file = new Libsql(path, { timeout: 0 });
    this.#log = `${path}-wal`;
  }

  /** Runs a statement that commits by itself. If the database is free, it has run by the time this returns. */
  query<Row>(sql: string, values: readonly unknown[] = []): Promise<Result<Row>> {
    return this.#whenFree(() => this.#run<Row>(sql, values));
  }

  /** Everything else on this connection waits until the transaction ends. */
  begin(): Promise<SqliteTransaction> {
    return this.#whenFree(() => {
      // The write lock comes first, so that nothing later in the transaction can find the database busy.
      this.#file.exec('BEGIN IMMEDIATE');
      let release = (): void => {};
      this.#transaction = new Promise((resolve) => {
        release = resolve;
      });
      const end = (): void => {
        this.#transaction = null;
        release();
      };
      return {
        query: (sql, values) => {
          // After some failures, such as a full disk, SQLite rolls back by itself, and this would commit alone.
          if (!this.#file.inTransaction) throw new Error('the transaction was rolled back by an earlier failure');
          return this.#run(sql, values);
        },
        commit: () => {
          this.#file.exec('COMMIT');
          this.#syncSoon();
          end();
        },
        rollBack: () => {
          try {
            this.#rollBack();
          } catch {
            this.#recover = () => this.#rollBack();
          }
          end();
        },
      };
    });
  }

  /** libsql keeps the file itself open until its prepared statements are collected, or their thread ends. */
  async close(): Promise<void> {
    while (this.#transaction) await this.#transaction;
    this.#prepared.clear();
    this.#file.close();
  }

  async #whenFree<Value>(act: () => Value): Promise<Value> {
    let waited = 0;
    for (;;) {
      while (this.#transaction) await this.#transaction;
      try {
        return this.#afterRecovery(act);
      } catch (error) {
        if (!isBusy(error)) throw error;
        do {
          if (waited >= BUSY.timeout) throw error;
          waited += BUSY.retryAfter;
        } while (await this.#isStillLocked());
      }
    }
  }

  #afterRecovery<Value>(act: () => Value): Value {
    if (!this.#file.open) throw new Error('the database is closed');
    this.#recover?.();
    this.#recover = null;
    return act();
  }

  /** Tries the lock a moment from now, once for all who wait, so that a crowd costs no more than one. */
  #isStillLocked(): Promise<boolean> {
    this.#nextTry ??= sleep(BUSY.retryAfter)
      .then(() => {
        this.#nextTry = null;
        if (!this.#transaction) this.#afterRecovery(() => this.#file.exec('BEGIN IMMEDIATE; ROLLBACK'));
        return false;
      })
      .catch(isBusy);
    return this.#nextTry;
  }

  #run<Row>(sql: string, values: readonly unknown[]): Result<Row> {
    const { statement, hasRows } = this.#prepare(sql);
    try {
      if (hasRows) return { rows: statement.all(values) as Row[] };
      return { rows: [], changes: statement.run(values).changes };
    } catch (error) {
      if (isBusy(error)) this.#recover = () => this.#halt(() => statement.all(values));
      throw error;
    } finally {
      if (!sql.startsWith('select')) this.#syncSoon();
    }
  }

  #prepare(sql: string): Prepared {
    const known = this.#prepared.get(sql);
    if (known) return known;
    const statement = this.#file.prepare<unknown[]>(sql);
    const prepared = { statement, hasRows: statement.columns().length > 0 };
    if (this.#prepared.size >= STATEMENTS_KEPT) this.#prepared.clear();
    this.#prepared.set(sql, prepared);
    return prepared;
  }

  /**
   * Of all failures, only a busy database leaves a statement in progress, and until it ends, later writes succeed without
   * committing. libsql cannot reset a statement but by running it again, so it is run where it can write nothing.
   */
  #halt(runAgain: () => void): void {
    this.#file.exec('PRAGMA query_only = ON');
    try {
      runAgain();
    } catch (error) {
      if (isBusy(error)) throw error;
    } finally {
      this.#file.exec('PRAGMA query_only = OFF');
    }
  }

  #rollBack(): void {
    if (this.#file.inTransaction) this.#file.exec('ROLLBACK');
  }

  /**
   * A commit reaches the operating system before it is acknowledged, so it outlives the process. Waiting for the disk
   * too would hold up every table, so the log is synced from another thread, which bounds what a power cut can take.
   */
  #syncSoon(): void {
    if (this.#isSyncDue) return;
    this.#isSyncDue = true;
    const sync = async (): Promise<void> => {
      this.#isSyncDue = false;
      const handle = await open(this.#log, 'r+');
      await handle.datasync().finally(() => handle.close());
    };
    // The log is gone once the database has closed, and a failing disk shows in the next write.
    setTimeout(() => sync().catch(() => {}), SYNC_AFTER).unref();
  }
}
