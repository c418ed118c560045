import type { Database } from './database.ts';
import type { SaveHooks } from './saves.ts';

declare module './database.ts' {
  interface Schema {
    /** When someone was last at a table, which its save does not tell if they only looked. */
    table_visits: { code: string; visited_at: number };
  }
}

/** A visit this soon after the recorded one is not written, so that most requests only read. */
export const VISIT_PRECISION = 10 * 60_000;

export const VISIT_HOOKS: SaveHooks = {
  async erased(transaction, code) {
    await transaction.deleteFrom('table_visits').where('code', '=', code).execute();
  },
};

/** Notes that someone is at a table now, if there is such a table. */
export async function recordVisit(db: Database, code: string): Promise<void> {
  const visited_at = Date.now();
  const table = await db
    .selectFrom('commits')
    .leftJoin('table_visits', 'table_visits.code', 'commits.code')
    .select(['saved_at', 'visited_at'])
    .where('commits.code', '=', code)
    .orderBy('seq', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!table || visited_at - Math.max(table.saved_at, table.visited_at ?? 0) < VISIT_PRECISION) return;
  await db
    .insertInto('table_visits')
    .values({ code, visited_at })
    .onConflict((conflict) => conflict.column('code').doUpdateSet({ visited_at }))
    .execute();
}
