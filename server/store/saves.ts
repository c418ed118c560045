import type { TableSummary } from '../../schema/api.ts';
import { Refusal, refuse } from '../../schema/refusal.ts';
import type { Commit, Save } from '../match/ports.ts';

import { Ledger } from '../table/ledger.ts';
import type { Diff } from '../table/records.ts';
import type { Database, Schema } from './database.ts';
import { DatabaseAway, insertFenced, type Lease, requireLeases, wasUnwritten, writeRemotely } from './fence.ts';
import { encodeDiff } from './format.ts';
import { History } from './history.ts';
import { placeholders, runPlain } from './plain-sql.ts';
import { isBusy } from './sqlite-connection.ts';

/** What other features store with a table, in the same transaction. */
export interface SaveHooks {
  finished?(transaction: Database, commit: Commit & Required<Pick<Commit, 'finished'>>): Promise<void>;
  erased?(transaction: Database, code: string): Promise<void>;
}

interface Waiting {
  commit: Commit;
  entry: ReturnType<typeof encodeDiff>;
  lease: Lease | undefined;
  resolve(size: number): void;
  reject(error: unknown): void;
}

const BATCH = 100;
/** While this many writes are under way, commits gather for the next. */
const WRITES_AT_ONCE = 4;
/** Applying this many changes takes a few milliseconds. */
const MERGE_AFTER = 10_000;
const TABLES_LISTED = 50;
/** A game's history is kept for its replay, unless it runs to more entries than this. */
const HISTORY_KEPT = 20_000;
/** Run after a snapshot: deletes what comes before the last game's start or, without one, before the snapshot. */
const PRUNE = `delete from commits where code = $1 and seq < coalesce(
  (select seq from commits where code = $1 and seq > $2 - ${HISTORY_KEPT} and type = 'start' order by seq desc limit 1), $2)`;

/** The tables' saves. Commits that arrive together are written together. */
export class Saves {
  readonly #db: Database;
  readonly #hooks: readonly SaveHooks[];
  readonly #waiting: Waiting[] = [];
  #writes = 0;

  constructor(db: Database, hooks: readonly SaveHooks[] = []) {
    this.#db = db;
    this.#hooks = hooks;
  }

