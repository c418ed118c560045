import { type Kysely, SqliteAdapter, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  // Nobody knows when earlier guests were last here, so their time counts from the upgrade.
  await db.schema
    .alterTable('players')
    .addColumn('seen_at', 'bigint', (column) => column.notNull().defaultTo(Date.now()))
    .execute();
  await db.schema
    .createTable('table_visits')
    .addColumn('code', 'text', (column) => column.primaryKey())
    .addColumn('visited_at', 'bigint', (column) => column.notNull())
    .execute();

  // A server that could not record a visit may still hold a pruned table. In PostgreSQL its lease rules that out.
  if (db.getExecutor().adapter instanceof SqliteAdapter) {
    await sql`create trigger commits_continue_a_save before insert on commits
      when new.seq > 1 and not exists (select 1 from commits where code = new.code)
      begin select raise(abort, 'the table has been deleted'); end`.execute(db);
  }
}
