import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable('result_seats')
    .addColumn('has_forfeited', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
}
