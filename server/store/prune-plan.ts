import { type RawBuilder, type SqlBool, sql } from 'kysely';
import type { Database } from './database.ts';
import { listTables, type StoredTable } from './inventory.ts';

/** What a prune would delete, or has deleted. */
export interface Pruning {
  tables: StoredTable[];
  guests: { id: string; templates: number }[];
  pictures: { id: string; size: number }[];
}

/** Of a row of `players`. */
export function isUnseenGuest(cutoff: number): RawBuilder<SqlBool> {
  return sql`seen_at < ${cutoff} and not exists (select 1 from accounts where accounts.player = players.id)`;
}

/** Finds what nobody has touched since `cutoff`, and what only that keeps. It writes nothing. */
export async function planPrune(db: Database, cutoff: number): Promise<Pruning> {
  const stored = await listTables(db);
  const leased = new Set((await db.selectFrom('leases').select('code').execute()).map(({ code }) => code));
  const isKept = ({ code, touchedAt }: StoredTable): boolean => touchedAt >= cutoff || leased.has(code);
  const keptHolders = new Set(stored.filter(isKept).map(({ code }) => code));

  const unseen = await db.selectFrom('players').select('id').where(isUnseenGuest(cutoff)).orderBy('id').execute();
  const guests = new Map(unseen.map(({ id }) => [id, { id, templates: 0 }]));
  for (const { player, code } of await db.selectFrom('seats').select(['player', 'code']).execute())
    if (keptHolders.has(code)) guests.delete(player);
  for (const { id, player } of await db.selectFrom('templates').select(['id', 'player']).execute()) {
    const guest = guests.get(player);
    if (guest) guest.templates += 1;
    else keptHolders.add(id);
  }

  const pictures = await db.selectFrom('pictures').select(['id', 'size']).orderBy('id').execute();
  const holdings = await db.selectFrom('picture_holders').selectAll().execute();
  const used = new Set(holdings.filter(({ holder }) => keptHolders.has(holder)).map(({ picture }) => picture));
  return {
    tables: stored.filter((table) => !isKept(table)),
    guests: [...guests.values()],
    pictures: pictures.filter(({ id }) => !used.has(id)),
  };
}
