import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type SqlBool, sql } from 'kysely';
import type { Database } from './database.ts';
import { isUnseenGuest, type Pruning } from './prune-plan.ts';

/** The most that one transaction deletes, unless a single thing is larger. */
const BATCH = { rows: 200, bytes: 2_000_000 };

/** Of a row of `pictures`. A crash can leave a holder that is neither a table nor a template. */
const IS_UNUSED = sql<SqlBool>`not exists (select 1 from picture_holders where picture = pictures.id and (
  exists (select 1 from commits where code = holder) or exists (select 1 from templates where templates.id = holder)))`;

/**
 * Deletes what was planned, and returns what went. Each transaction checks again, so whatever has come into use since
 * is spared. It may be stopped at any point: what is left is whole, and the next plan finds it.
 */
export async function prune(db: Database, plan: Pruning, cutoff: number): Promise<Pruning> {
  const gone: Pruning = { tables: [], guests: [], pictures: [] };
  for (const table of plan.tables) if (await pruneTable(db, table.code, cutoff)) gone.tables.push(table);
  // Templates may be large, so a guest who has any goes alone.
  for (const guests of batches(plan.guests, ({ templates }) => templates * BATCH.bytes)) {
    const ids = await briefly(db, (transaction) => deleteGuests(transaction, idsOf(guests), cutoff));
    gone.guests.push(...guests.filter(({ id }) => ids.includes(id)));
  }
  for (const pictures of batches(plan.pictures, ({ size }) => size)) {
    const deleted = await briefly(db, (transaction) =>
      transaction.deleteFrom('pictures').where('id', 'in', idsOf(pictures)).where(IS_UNUSED).returning('id').execute(),
    );
    gone.pictures.push(...pictures.filter(({ id }) => idsOf(deleted).includes(id)));
  }
  return gone;
}

/** The history goes first, in parts, since the table opens without it. What it opens from goes all at once. */
async function pruneTable(db: Database, code: string, cutoff: number): Promise<boolean> {
  const entries = db.selectFrom('commits').where('code', '=', code);
  const snapshot = entries.select('seq').where('type', '!=', 'diff').orderBy('seq', 'desc').limit(1);
  const history = await entries
    .select(['seq', sql<number>`octet_length(body)`.as('bytes')])
    .where('seq', '<', snapshot)
    .orderBy('seq')
    .execute();
  for (const part of batches(history, ({ bytes }) => bytes)) {
    const last = Math.max(...part.map(({ seq }) => seq));
    const isUntouched = await ifUntouched(db, code, cutoff, async (transaction) => {
      await transaction.deleteFrom('commits').where('code', '=', code).where('seq', '<=', last).execute();
    });
    if (!isUntouched) return false;
  }
  return ifUntouched(db, code, cutoff, async (transaction) => {
    for (const name of ['commits', 'seats', 'table_visits'] as const)
      await transaction.deleteFrom(name).where('code', '=', code).execute();
    await transaction.deleteFrom('picture_holders').where('holder', '=', code).execute();
  });
}

/** It takes the table's lease for the one transaction, so a server on PostgreSQL cannot load the table meanwhile. */
function ifUntouched(
  db: Database,
  code: string,
  cutoff: number,
  act: (transaction: Database) => Promise<void>,
): Promise<boolean> {
  return briefly(db, async (transaction) => {
    const id = randomUUID();
    await transaction.insertInto('processes').values({ id, renewed_at: sql`current_timestamp` }).execute();
    const lease = await transaction
      .insertInto('leases')
      .values({ code, process: id, fence: id })
      .onConflict((conflict) => conflict.doNothing())
      .returning('code')
      .execute();
    const { rows: touches } = await sql`select 1 from table_visits where code = ${code} and visited_at >= ${cutoff}
      union all select 1 from commits where code = ${code} and saved_at >= ${cutoff}
        and seq = (select max(seq) from commits where code = ${code})`.execute(transaction);
    const isUntouched = lease.length > 0 && touches.length === 0;
    if (isUntouched) await act(transaction);
    await transaction.deleteFrom('processes').where('id', '=', id).execute();
    return isUntouched;
  });
}

/** A request marks its player as seen before it does anything else, so the row itself tells of one who has come back. */
async function deleteGuests(transaction: Database, ids: string[], cutoff: number): Promise<string[]> {
  const deleted = await transaction
    .deleteFrom('players')
    .where('id', 'in', ids)
    .where(isUnseenGuest(cutoff))
    .where(sql<SqlBool>`not exists (select 1 from seats where seats.player = players.id)`)
    .returning('id')
    .execute();
  if (deleted.length === 0) return [];
  const templates = transaction.selectFrom('templates').select('id').where('player', 'in', idsOf(deleted));
  await transaction.deleteFrom('picture_holders').where('holder', 'in', templates).execute();
  await transaction.deleteFrom('templates').where('id', 'in', templates).execute();
  return idsOf(deleted);
}

/** SQLite has no queue of writers: a waiting server tries now and then, and must find the database free. */
async function briefly<Value>(db: Database, write: (transaction: Database) => Promise<Value>): Promise<Value> {
  const start = performance.now();
  const value = await db.transaction().execute(write);
  await sleep(2 + 2 * (performance.now() - start));
  return value;
}

function* batches<Item>(items: readonly Item[], bytesOf: (item: Item) => number): Generator<Item[]> {
  let batch: Item[] = [];
  let bytes = 0;
  for (const item of items) {
    if (batch.length === BATCH.rows || (batch.length > 0 && bytes + bytesOf(item) > BATCH.bytes)) {
      yield batch;
      batch = [];
      bytes = 0;
    }
    batch.push(item);
    bytes += bytesOf(item);
  }
  if (batch.length > 0) yield batch;
}

function idsOf(rows: readonly { id: string }[]): string[] {
  return rows.map(({ id }) => id);
}
