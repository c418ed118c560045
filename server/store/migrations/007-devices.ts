import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema
    .createTable('device_links')
    .addColumn('login', 'text', (column) => key(column).references('tokens.hash').onDelete('cascade'))
    .addColumn('hash', 'text', (column) => required(column).unique())
    .addColumn('used_by', 'text')
    .addColumn('expires_at', 'bigint', required)
    .execute();
  await schema
    .createTable('revoked_logins')
    .addColumn('hash', 'text', key)
    .addColumn('expires_at', 'bigint', required)
    .execute();
  await schema
    .createTable('answers')
    .addColumn('hash', 'text', key)
    .addColumn('body', 'text')
    .addColumn('expires_at', 'bigint', required)
    .execute();

  await schema
    .alterTable('standings')
    .addColumn('is_unplayed', 'integer', (column) => required(column).defaultTo(0))
    .execute();
  // Whoever has only drawn has no wins or losses either, but has a row for that game.
  await sql`update standings set is_unplayed = 1 where board = 'people:' and wins = 0 and losses = 0 and not exists
    (select 1 from standings as games where games.player = standings.player and games.board like 'people:_%')`.execute(
    db,
  );
  await schema.dropIndex('standings_in_order').execute();
  await schema
    .createIndex('standings_in_order')
    .on('standings')
    .columns(['board', 'is_listed', 'is_unplayed', 'wins desc', 'losses', 'player'])
    .execute();
}
