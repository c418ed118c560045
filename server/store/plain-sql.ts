import { CompiledQuery } from 'kysely';
import type { Database } from './database.ts';
import { SqliteDatabase } from './sqlite-dialect.ts';

type Value = string | number | null;

/**
 * For the few statements on the path of a move, where building the query would cost more than running it. The text must
 * suit both databases, and SQLite needs `$1`, `$2` and so on to first appear in that order.
 */
export function runPlain(db: Database, text: string, values: Value[]): Promise<unknown> {
  return db instanceof SqliteDatabase
    ? db.direct.query(text, values)
    : db.executeQuery(CompiledQuery.raw(text, values));
}

/** `($1, $2), ($3, $4)` for two rows of two columns. */
export function placeholders(rows: number, columns: number): string {
  let text = '($1';
  for (let place = 1; place < rows * columns; place++) text += `${place % columns === 0 ? '), (' : ', '}$${place + 1}`;
  return `${text})`;
}
