import { sql } from 'kysely';
import type { Database } from './database.ts';

export interface StoredTable {
  code: string;
  /** Null if nobody has a seat. */
  game: string | null;
  names: string[];
  /** Its last change or visit. */
  touchedAt: number;
  /** Its save, without pictures. */
  bytes: number;
}

/** Every table, the latest first. No save is decoded, so a damaged one is listed too. */
export async function listTables(db: Database): Promise<StoredTable[]> {
  const saves = await db
    .selectFrom('commits')
    .select(({ fn }) => ['code', fn.max('saved_at').as('saved_at'), sql<number>`sum(octet_length(body))`.as('bytes')])
    .groupBy('code')
    .execute();
  const visits = await db.selectFrom('table_visits').selectAll().execute();
  const seats = await db.selectFrom('seats').select(['code', 'game', 'names']).distinct().execute();
  const visitedAt = new Map(visits.map(({ code, visited_at }) => [code, visited_at]));
  const company = new Map(seats.map((seat) => [seat.code, seat]));
  return saves
    .map(({ code, saved_at, bytes }) => ({
      code,
      game: company.get(code)?.game ?? null,
      names: JSON.parse(company.get(code)?.names ?? '[]'),
      touchedAt: Math.max(saved_at, visitedAt.get(code) ?? 0),
      bytes,
    }))
    .sort((a, b) => b.touchedAt - a.touchedAt || a.code.localeCompare(b.code));
}

/** How much there is besides tables. */
export async function countStored(
  db: Database,
): Promise<Record<'accounts' | 'guests' | 'templates' | 'pictures' | 'pictureBytes', number>> {
  const total = async (table: 'accounts' | 'players' | 'templates' | 'pictures', of = sql`count(*)`): Promise<number> =>
    Number((await db.selectFrom(table).select(of.as('total')).executeTakeFirstOrThrow()).total);
  const accounts = await total('accounts');
  return {
    accounts,
    guests: (await total('players')) - accounts,
    templates: await total('templates'),
    pictures: await total('pictures'),
    pictureBytes: await total('pictures', sql`sum(size)`),
  };
}