  /**
   * Resolves to the commit's length, once it is stored. A table's commits come one at a time. In PostgreSQL each comes
   * with its lease, and may reject with `StaleCopy`.
   */
  append(commit: Commit, lease?: Lease): Promise<number> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ commit, entry: encodeDiff(commit.diff), lease, resolve, reject }) === 1)
        setImmediate(() => this.#flush());
    });
  }

  /** The table as last saved, or null if there is none. It throws a `Refusal` if the save cannot be read. */
  async load(code: string): Promise<Save | null> {
    const history = await History.sinceSnapshot(this.#db, code);
    if (history)
      return readDiffs(history).then(
        (diffs) => ({ diffs, seq: history.last }),
        // Between two pages, the table was deleted or given a later snapshot.
        (error) => (error instanceof Refusal && error.reason === 'not-now' ? this.load(code) : Promise.reject(error)),
      );
    const stray = await this.#db
      .selectFrom('commits')
      .select('seq')
      .where('code', '=', code)
      .limit(1)
      .executeTakeFirst();
    return stray ? refuse('damaged-save', 'it has no snapshot') : null;
  }

  async erase(code: string, lease?: Lease): Promise<void> {
    await this.#transact(lease ? [lease] : [], async (transaction) => {
      await transaction.deleteFrom('commits').where('code', '=', code).execute();
      await transaction.deleteFrom('seats').where('code', '=', code).execute();
      for (const hooks of this.#hooks) await hooks.erased?.(transaction, code);
    });
  }

  async tablesOf(player: string): Promise<TableSummary[]> {
    const rows = await this.#db
      .selectFrom('seats')
      .select(['code', 'game', 'names'])
      .select((query) => {
        const last = query
          .selectFrom('commits')
          .whereRef('commits.code', '=', 'seats.code')
          .orderBy('seq', 'desc')
          .limit(1);
        return [last.select('saved_at').as('played_at'), last.select('turn').as('turn')];
      })
      .where('player', '=', player)
      .orderBy('played_at', 'desc')
      .limit(TABLES_LISTED)
      .execute();
    return rows.map(({ code, game, names, played_at, turn }) => ({
      code,
      game,
      names: JSON.parse(names),
      playedAt: Number(played_at),
      isMyTurn: turn !== null && JSON.parse(turn).includes(player),
    }));
  }

  #flush(): void {
    while (this.#waiting.length > 0 && this.#writes < WRITES_AT_ONCE) void this.#take(this.#waiting.splice(0, BATCH));
  }

  async #take(batch: Waiting[]): Promise<void> {
    this.#writes += 1;
    await this.#settle(batch);
    this.#writes -= 1;
    this.#flush();
  }

  async #settle(batch: Waiting[]): Promise<void> {
    try {
      await this.#write(batch);
      for (const { entry, resolve } of batch) resolve(entry.body.length);
    } catch (error) {
      // One table's fault must not fail the others.
      const mayBeOnes = batch.length > 1 && wasUnwritten(error) && !(error instanceof DatabaseAway || isBusy(error));
      if (mayBeOnes) await Promise.all(batch.map((waiting) => this.#settle([waiting])));
      else for (const { reject } of batch) reject(error);
    }
  }

  #write(batch: Waiting[]): Promise<unknown> {
    const saved_at = Date.now();
    const rows: Schema['commits'][] = [];
    const leases: Lease[] = [];
    const unusual: Commit[] = [];
    for (const { commit, entry, lease } of batch) {
      const { code, seq, type } = commit;
      const { format, checksum, body } = entry;
      const turn = commit.turn ? JSON.stringify(commit.turn) : null;
      rows.push({ code, seq, type, format, saved_at, checksum, body, turn });
      if (lease) leases.push(lease);
      if (type !== 'diff' || commit.seated || commit.finished || commit.renamed) unusual.push(commit);
    }
    if (unusual.length === 0)
      return leases.length > 0
        ? writeRemotely(this.#db, (db) => insertFenced(db, rows, leases))
        : insert(this.#db, rows);
    return this.#transact(leases, async (transaction) => {
      await insert(transaction, rows);
      for (const commit of unusual) await this.#writeBeside(transaction, commit);
    });
  }

  #transact(leases: Lease[], write: (transaction: Database) => Promise<void>): Promise<void> {
    if (leases.length === 0) return this.#db.transaction().execute(write);
    return writeRemotely(this.#db, (db) =>
      db.transaction().execute(async (transaction) => {
        await requireLeases(transaction, leases);
        await write(transaction);
      }),
    );
  }

  async #writeBeside(transaction: Database, commit: Commit): Promise<void> {
    const { code, seq, type, seated, finished, renamed } = commit;
    if (type !== 'diff' && seq > 1) await runPlain(transaction, PRUNE, [code, seq]);
    if (seated) {
      const rows = seated.players.map((player) => ({
        player,
        code,
        game: seated.game,
        names: JSON.stringify(seated.names),
      }));
      await transaction.deleteFrom('seats').where('code', '=', code).execute();
      if (rows.length > 0) await transaction.insertInto('seats').values(rows).execute();
    }
    if (renamed)
      await transaction.updateTable('players').set({ name: renamed.name }).where('id', '=', renamed.id).execute();
    if (finished) for (const hooks of this.#hooks) await hooks.finished?.(transaction, { ...commit, finished });
  }
}

function insert(db: Database, rows: Schema['commits'][]): Promise<unknown> {
  const values = [];
  for (const row of rows)
    values.push(row.code, row.seq, row.type, row.format, row.saved_at, row.checksum, row.body, row.turn);
  const columns = 'code, seq, type, format, saved_at, checksum, body, turn';
  return runPlain(db, `insert into commits (${columns}) values ${placeholders(rows.length, 8)}`, values);
}

/** A snapshot and the diffs since. A long run of them is merged into the snapshot, since the match applies them all at once. */
async function readDiffs(history: History): Promise<Diff[]> {
  let diffs: Diff[] = [];
  let changes = 0;
  for await (const page of history.pages()) {
    for (const { isSnapshot, diff } of page) {
      diffs.push(diff);
      if (!isSnapshot) changes += diff.length;
    }
    if (changes > MERGE_AFTER) {
      diffs = [new Ledger(diffs).snapshot()];
      changes = 0;
    }
  }
  return diffs;
}
